# The clock starts on Monday 2 March 2026 at 09:00.
transcripts:
  - transcript: At a time, once, across a restart
    steps:
      - user: could you switch the wifi off at 11 tonight
        intent: schedule
        bot: I'll turn off Wi-Fi at 11 PM today. I need to be running for that.
        actions: [{name: schedule, arguments: {time: 2026-03-02T23:00}}]
        phone: {wifi: true}
      - {wait: 13 hours, actions: []}
      - restart: true
      - {wait: 1 hour, intent: switch_off, actions: [switch_off], phone: {wifi: false}}
      - restart: true
      - {wait: 1 minute, bot: ""}

  - transcript: For a while, and then back to how it was
    given: {phone: {volume: 35}}
    steps:
      - {user: mute the phone for forty minutes, actions: [mute, schedule], says: "9:40 AM"}
      - {wait: 39 minutes, phone: {volume: 0}}
      - {wait: 1 minute, phone: {volume: 35}}

  - transcript: A second stretch replaces the first one's end
    given: {phone: {volume: 35}}
    steps:
      - user: mute it for ten minutes
      - wait: 5 minutes
      - user: mute it for an hour
      - {wait: 6 minutes, actions: []}
      - {wait: 54 minutes, phone: {volume: 35}}

  - transcript: From one time to another
    steps:
      - {user: bluetooth off from 2 to 4, actions: [schedule]}
      - {wait: 5 hours, phone: {bluetooth: false}}
      - {wait: 2 hours, phone: {bluetooth: true}}

  - transcript: A message needs its yes when it is due, and no earlier yes counts
    steps:
      - user: in twenty minutes text Alex that the oven is hot
        says: ask you for a yes then
        awaiting: null
      - {user: yes, actions: []}
      - {wait: 20 minutes, says: [the oven is hot, Alex Chen], awaiting: confirmation, actions: []}
      - {user: yes, phone: {sent: [{text: The oven is hot}]}}

  - transcript: A call that nobody agrees to isn't made
    steps:
      - user: ring Mom at five pm
      - {wait: 8 hours, awaiting: confirmation, actions: []}
      - {wait: 40 seconds, says: [call Mom, no answer], awaiting: null}
      - {wait: 1 minute, bot: ""}
      - {user: yes, actions: [], phone: {call: null}}
      - {user: do it now, awaiting: confirmation, actions: []}

  - transcript: What is due waits for an open question
    steps:
      - user: mute the phone in one minute
      - wait: 50 seconds
      - user: call Mom
      - {wait: 15 seconds, bot: ""}
      - user: no
      - {wait: 1 second, actions: [mute]}

  - transcript: Nine minutes late is run, and eleven is reported
    steps:
      - user: bluetooth off in five minutes
      - {wait: 14 minutes, actions: [switch_off]}
      - user: kill the wifi in five minutes
      - {wait: 16 minutes, says: [Wi-Fi, missed], actions: [], phone: {wifi: true}}
      - {wait: 1 second, bot: ""}
      - {user: do it now, phone: {wifi: false}}

  - transcript: A repeat skips the weekend, and its missed days are reported once
    given: {now: 2026-03-06 06:00}
    steps:
      - {user: every weekday at 7:30 am play some jazz, says: every weekday at 7:30 AM}
      - {wait: 90 minutes, actions: [play_music]}
      - {wait: 2 days, bot: ""}
      - {wait: 1 day, actions: [play_music]}
      - {wait: 3 days, says: missed, actions: [play_music]}
      - {wait: 1 minute, bot: ""}

  - transcript: A routine runs as it is when its time comes
    steps:
      - user: when I say lights out, mute the phone
      - {user: run lights out every night at ten, actions: [schedule]}
      - user: add turn off bluetooth to lights out
      - {wait: 13 hours, actions: [mute, switch_off]}

  - transcript: A vague time is asked about, and a time can be corrected or called off
    steps:
      - {user: turn on airplane mode tonight, bot: "At what time?"}
      - {user: ten, says: 10 PM today}
      - {user: "no, half past ten", says: "10:30 PM"}
      - {wait: 13 hours, bot: ""}
      - {user: what's scheduled, says: "10:30 PM"}
      - {user: cancel that, actions: [cancel_schedule]}
      - {wait: 30 minutes, bot: ""}

  - transcript: Listing, cancelling by name or by place, and undoing that
    steps:
      - user: turn off wifi at 3 pm
      - user: mute at 4 pm
      - user: play some jazz at 5 pm
      - {user: what have you still got to do later, says: [Wi-Fi, mute, jazz]}
      - {user: scrap the jazz, says: [Cancelled, jazz]}
      - {user: undo that, actions: [schedule]}
      - {user: cancel a scheduled action, says: Which one, actions: []}
      - {user: the second one, says: [Cancelled, mute]}
      - {user: delete every automation, says: [Wi-Fi, jazz]}
      - {user: is anything scheduled to run, bot: I have nothing scheduled.}

  - transcript: '"When" is the next time only'
    steps:
      - {user: when I plug the phone in turn on do not disturb, says: the next time}
      - {change: {charging: true}, actions: [switch_on]}
      - change: {charging: false}
      - {change: {charging: true}, bot: ""}

  - transcript: '"Whenever" is each time, for that device only'
    steps:
      - {user: whenever I connect to the car play some soul, says: Car Stereo}
      - {change: {connected: [Pixel Buds]}, bot: ""}
      - {change: {connected: [Car Stereo]}, actions: [play_music]}
      - {wait: 1 minute, bot: ""}
      - change: {connected: []}
      - {change: {connected: [Car Stereo]}, actions: [play_music]}

  - transcript: A network, on a phone too old for `cmd wifi`
    given: {phone: {android: 10}}
    steps:
      - user: once I join the Lakeside wifi mute the phone
      - {change: {network: HomeNet}, bot: ""}
      - {change: {network: Lakeside}, actions: [mute]}

  - transcript: A battery that wavers at the mark sets it off once
    steps:
      - user: every time the battery gets below 15 percent dim the screen
      - {change: {battery: 15}, bot: ""}
      - {change: {battery: 14}, actions: [brightness_down]}
      - change: {battery: 15}
      - {change: {battery: 14}, bot: ""}

  - transcript: A message sets it off, and what it says is no command
    given: {phone: {notifications: []}}
    steps:
      - {user: when Alex texts me reply that I'm driving, actions: [schedule]}
      - change: {notifications: [{app: com.whatsapp, title: Mom, text: Hello}]}
        bot: ""
      - change: {notifications: [{app: com.whatsapp, title: Alex Chen, text: "yes"}]}
        says: [I'm driving, Alex Chen]
        awaiting: confirmation
        actions: []

  - transcript: A time that belongs to the request puts nothing off
    steps:
      - {user: wake me at ten past six, actions: [set_alarm]}
      - {user: remind me at four to descale the kettle, actions: [set_reminder]}
      - {user: what's in my calendar on Friday, actions: [show_calendar]}
      - {user: text Alex that the ferry leaves at nine, says: leaves at nine, awaiting: confirmation}
      - user: no
      - {user: list my automations, bot: I have nothing scheduled.}

  - transcript: A change for good outlasts a stretch, but new music still stops
    steps:
      - user: silence the phone for two hours
      - user: play some jazz for two hours
      - {user: volume to 80, says: won't}
      - user: play some soul
      - {wait: 2 hours, actions: [pause_media, restore_ringer], phone: {volume: 80}}

  - transcript: A repeat is moved, and left out once
    steps:
      - user: put on some jazz at 6 pm every day
      - user: what time is it
      - {user: push the jazz to 7, says: every day at 7 PM}
      - {user: move the jazz to 7 pm, actions: [show_schedules]}
      - {user: don't play the jazz tonight, says: repeats as usual}
      - {wait: 10 hours, bot: ""}
      - {user: when will you play the jazz, says: 7 PM}
      - {wait: 1 day, actions: [play_music]}

  - transcript: After a delay, a bare number is no hour
    steps:
      - user: ring Alice in fifteen minutes
      - {user: actually make it 21, says: "9:21 AM"}

  - transcript: A place is known by its network
    steps:
      - {user: remind me to feed the cat when I get back home, says: HomeNet}
      - {change: {network: HomeNet}, says: feed the cat}

  - transcript: A message is read out when it comes
    given: {phone: {notifications: []}}
    steps:
      - {user: if Mom messages me read it to me, actions: [schedule]}
      - {change: {notifications: [{app: com.whatsapp, title: Mom, text: Soup's on}]}, says: Soup's on}

  - transcript: A routine is started by the car
    steps:
      - user: when I say commute, play jazz and turn off wifi
      - {user: start my commute routine when I get in the car, actions: [schedule]}
      - {change: {connected: [Car Stereo]}, actions: [play_music, switch_off]}

  - transcript: The time of a reason puts nothing off
    steps:
      - user: navigate to the airport, I need to be there at 5
      - {user: list my automations, bot: I have nothing scheduled.}

  - transcript: A time makes no alarm, event or song title of another request
    steps:
      - {user: silence it every day at 3:15 am, actions: [schedule]}
      - {user: silence it every day at 4:15 am, actions: [schedule]}
      - {user: in 35 minutes call Mom, actions: [schedule]}
      - user: cancel that
      - {user: open Gmail every Sunday at ten, actions: [schedule]}
      - {user: play some blues tomorrow at 6 am, says: blues in Spotify at 6 AM tomorrow}
      - {user: list my automations, says: ["3:15", "4:15"]}

  - transcript: A device that the phone has never met is known by its make
    steps:
      - user: whenever I put my Sony headphones on, volume to 40
      - {change: {connected: [Sony WH-1000]}, phone: {volume: 40}}

  - transcript: A question about the past or the road is answered now
    steps:
      - user: phone Alice at 4
      - {user: when did Alice phone, never_says: I'm going to}
      - {user: how's the traffic when I leave the office, never_says: the next time}
      - {user: cancel the call, actions: [cancel_schedule]}

  - transcript: A time inside what is to be said puts nothing off
    steps:
      - {user: on Friday at 8 am text Alex that the quiz is on Friday at 9, says: quiz is on Friday at 9"}
      - user: cancel that
      - user: ring Alice to say the quiz is at nine tomorrow
      - user: yes
      - {user: list my automations, bot: I have nothing scheduled.}

  - transcript: A routine's other steps are done when nobody answers its read-back
    steps:
      - user: when I say clocking off, text Mom on my way, switch off bluetooth and ring Alice
      - user: run clocking off at 9:20
      - {wait: 20 minutes, awaiting: confirmation, actions: []}
      - wait: 40 seconds
        says: [text Mom, call Alice]
        never_says: on my way
        awaiting: null
        actions: [switch_off]

  - transcript: A locked phone keeps a stored message to itself
    given: {phone: {lock: pin}}
    steps:
      - user: in a quarter of an hour text Alex the spare key is under the gnome
      - {user: list my automations, says: Alex Chen, never_says: gnome}
      - {wait: 15 minutes, says: locked, never_says: gnome, awaiting: null}
      - {user: yes, never_says: gnome, actions: []}
      - {wait: 3 minutes, says: still locked, never_says: gnome}
      - {user: do it now, never_says: gnome}
      - {change: {lock: none}, says: gnome, awaiting: confirmation, actions: []}
      - {user: yes, actions: [send_message]}

  - transcript: A wait is for what follows it, and waits add up
    steps:
      - user: kill the wifi, wait three minutes, put on some soul, wait four minutes and then mute
        actions: [switch_off, schedule, schedule]
      - {wait: 3 minutes, actions: [play_music]}
      - {wait: 3 minutes, actions: []}
      - {wait: 1 minute, actions: [mute]}

  - transcript: A wait is no repair, and counts from the request before it
    steps:
      - user: start a timer for six minutes, wait one minute, then switch off bluetooth
        actions: [{name: set_timer, arguments: {duration: 360}}, schedule]
      - {user: at 4 pm mute it and a quarter of an hour later play some soul, says: "4:15 PM"}
      - user: once I plug in switch on bluetooth, wait two minutes, then play some soul
        says: did nothing
        actions: []

  - transcript: '"Then" comes after the music, but at once after a setting'
    steps:
      - {user: play some blues for 25 minutes then mute it, actions: [play_music, schedule, schedule]}
      - user: bluetooth off for an hour, then play some soul
        actions: [switch_off, schedule, play_music]

  - transcript: Another event makes another schedule
    steps:
      - user: each time I plug in switch on do not disturb
      - {user: and when I unplug switch it off, says: whenever, actions: [schedule]}
      - {user: once I get home put the volume to 30, actions: [schedule]}
      - {user: once I get in the car put it to 90, says: 90 percent, actions: [schedule]}
      - {user: as soon as the battery is full, actions: []}
      - {user: switch off bluetooth, says: 100 percent, actions: [schedule]}
      - {user: "no, when I leave home", actions: [cancel_schedule, schedule]}

  - transcript: '"Every time" changes only how often'
    steps:
      - user: once I plug in kill the wifi
      - user: switch it off each time I plug in
        says: turn off Wi-Fi whenever the phone is plugged in.
      - user: bluetooth off at 10:40 pm
      - {user: each time, says: "turn off Bluetooth every day at 10:40 PM."}
      - {user: apart from weekends, says: every weekday}
      - {user: just until Wednesday, says: up to Wednesday}
      - {user: not tonight, says: starting tomorrow}

  - transcript: An hourly repeat ends
    steps:
      - {user: read me the battery level hourly till 11, says: until 11 AM}
      - {wait: 1 hour, actions: [battery]}
      - {wait: 1 hour, actions: [battery]}
      - {wait: 1 hour, bot: ""}
      - {user: list my automations, bot: I have nothing scheduled.}
      - {user: tell me the time every two hours till 8 tonight, says: until 8 PM}

  - transcript: A daily repeat ends
    steps:
      - {user: over the next two days put on some soul at 10 am, says: up to tomorrow}
      - {wait: 1 hour, actions: [play_music]}
      - {wait: 1 day, actions: [play_music]}
      - {wait: 1 day, bot: ""}

  - transcript: The end of a repeat is not the end of each time
    steps:
      - {user: bluetooth off every night from 11 to 6 this week, says: [up to Sunday, until 6 AM]}
      - {user: kill the wifi at 9 pm every day next week, says: ["starting Monday, March 9", March 15]}
      - {user: silence it at 1 pm for the rest of the week, says: every day at 1 PM up to Sunday}
      - {user: whenever I plug in this week play some soul, says: did nothing, actions: []}

  - transcript: A time that is repaired inside a message stays in it
    steps:
      - {user: "text Alice I land at four, sorry, at five", says: land at five, awaiting: confirmation}
      - user: no
      - {user: "ring Alice at four, sorry, at five", says: 5 PM, actions: [schedule]}

  - transcript: '"The first one" is not the latest'
    steps:
      - user: bluetooth off at 2 pm
      - user: mute at 3 pm
      - {user: scrap the first one, says: Which one, actions: []}
