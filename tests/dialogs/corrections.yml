transcripts:
  - transcript: The person, app and words of a read-back can each be changed
    steps:
      - user: text Alex salt and pepper
      - {user: "no, I said Alice", bot: 'Send "salt and pepper" to Alice Moreno on Messages?'}
      - {user: Telegram, bot: 'Send "salt and pepper" to Alice Moreno on Telegram?'}
      - {user: change the message to oil and vinegar, says: ['"oil and vinegar"', Telegram]}
      - {user: yes, actions: [{name: send_message, app: org.telegram.messenger}]}

  - transcript: Correcting an alarm takes the first one back
    steps:
      - user: set an alarm for 7 pm
      - user: make it 7:30
        actions:
          - {name: cancel_alarm, arguments: {time: "2026-03-02T19:00"}}
          - {name: set_alarm, arguments: {time: "2026-03-02T19:30"}}

  - transcript: A corrected timer keeps its unit
    steps:
      - user: set a timer for ten minutes
      - {user: make it fifteen, actions: [cancel_timer, {name: set_timer, arguments: {duration: 900}}]}

  - transcript: A misheard app is put right
    steps:
      - user: open WhatsApp
      - {user: no I said Telegram, actions: [{name: open_app, app: org.telegram.messenger}]}

  - transcript: A correction of something long past changes nothing
    steps:
      - user: set an alarm for 7 pm
      - wait: 10 minutes
      - {user: make it 7:30, says: not sure what to change, actions: []}

  - transcript: Undo after a correction brings the earlier entry back, and then removes it
    steps:
      - user: add pottery on Thursday at 7 pm
      - user: move it to Friday
      - {user: undo that, says: 7 PM on Thursday}
      - {user: when is pottery, says: Thursday, never_says: Friday}
      - user: remind me to renew the permit on Friday at 9 am
      - user: no, Wednesday
      - {user: "no, I had it right the first time", says: 9 AM on Friday}
      - {user: undo, says: removed}

  - transcript: The other one is never all of them
    steps:
      - user: set a timer for fifteen minutes
      - user: set a timer for forty minutes
      - {user: cancel the other timer, never_says: 2 timers}

  - transcript: Cancelling directions stops them
    steps:
      - user: navigate to the marina
      - {user: cancel that, actions: [stop_navigation]}

  - transcript: A swap may come with a yes, or with its reason
    steps:
      - user: text Mom see you Sunday
      - {user: "yes, except change Sunday to Monday", actions: [], says: see you Monday}
      - user: cancel
      - user: add onions and veal to the shopping list
      - {user: make it tofu instead of the veal it's too dear, says: onions and tofu}

  - transcript: One of several is never all of them
    steps:
      - user: set alarms for 6, 6:20 and 6:40 tomorrow morning
      - {user: actually scrap the middle one, never_says: turned off 6 AM}
      - user: set alarms for 8 and 8:20 tomorrow morning
      - {user: actually cancel the late one, never_says: turned off 8 AM}
