transcripts:
  - transcript: A rule answers
    steps:
      - user: tell me the wifi password
        intent: ask_wifi_password
        bot: It's on the fridge.

  - transcript: The plug-in asks for what it lacks
    steps:
      - user: help me work out the tip
        awaiting: bill
      - user: fifty
        says: Tip 9.00
