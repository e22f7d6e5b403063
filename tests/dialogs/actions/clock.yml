given: {now: "2026-03-02 11:50"}
transcripts:
  - transcript: set_alarm reads each time back
    steps:
      - {user: alarm for one pm, bot: Setting an alarm for 1 PM today.}
      - {user: alarm in twenty minutes, bot: Setting an alarm for 12:10 PM today.}
      - {user: wake me at seven oh five, bot: Setting an alarm for 7:05 AM tomorrow.}
      - {user: wake me up at quarter to eight on weekdays, says: "7:45 AM, every weekday"}
      - phone: {alarms: [{time: "13:00"}, {time: "12:10"}, {time: "07:05"}, {time: "07:45"}]}

  - transcript: An alarm that would ring a day early becomes a reminder
    steps:
      - {user: set an alarm for tomorrow at six p m, says: reminder for 6 PM tomorrow, actions: []}
      - {user: yes, actions: [set_reminder], phone: {alarms: [], events: [{alert: true}]}}

  - transcript: show_alarms and cancel_alarm
    given: {phone: {alarms: [{time: "19:00"}]}}
    steps:
      - {user: show my alarms, says: 7 PM today, commands: SHOW_ALARMS}
      - {user: cancel my 7 pm alarm, says: turned off 7 PM, phone: {alarms: []}}

  - transcript: set_timer and timer_status
    steps:
      - user: timer for an hour and a half
        bot: Setting a timer for 1 hour and 30 minutes.
        phone: {timers: [{seconds: 5400}]}
      - wait: 40 minutes
      - {user: how long is left on the timer, bot: Your timer has 50 minutes left.}
      - {user: twelve minute timer, phone: {timers: [{}, {seconds: 720}]}}

  - transcript: Naming or correcting a timer leaves one running
    steps:
      - user: timer for four minutes
      - {user: for the noodles, phone: {timers: [{seconds: 240, title: noodles}]}}
      - {user: "no, seven minutes", phone: {timers: [{seconds: 420, title: noodles}]}}
      - {user: actually make it sixteen, phone: {timers: [{seconds: 960}]}}
      - {user: add three minutes, says: 19 minutes, phone: {timers: [{seconds: 1140}]}}
      - {user: pause it, phone: {timers: [{paused_with: 1140}]}}
      - {user: resume the timer, phone: {timers: [{paused_with: 0}]}}
      - {user: cancel the noodles timer, phone: {timers: []}}

  - transcript: Behind the lock a corrected timer waits, rather than starting a second
    given: {phone: {lock: pin}}
    steps:
      - user: timer for four minutes
      - user: no, seven minutes
        says: locked
        actions: [{name: cancel_timer, status: failed}]
        phone: {timers: [{seconds: 240}]}

  - transcript: Alarms that were set by hand can be spared, switched on and skipped
    given:
      phone: {alarms: [{time: "05:50", days: [Tuesday, Friday]}, {time: "07:20"}, {time: "08:40"}]}
    steps:
      - {user: delete all my alarms except the 7:20, phone: {alarms: [{time: "07:20"}]}}
      - {user: undo that, phone: {alarms: [{}, {}, {}]}}
      - {user: turn off tomorrow's 5:50 am alarm, says: tomorrow only, phone: {alarms: [{}, {}, {}]}}
      - {user: keep the 8:40 alarm and delete the rest, phone: {alarms: [{time: "08:40"}]}}
      - {user: turn the 7:20 alarm back on, phone: {alarms: [{}, {time: "07:20"}]}}

  - transcript: Lists of alarms, and one counted from the last
    steps:
      - user: wake me at 6:10 on weekdays and 8 at the weekend
        phone: {alarms: [{time: "06:10"}, {time: "08:00", days: [Sunday, Saturday]}]}
      - user: set an alarm for 5 am
      - {user: and one more at twenty past, phone: {alarms: [{}, {}, {}, {time: "05:20"}]}}
      - {user: make that one repeat Monday through Thursday, says: [5:20 AM, every Monday]}
      - {user: set an alarm for two hours before midnight, says: 10 PM today}

  - transcript: A snoozed alarm rings again
    steps:
      - user: alarm for noon
      - wait: 11 minutes
      - {user: snooze for three minutes, phone: {ringing: false}}
      - wait: 4 minutes
      - phone: {ringing: true}
      - {user: turn off the alarm, phone: {ringing: false}}

  - transcript: tell_time and tell_date
    steps:
      - {user: what time is it, bot: It's 11:50 AM., commands: []}
      - {user: what time is it in Tokyo, bot: It's 8:50 PM in Tokyo.}
      - {user: '/tell_time{"place": "Narnia"}', says: don't know the time in Narnia}
      - {user: what's the date, bot: "Today is Monday, March 2, 2026."}

  - transcript: A locked phone takes a timer, and rings it
    given: {phone: {lock: pin, awake: false}}
    steps:
      - {user: set a timer for four minutes, phone: {timers: [{seconds: 240}], ringing: false}}
      - {wait: 5 minutes}
      - {phone: {ringing: true}}

  - transcript: The cancelled alarm is named, and all means all
    given: {phone: {alarms: [{time: "21:15"}, {time: "06:00", days: [Friday]}, {time: "08:00"}]}}
    steps:
      - {user: cancel my 9:15 pm alarm, says: 9:15 PM today, phone: {alarms: [{}, {}]}}
      - {user: cancel all my alarms, says: [8 AM tomorrow, every Friday], phone: {alarms: []}}

  - transcript: Taking back a move keeps the alarm's days
    given: {phone: {alarms: [{time: "06:10", days: [Monday, Thursday]}]}}
    steps:
      - {user: move my 6:10 alarm to 6:40, phone: {alarms: [{time: "06:40"}]}}
      - {user: undo, phone: {alarms: [{time: "06:10", days: [Monday, Thursday]}]}}

  - transcript: An alarm is spared by its name
    given: {phone: {alarms: [{time: "06:10", title: school}, {time: "20:00"}]}}
    steps:
      - {user: cancel all my alarms except the swim one, says: changed nothing, actions: [{status: failed}]}
      - {user: switch off all my alarms but the school one, phone: {alarms: [{title: school}]}}

  - transcript: With nothing to snooze, turn on or resume, it offers a new one
    steps:
      - {user: snooze for eight minutes, says: "alarm for 11:58 AM", phone: {alarms: []}}
      - user: no
      - {user: switch my alarm back on, awaiting: time, actions: []}
      - {user: six fifteen am, actions: [set_alarm], phone: {alarms: [{time: "06:15"}]}}
      - {user: resume my timer, awaiting: duration, actions: []}
      - {user: two minutes, phone: {timers: [{seconds: 120}]}}

  - transcript: A name that sounds like a request is not cut off
    steps:
      - {user: set a wash timer for 35 minutes, phone: {timers: [{title: wash}]}}
      - user: set a toast timer for 2 minutes
      - {user: cancel the wash one, phone: {timers: [{title: toast}]}}

  - transcript: A second timer has its own name, and the first one's unit
    steps:
      - user: set a rice timer for 12 minutes
      - user: and a broccoli timer for 6
        phone: {timers: [{title: rice, seconds: 720}, {title: broccoli, seconds: 360}]}

  - transcript: The time that is given up says which alarm moves
    given: {phone: {alarms: [{time: "06:10"}, {time: "07:20"}]}}
    steps:
      - user: change my alarm to 7:50 instead of 7:20
        phone: {alarms: [{time: "06:10"}, {time: "07:50"}]}
      - {user: set a weekend alarm for 9:40 am, says: every Saturday and Sunday}

  - transcript: A change for one day leaves a repeating alarm as it is
    given: &commute
      phone:
        alarms: [{time: "06:30", days: [Monday, Tuesday, Wednesday, Thursday], title: train}]
    steps:
      - user: change tomorrow's alarm to 7:15
        says: 7:15 AM tomorrow only
        phone: {alarms: [{time: "06:30"}, {time: "07:15", days: []}]}
      - {user: undo, phone: {alarms: [{time: "06:30"}]}}
      - {user: please skip tomorrow's alarm, says: for tomorrow only}
      - {user: when is my next alarm, says: Wednesday}

  - transcript: A ring that is days away is skipped the evening before
    given: *commute
    steps:
      - {user: turn off the train alarm on Thursday, actions: [cancel_alarm, schedule]}
      - {wait: 3281 minutes, actions: [skip_alarm], phone: {alarms: [{time: "06:30"}]}}
      - {user: when is my next alarm, says: Monday}

  - transcript: An alarm gets other days and another name
    given: *commute
    steps:
      - {user: add Friday to the train alarm, says: every weekday}
      - {user: turn off the train alarm on Mondays, says: "every Tuesday, Wednesday"}
      - {user: rename the train alarm to tram, phone: {alarms: [{title: tram}]}}

  - transcript: An alarm in place of another silences that one
    given: *commute
    steps:
      - {user: wake me up at 7:45 tomorrow instead of 6:30, says: 7:45 AM tomorrow only}

  - transcript: More time goes to the running timer, not to one that rang long ago
    steps:
      - user: set a timer for 2 minutes
      - wait: 30 minutes
      - user: set a timer for 20 minutes
      - {user: add three more minutes, says: minutes, never_says: Snoozed}
