transcripts:
  - transcript: A timer is paused though a message was asked for
    steps:
      - user: start a nine minute timer
      - {user: text Alice, awaiting: message}
      - {user: pause the timer, actions: [pause_timer]}

  - transcript: Words for Helpr may still be a message, if nothing of that kind was made
    steps:
      - {user: text Alice, awaiting: message}
      - {user: set the oven timer, says: 'Send "set the oven timer"'}

  - transcript: A message to someone is not saved as the note that was asked for
    steps:
      - {user: take a note, awaiting: message}
      - {user: text Alex that the gate is open, actions: [], says: Alex Chen}

  - transcript: A question is no title for an event
    steps:
      - {user: add an event on Friday at 2 pm, awaiting: title}
      - {user: what's on my calendar tomorrow, actions: [show_calendar]}

  - transcript: A timer is no more of the place before it
    steps:
      - user: directions to the garden centre
      - {user: forty minute timer for the varnish, actions: [set_timer]}

  - transcript: Another alarm is no more of the first one's name
    steps:
      - user: set an alarm for six thirty tomorrow I've got a ferry
      - {user: and another one at ten to seven for the twins, actions: [set_alarm], says: 6:50 AM}

  - transcript: A couple more alarms replace none
    steps:
      - user: wake me tomorrow at seven
      - user: actually set a couple more, seven ten and seven twenty
        actions: [set_alarm, set_alarm]

  - transcript: An "instead" inside a message moves no event
    steps:
      - user: put coffee with Alex in my calendar tomorrow at eleven
      - user: push it back half an hour
      - {user: let Alex know I'll come at half past instead, actions: [], says: Alex Chen}

  - transcript: A remark says which reminder "that" is
    steps:
      - user: remind me at 3 pm to chase Alice about the deposit
      - user: remind me at 5 pm to get bread
      - user: I already spoke to Alice about the deposit, delete that reminder
        says: chase Alice about the deposit
        never_says: bread

  - transcript: A few words for Helpr are no more of a song's name
    steps:
      - user: play the Moana soundtrack
      - {user: a tad louder, actions: [volume_up]}

  - transcript: News of someone changes no event
    steps:
      - user: add supper with Alex on Friday at 8
      - {user: "Alex's arriving on the 23rd", never_says: replaces}

  - transcript: A sum is no title, though a heading may sound like a question
    steps:
      - {user: add an event on Friday at 2 pm, awaiting: title}
      - {user: divide 96 dollars among 3 people, actions: [calculate]}
      - {user: How to Train Your Dragon, actions: [add_event]}

  - transcript: What someone is to be told changes nothing
    steps:
      - user: add a design review with Alice tomorrow at 2 pm
      - {user: let Alice know I pushed our review to Friday, actions: [], awaiting: confirmation}
