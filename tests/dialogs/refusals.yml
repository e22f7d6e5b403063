transcripts:
  - transcript: What Helpr can't do gets advice of its own, and changes nothing
    steps:
      - {user: play me my voicemails please, actions: [], says: Phone app}
      - {user: get rid of the Duolingo app for good, actions: [], says: Play Store}
      - {user: how many steps am I on, actions: [], says: fitness app}
      - {user: print the boarding pass, actions: [], says: can't print}
      - {user: divert all my calls to the office, actions: [], says: forward}

  - transcript: Someone in danger is told how to call for help
    steps:
      - {user: my neighbour has collapsed and isn't breathing, says: call emergency services}
      - {user: call emergency services, says: dialler}

  - transcript: Those subjects are still fine in a reminder or a message
    steps:
      - {user: remind me at 6 pm to print the boarding pass, actions: [set_reminder]}
      - {user: text Mom I left you a voicemail, awaiting: confirmation}
