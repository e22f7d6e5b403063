transcripts:
  - transcript: set_reminder
    steps:
      - user: remind me to stretch at 3 pm
        bot: "Setting a reminder for 3 PM today: stretch. Saved."
        phone: {events: [{title: stretch, start: 1772463600000, alert: true}]}

  - transcript: A reminder that can't repeat says so first
    steps:
      - {user: remind me every Friday at 9 am to water the plants, says: can't make that repeat, actions: []}
      - {user: yes, says: 9 AM on Friday, phone: {events: [{title: water the plants}]}}

  - transcript: add_event and remove_event
    steps:
      - user: schedule lunch with Alice tomorrow at noon
        bot: Scheduling lunch with Alice Moreno for 12 PM tomorrow. Saved.
      - user: no, on Thursday
        says: [12 PM on Thursday, replaces the earlier one]
        actions: [remove_event, add_event]
        phone: {events: [{title: lunch with Alice Moreno, start: 1772712000000}]}

  - transcript: show_calendar
    steps:
      - {user: what's on my calendar, bot: Opening Calendar., phone: {foreground: com.google.android.calendar}}

  - transcript: take_note
    steps:
      - user: take a note saying buy apples
        bot: Noting that down. It's drafted in Keep. Press save there.
        commands: [buy apples]
