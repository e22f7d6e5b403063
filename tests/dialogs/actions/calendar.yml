transcripts:
  - transcript: set_reminder
    steps:
      - user: remind me to stretch at 3 pm
        bot: "Setting a reminder for 3 PM today: stretch. Saved."
        phone: {events: [{title: stretch, start: 1772463600000, alert: true}]}

  - transcript: Only "every" repeats
    steps:
      - user: remind me every Friday at 9 am to water the plants
        phone: {events: [{title: water the plants, rule: FREQ=WEEKLY;BYDAY=FR}]}
      - user: add fencing to my calendar on Tuesday and Thursday at 6 pm
        phone: {events: [{}, {rule: ""}, {rule: ""}]}
      - {user: remind me every two hours from 3 pm to blink, says: can't make that repeat}

  - transcript: add_event and remove_event
    steps:
      - user: schedule lunch with Alice tomorrow at noon
        bot: Scheduling lunch with Alice Moreno for 12 PM tomorrow. Saved.
      - user: no, on Thursday
        says: [12 PM on Thursday, replaces the earlier one]
        actions: [remove_event, add_event]
        phone: {events: [{title: lunch with Alice Moreno, start: 1772712000000}]}

  - transcript: What was read out can be moved, and what is deleted comes back whole
    given:
      phone:
        events:
          - {title: Optician, start: 1772550000000, end: 1772553600000, place: Mill Lane}
          - {title: "Re: hiring", start: 1772557200000, end: 1772560800000, warnings: [10], guests: [a@example.com]}
          - {title: Choir, start: 1772647200000, end: 1772650800000, rule: FREQ=WEEKLY;BYDAY=WE}
    steps:
      - {user: what have I got tomorrow afternoon, says: [Optician at 3 PM, hiring at 5 PM], never_says: Choir}
      - {user: move the first one to Friday, says: Optician at 3 PM on Friday}
      - {user: cancel my 5 o'clock tomorrow, says: Other people, awaiting: agreed}
      - {user: yes, says: hiring, phone: {events: [{}, {}]}}
      - user: undo that
        phone: {events: [{}, {}, {title: "Re: hiring", warnings: [10], guests: [a@example.com]}]}
      - {user: cancel choir, says: all of them}
      - {user: just this one, says: deleted Choir at 6 PM on Wednesday}
      - {user: what's on my calendar on Wednesday, says: nothing}
      - {user: what's on next Wednesday, says: Choir}

  - transcript: Another day is asked about while the rest is on offer
    given:
      phone:
        events:
          - {title: Rounds, start: 1772467200000, end: 1772470800000, rule: FREQ=DAILY}
          - {title: Optician, start: 1772550000000, end: 1772553600000}
    steps:
      - {user: what's on this week, says: Want the rest}
      - {user: what about tomorrow, bot: You have Optician at 3 PM and Rounds at 4 PM tomorrow.}
      - {user: and the day after, bot: You have Rounds at 4 PM on Wednesday.}
      - {user: what have I got after the optician, bot: You have Rounds at 4 PM tomorrow.}
      - {user: do I have anything before the optician, says: nothing that day before Optician}

  - transcript: What is stated before a request is what the request is about
    steps:
      - user: Ida has a swimming lesson on Thursday at 5 pm, set a reminder for 4 pm
        says: [4 PM on Thursday, swimming lesson]
        actions: [set_reminder]

  - transcript: What was just read out can be given another name
    given: {phone: {events: [{title: Optician, start: 1772550000000, end: 1772553600000}]}}
    steps:
      - {user: what's on tomorrow, says: Optician}
      - {user: call it new glasses, phone: {events: [{title: new glasses}]}}

  - transcript: A reminder is put off by name
    steps:
      - user: remind me at 5 pm to feed the cat
      - {user: snooze the cat reminder for two hours, says: 7 PM, actions: [change_reminder]}

  - transcript: A birthday is looked for by name
    steps:
      - user: put Ida's birthday in my calendar on March 12
      - {user: how many days are there until Ida's birthday, says: 10 days}
      - {user: when's Ida's birthday, says: March 12}
      - {user: when's Alex's birthday, never_says: March 12}

  - transcript: take_note
    steps:
      - user: take a note saying buy apples
        bot: Noting that down. It's saved in Keep.
        commands: [buy apples]
