# The reason comes first, the request after; and a correction reaches what was meant.
transcripts:
  - transcript: A statement gives the request after it its title, time or items
    steps:
      - user: the bakery shuts at five, remind me
        says: [5 PM, bakery shuts]
      - wait: 10 minutes
      - user: we've run out of cumin, add it to the shopping list
        says: with cumin.
      - wait: 10 minutes
      - user: on my chores list put descale the kettle, repot the fern and oil the hinge
        says: descale the kettle, repot the fern and oil the hinge

  - transcript: Later is counted from the alarm, and never from now
    steps:
      - user: set an alarm for 6:10 am every day
      - wait: 10 minutes
      - {user: make my alarm two hours later, says: "8:10 AM"}

  - transcript: A length before something unknown is no delay
    steps:
      - {user: remind me two hours before the ferry sails, awaiting: time, actions: [find_event]}

  - transcript: Another time mends the message that holds one
    steps:
      - user: tell Alice the table is booked for 7 pm
      - {user: "no, 8 pm", says: '"the table is booked for 8 pm"', awaiting: confirmation}

  - transcript: The way to send is no part of what is sent
    steps:
      - {user: "drop Alice a line, parking's grim, I'll be late", says: "\"parking's grim"}
      - user: "no"
      - {user: can you email the latest picture to Alex, says: Gmail}

  - transcript: Saying it twice, or giving a reason, still cancels
    steps:
      - user: timer for six minutes
      - wait: 4 minutes
      - {user: pause the timer for a moment, actions: [pause_timer]}
      - wait: 10 minutes
      - {user: "cancel the timer, delete it", actions: [cancel_timer]}

  - transcript: The way to an appointment leads to its place
    steps:
      - user: add a physio appointment tomorrow at 3 at Harbour Clinic
      - wait: 10 minutes
      - user: drive me to the physio appointment
        commands: Harbour

  - transcript: An "instead" inside a message or an errand takes nothing back
    steps:
      - user: add squash tonight at 7
      - user: and text Alice we can play on Sunday instead
      - {user: yes, actions: [send_message]}
      - user: set an alarm for 6 pm
      - {user: remind me at 8 to take the tram instead, actions: [set_reminder]}

  - transcript: News of a cancellation and the request after it delete one event
    steps:
      - user: add choir on Wednesday at 7 pm
      - user: add pottery on Friday at 6 pm
      - wait: 10 minutes
      - user: choir's cancelled on Wednesday, take it off my calendar
        phone: {events: [{title: pottery}]}
      - wait: 10 minutes
      - {user: delete it from my calendar, says: Do you mean pottery, phone: {events: [{}]}}

  - transcript: A remark says what "it" is, and a time in it is no request
    steps:
      - {user: "my screen is way too bright, turn it right down", says: rightness}
      - {user: "the bluetooth's playing up, switch it off", says: Turning off Bluetooth}
      - user: add brunch tomorrow at 11
      - wait: 10 minutes
      - {user: "Nora can't make eleven, move brunch tomorrow to noon", says: 12 PM tomorrow}

  - transcript: Words that trail a request still count
    steps:
      - {user: "add the tax deadline on April ninth, all day", says: "all day on Thursday, April 9"}
      - {user: set an alarm for six forty on school days Monday to Friday, says: "6:40 AM"}
      - {user: note to self the rent covers water but not gas, actions: [take_note]}
