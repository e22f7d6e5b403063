version: "3.1"

responses:
  utter_confirm_hand_off:
    - text: Send "{words}" to {system}?
  utter_hand_off_done:
    - text: I passed that to {system}.
  utter_hand_off_says:
    - text: "From {system}: {words}"
  utter_hand_off_down:
    - text: I can't reach {system}, so check that it's running.
  utter_hand_off_slow:
    - text: I got no answer from {system} within {seconds} seconds.
  utter_hand_off_slow_unsure:
    - text: I got no answer from {system} within {seconds} seconds, so I can't tell whether it was done.
  utter_hand_off_refused:
    - text: I was turned away by {system}, so check its token in the endpoints file.
  utter_hand_off_not_found:
    - text: I didn't find {system} at that address, so check its settings in the endpoints file.
  utter_hand_off_partly:
    - text: Not all of that worked in {system}.
  utter_hand_off_wrong:
    - text: I got no usable answer from {system}, so check its log.
  utter_hand_off_wrong_unsure:
    - text: I got no usable answer from {system}, so I can't tell whether it was done.
  utter_hand_off_cut:
    - text: That's as far as {system} got.
  utter_hand_off_lost:
    - text: I no longer have that request, so please say it again.
