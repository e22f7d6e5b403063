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
      - {user: show my alarms, says: on the phone's screen, commands: SHOW_ALARMS}
      - {user: cancel my 7 pm alarm, says: Check it there, phone: {alarms: []}}

  - transcript: set_timer and timer_status
    steps:
      - user: timer for an hour and a half
        bot: Setting a timer for 1 hour and 30 minutes.
        phone: {timers: [{seconds: 5400}]}
      - wait: 40 minutes
      - {user: how long is left on the timer, bot: Your timer has 50 minutes left.}
      - {user: twelve minute timer, phone: {timers: [{}, {seconds: 720}]}}

  - transcript: pause_timer, resume_timer and cancel_timer leave the last tap to the user
    steps:
      - {user: pause the timer, says: Pause it there, commands: SHOW_TIMERS}
      - {user: resume the timer, says: Resume it there, commands: SHOW_TIMERS}
      - {user: cancel the timer, says: Cancel it there, commands: SHOW_TIMERS}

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
      - {user: cancel all my alarms, says: every alarm, phone: {alarms: []}}
