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
