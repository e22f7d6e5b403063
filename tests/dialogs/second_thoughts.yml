transcripts:
  - transcript: '"Cancel that" takes back what can be taken back'
    steps:
      - user: schedule lunch with Alice tomorrow at noon
      - {user: cancel that, actions: [remove_event], phone: {events: []}}
      - user: set an alarm for 7 pm
      - {user: undo that, actions: [{name: cancel_alarm, status: done}], phone: {alarms: []}}
      - user: call Mom
      - user: yes
      - {user: cancel that, actions: [hang_up], phone: {call: null}}

  - transcript: It admits that a sent message stays sent
    steps:
      - user: text Mom hello
      - user: yes
      - {user: undo that, says: can't take it back, actions: []}

  - transcript: Calling off a question twice undoes nothing earlier
    steps:
      - user: set an alarm for 7 pm
      - user: call Mom
      - user: cancel that
      - {user: cancel that, actions: [], phone: {alarms: [{time: "19:00"}]}}

  - transcript: An alarm set by a delay is still found minutes later
    steps:
      - user: alarm in twenty minutes
      - wait: 2 minutes
      - {user: cancel that, phone: {alarms: []}}

  - transcript: A failed message is read back again before another try
    given: {phone: {lock: pin}}
    steps:
      - user: text Mom hello
      - {user: yes, says: locked, actions: [{name: send_message, status: failed}]}
      - {user: try again, bot: 'Send "hello" to Mom on Messages?', actions: []}

  - transcript: A refusal that asks for another value takes it
    steps:
      - {user: set the brightness to 150, says: 0 to 100, actions: []}
      - {user: eighty, phone: {brightness: 80}}

  - transcript: Only "do it again" repeats what worked
    steps:
      - user: turn the volume up
      - {user: try again, says: not sure, actions: []}
      - {user: do it again, phone: {volume: 80}}

  - transcript: While an alarm is being set, cancelling "the alarm" spares the others
    given: {phone: {alarms: [{time: "06:00"}]}}
    steps:
      - user: set an alarm
      - {user: cancel the alarm, says: cancelled, actions: [], phone: {alarms: [{time: "06:00"}]}}

  - transcript: Taking back an aside leaves its plan running
    steps:
      - user: plan a dinner with Alex
      - user: yes
      - user: remind me to stretch at 3 pm
      - {user: cancel that, awaiting: place, actions: [remove_event]}

  - transcript: A request that is dropped by name doesn't run, and nor does its opposite
    steps:
      - user: "turn on dark mode, turn off Bluetooth, actually forget the Bluetooth"
        actions: [switch_on]

  - transcript: A no before "scratch that" still takes the last request back
    steps:
      - {user: turn off the Wi-Fi, actions: [switch_off]}
      - {user: "nope, scratch that", actions: [switch_on]}

  - transcript: An undo that names one request of a sentence leaves the other
    steps:
      - {user: turn off Bluetooth and set the volume to 20, actions: [switch_off, set_volume]}
      - {user: only undo the volume, actions: [set_volume]}

  - transcript: An addition keeps its own direction
    steps:
      - {user: switch on battery saver, actions: [switch_on]}
      - {user: and Wi-Fi off, actions: [switch_off]}
      - {user: put the volume at 60, actions: [set_volume]}
      - {user: a tad lower, actions: [volume_down]}

  - transcript: Leaving one reader out sends to nobody unasked
    steps:
      - {user: tell Mom and Alice that the show starts soon, says: to Mom}
      - {user: don't send it to Alice, awaiting: null, actions: []}

  - transcript: Words can be cut from a draft
    steps:
      - {user: "text Alice that I'm outside, hurry up", awaiting: confirmation}
      - {user: take out the hurry up, says: "\"I'm outside\""}

  - transcript: Reports, suppositions and complaints run nothing
    steps:
      - {user: we've already switched the Wi-Fi off, actions: []}
      - {user: will airplane mode turn off my Bluetooth, actions: []}
      - {user: stop dimming the screen, actions: []}
      - {user: "no need to navigate, we know the way to the lake", actions: []}

  - transcript: A condition about the weather is no request for it
    steps:
      - {user: "set an alarm for 5 am, unless it snows", actions: [], says: did nothing}

  - transcript: Ruling out one of two picks the other
    steps:
      - {user: ring Sam, says: Sam Lee or Sam Okafor}
      - {user: not the second one, says: Call Sam Lee}

  - transcript: A second thought about the kind keeps the noun once
    steps:
      - {user: add green lentils no wait red lentils to the shopping list, says: with red lentils}

  - transcript: A message that starts with "no" takes no name back
    steps:
      - {user: text Alice and Alex no training tonight, says: '"no training tonight" to Alice'}
      - {user: "no", says: Alex Chen}

  - transcript: A preferred hour keeps its half
    steps:
      - user: remind me at 11 tomorrow to order toner
      - {user: actually half ten's better, says: 10:30 AM tomorrow}

  - transcript: An apology to "her" opens her message, and nothing else is cancelled
    steps:
      - user: add a pottery class on March 11 at 6 pm
      - user: add coffee with Alice on Wednesday at 10 am
      - user: cancel coffee with Alice and text her sorry, I've been called in, could we try next week
        actions: [cancel_event]
        says: "sorry, I've been called in"

  - transcript: A new wording loses the old one's negation, and a narrower noun keeps the verb
    steps:
      - user: text Mom I can't stay for the film
      - {user: "no, say stay for dessert and the film", says: '"stay for dessert and the film"'}
      - user: cancel
      - {user: "remind me at 4 pm to order paint, no, white paint", says: order white paint}

  - transcript: A length after an event's hour takes nothing back
    steps:
      - {user: "add a tutoring session tomorrow at 4 pm, make it 90 minutes", says: [4 PM, 30 minutes]}
