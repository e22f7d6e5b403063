transcripts:
  - transcript: The third morning brings one offer, with its details and then its time
    given: {now: "2026-03-02T07:40:00"}
    steps:
      - user: get directions to Quay Street
      - user: play some bossa nova
      - wait: 1 day
      - user: navigate to Quay Street please
      - {user: put on bossa nova, never_says: routine}
      - wait: 1 day
      - restart: true
      - {user: could you get me directions to Quay Street, never_says: routine}
      - user: play bossa nova
        says: [7:40 AM, get directions to Quay Street, bossa nova, one routine]
        awaiting: confirmation
      - {user: "sure, but call it heading to work", says: [Saved, by itself, weekday at 7:40 AM]}
      - {user: "yes, but at half past seven", says: 7:30 AM, actions: [schedule]}
      - wait: 1430 minutes
        actions: [{name: navigate, arguments: {place: Quay Street}}, play_music]
        never_says: Shall I
      - wait: 2 hours
      - {user: heading to work, actions: [navigate, play_music], never_says: Shall I}

  - transcript: A no is remembered
    given: {now: "2026-03-02T22:00:00"}
    steps:
      - &dark {user: set the brightness to 15 percent, never_says: routine}
      - &quiet {user: switch on do not disturb, never_says: routine}
      - wait: 1 day
      - *dark
      - *quiet
      - wait: 1 day
      - *dark
      - {user: switch on do not disturb, says: one routine}
      - {user: "nah, I'm good", says: won't suggest that again}
      - restart: true
      - wait: 1 day
      - *dark
      - *quiet
      - {user: have you noticed any habits, says: haven't noticed anything new}
      - {user: list my routines, says: haven't taught me}

  - transcript: An offer may be ignored, isn't repeated, and can be asked for
    given: {now: "2026-03-02T22:00:00"}
    steps:
      - *dark
      - *quiet
      - wait: 1 day
      - *dark
      - *quiet
      - wait: 1 day
      - *dark
      - {user: switch on do not disturb, says: one routine}
      - {user: set a timer for 5 minutes, actions: [set_timer], never_says: routine}
      - wait: 1 day
      - *dark
      - *quiet
      - {user: have you noticed any habits, says: [15, one routine]}
      - {user: go ahead, says: Saved}

  - transcript: Three times in one day is no habit
    steps: [*dark, *quiet, {wait: 2 hours}, *dark, *quiet, {wait: 2 hours}, *dark, *quiet]

  - transcript: A noticed message keeps its words only on a second yes, and is still read back
    given: {now: "2026-03-02T17:30:00"}
    steps:
      - &route {user: navigate to Birch Lane}
      - &text {user: text Mom just setting off}
      - user: yes
      - wait: 1 day
      - *route
      - *text
      - user: yes
      - wait: 1 day
      - *route
      - *text
      - {user: yes, says: [Sent, one routine], never_says: setting off}
      - {user: "yes, name it going home", says: keep the words "just setting off"}
      - user: yes
      - &later {wait: 1 day}
      - &home {user: going home, says: just setting off, awaiting: confirmation, actions: [navigate]}
      - &sent {user: yes, says: Sent., actions: [{name: send_message, status: done}]}
      - *later
      - *home
      - *sent
      - *later
      - *home
      - *sent  # By now the chat shows nothing but the same words.

  - transcript: Other words for a routine need a yes only once
    steps:
      - user: when I say going home, navigate to Birch Lane and play bossa nova
      - wait: 1 hour
      - {user: home time, says: Would you like to, actions: []}
      - {user: yes, actions: [{name: navigate, arguments: {place: Birch Lane}}, play_music]}
      - restart: true
      - wait: 1 day
      - {user: home time, actions: [{name: navigate, arguments: {place: Birch Lane}}, play_music]}
      - user: forget that
      - wait: 1 hour
      - {user: home time, says: Would you like to, actions: []}

  - transcript: It learns from the phone when asked, and offers each habit in turn
    steps:
      - {user: have you noticed any habits, says: haven't noticed}
      - {user: learn from my phone, says: [Gmail, Calendar, one routine], awaiting: confirmation}
      - {user: "okay, call it desk check", says: [Saved, Spotify, one routine]}
      - {user: no thanks, says: [Camera, Photos, one routine]}
      - {user: maybe later, awaiting: null}
      - {user: desk check, actions: [{app: com.google.android.gm}, {app: com.google.android.calendar}]}
      - {user: have you noticed any habits, says: Camera, never_says: Spotify}
      - {user: stop learning from my phone, says: won't look}

  - transcript: A question is the same step however it is put
    steps:
      - user: have I any appointments
      - &waltz {user: play some Strauss}
      - wait: 1 day
      - user: is there anything on the calendar
      - *waltz
      - wait: 1 day
      - user: what's on my calendar today
      - {user: play some Strauss, says: [calendar, one routine]}
