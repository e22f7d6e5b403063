version: "3.1"

# Model-written. Requests that leave a value to what the user usually asks for.
nlu:
  - intent: set_alarm
    examples: |
      - set my usual alarm
      - my usual alarm
      - usual alarm
      - the usual alarm for tomorrow
      - same alarm as always
      - wake me as usual
      - wake me up at my normal time
      - get me up when you usually do
      - set my regular alarm
      - set the alarm like every day
      - alarm at the usual time
      - do my normal alarm
      - wake me the same time as ever
      - put my usual alarm on

  - intent: set_timer
    examples: |
      - my usual timer
      - the usual timer
      - usual timer please
      - start my regular timer
      - same timer as always
      - run the timer I always use
      - do the normal timer

  - intent: navigate
    examples: |
      - start navigating
      - start driving directions
      - begin the route
      - take me to the usual place
      - navigate to my usual destination
      - directions to the usual
      - take me where I usually go
      - start my usual route
      - the usual route
      - drive me to my regular spot
      - get my route going
      - directions as usual
      - begin navigating
      - start navigating now
      - can you start navigating
      - start the directions
      - get the navigation going
      - fire up the sat nav

  - intent: play_music
    examples: |
      - play my usual
      - put on my regular playlist
      - the usual music
      - my usual playlist please
      - play what I always play
      - play what I usually listen to
      - put my usual on
      - put on the usual tunes
      - play my usual [jazz](query)
      - play my normal mix
      - play my playlist

  - intent: play_video
    examples: |
      - put on my usual video
      - play the video I always watch

  - intent: order_ride
    examples: |
      - get my usual ride
      - order a cab to the usual place
      - my usual taxi
      - get me my regular [Uber](app)

  - intent: call
    examples: |
      - call the usual person
      - make my usual call

  - intent: set_volume
    examples: |
      - volume to my usual level
      - put the volume at the usual level

  - intent: set_brightness
    examples: |
      - brightness to my usual level
      - set the screen to the usual brightness

  - intent: why
    examples: |
      - why Dave Miller
      - why that Dave
      - why Anna Schmidt
      - why her
      - why that time
      - why six thirty
      - why ten minutes
      - why did you choose that address
      - how did you know which Chris
      - why that place
      - how did you know what time
      - why that one
      - why not Signal
      - why not Messenger
      - why not the other Chris
      - and why not Lyft
