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

  - transcript: Some days of a series go, and the rest of it stays
    given: &rounds
      phone:
        events:
          - {title: Rounds, start: 1772467200000, end: 1772470800000, rule: FREQ=DAILY}
          - {title: Optician, start: 1772550000000, end: 1772553600000}
    steps:
      - {user: delete rounds on Wednesday and Saturday, actions: [cancel_event, cancel_event]}
      - {user: what have I got on Wednesday, says: nothing}
      - {user: what have I got next Wednesday, says: Rounds}
      - {user: delete rounds on Sundays, says: every Sunday}
      - {user: shift rounds on Fridays to 5 pm, says: 5 PM every Friday}
      - {user: what have I got on Thursday, says: Rounds at 4 PM}

  - transcript: A series ends on a day, and a day that it has already says which one moves
    given: *rounds
    steps:
      - {user: move my rounds to 6 on Thursday, says: 6 PM on Thursday}
      - {user: what have I got today, says: Rounds at 4 PM}
      - {user: delete rounds from Saturday onwards, says: from Saturday on}
      - {user: what have I got on Friday, says: Rounds}
      - {user: what have I got next week, says: nothing}

  - transcript: Several are deleted by name, and one can be kept
    given: *rounds
    steps:
      - {user: clear tomorrow except the optician, says: Rounds, never_says: Optician}
      - {user: delete Halloween, says: found no, actions: [{name: cancel_event, status: failed}]}

  - transcript: A repeat keeps its end and its pattern
    steps:
      - user: add fencing every Thursday at 6 pm for three weeks
        says: until Thursday, March 19
        phone: {events: [{rule: FREQ=WEEKLY;BYDAY=TH;UNTIL=20260325T235959Z}]}
      - user: remind me every other Friday at 9 am until May to file the returns
        says: [every other Friday, "until Friday, May 29"]
      - user: schedule quiz on the second Tuesday of the month at 8 pm, four times
        says: [second Tuesday of the month, "until Tuesday, June 9"]
      - user: add rowing on Saturday at 10 am for a month
        says: [every Saturday, "until Saturday, April 4"]

  - transcript: Each errand with a time of its own is a reminder of its own
    steps:
      - user: remind me to turn the roast in 20 minutes and baste it in an hour
        phone: {events: [{title: turn the roast}, {title: baste it}]}
      - user: remind me tomorrow at 10 to scan the lease and at 11 to post it
        says: ["10 AM tomorrow: scan the lease", "11 AM tomorrow: post it"]
      - {user: remind me tomorrow to buy flour and bake at 5 pm, actions: [set_reminder]}

  - transcript: A time counts from an event
    given: *rounds
    steps:
      - user: remind me forty minutes ahead of the optician to find my glasses
        says: [Optician at 3 PM, "2:20 PM tomorrow: find my glasses"]
      - {user: remind me to log my hours when the rounds finish, says: "5 PM today: log my hours"}
      - {user: set an alarm for an hour before my last appointment, says: alarm for 3 PM today}
      - {user: remind me a week before the regatta, says: no "regatta", awaiting: time}

  - transcript: A reminder just after an event is about it
    steps:
      - user: schedule supper on Saturday at 8 pm and remind me at 6
        says: "6 PM on Saturday: supper"
      - user: add fencing to my calendar on Friday at 5 pm with an alert 20 minutes before
        phone: {events: [{}, {}, {title: fencing, start: 1772816400000, warnings: [20]}]}

  - transcript: An event runs from one hour or day to another
    steps:
      - {user: block out three to six on Thursday for marking, says: [3 PM on Thursday, 3 hours]}
      - {user: add the fair from Thursday to Saturday, says: all day from Thursday to Saturday}
      - {user: add the retreat from the sixth to the eighth of July, says: "Monday, July 6 to Wednesday, July 8"}
      - {user: add camping from Friday at 5 pm until Sunday at 5 pm, says: for 2 days}

  - transcript: A calendar that is named gets that one event
    given: {phone: {calendars: [Office, Household]}}
    steps:
      - user: add fencing on Friday at 5 pm to the household calendar
        phone: {events: [{title: fencing, calendar: Household}]}
      - {user: schedule an audit on Friday at 10 am, awaiting: calendar}
      - {user: office, phone: {events: [{}, {calendar: Office}]}}
      - {user: clear my office calendar on Friday, phone: {events: [{title: fencing}]}}
