transcripts:
  - transcript: The screen timeout reaches the phone's settings
    steps:
      - user: make the screen go to sleep after two minutes
        commands: settings put system screen_off_timeout 120000

  - transcript: A parcel is tracked after two questions and a yes
    steps:
      - {user: track a package, says: [DHL, FedEx, UPS], awaiting: carrier}
      - {user: fedex, awaiting: code}
      - {user: A&B 12, bot: "Look up A&B 12 with FedEx?", actions: []}
      - {user: yes, commands: trknbr=A%26B%2012}

  - transcript: Two numbers fill two parameters, in order
    steps:
      - {user: split 60 dollars between five people, bot: That's 12.00 each.}

  - transcript: A missing number is asked for
    steps:
      - {user: can you split the bill, awaiting: total}
      - {user: "84", awaiting: people}
      - {user: three, bot: That's 28.00 each.}

  - transcript: A word that no example holds is looked up
    steps:
      - {user: define petrichor, commands: wiki/petrichor}

  - transcript: The built-in actions are still there
    steps:
      - {user: open Maps, actions: [open_app]}
