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
