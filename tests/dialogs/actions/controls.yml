transcripts:
  - transcript: The flashlight is pressed in the quick settings
    steps:
      - {user: could you switch my torch on, phone: {settings: {secure/flashlight_enabled: "1"}}}
      - {user: is my flashlight on, bot: The flashlight is on.}
      - {user: now turn it off, phone: {settings: {secure/flashlight_enabled: "0"}}}

  - transcript: A flashlight button that isn't found is not guessed at
    given: {phone: {faults: [translated]}}
    steps:
      - {user: could you switch my torch on, says: no flashlight button, actions: [{status: failed}]}

  - transcript: Vibrate goes by the ring volume where there is no command
    steps:
      - {user: switch my phone over to vibrate, phone: {settings: {global/mode_ringer: "1"}}}
      - {user: undo, phone: {settings: {global/mode_ringer: "2"}}}

  - transcript: Undo goes back to silent
    given: {phone: {android: 15, settings: {global/mode_ringer: "0"}}}
    steps:
      - {user: switch my ringer on, phone: {settings: {global/mode_ringer: "2"}}}
      - {user: undo, phone: {settings: {global/mode_ringer: "0"}}}

  - transcript: A switch may be another's opposite
    steps:
      - {user: please enable the dark theme, phone: {settings: {secure/ui_night_mode: "2"}}}
      - {user: switch on light mode, phone: {settings: {secure/ui_night_mode: "1"}}}
      - {user: switch off rotation lock, phone: {settings: {system/accelerometer_rotation: "1"}}}
      - {user: enable location services, phone: {settings: {secure/location_mode: "3"}}}

  - transcript: Battery saver stays off on the charger
    given: {phone: {charging: true}}
    steps:
      - {user: switch on low power mode, says: while the phone is charging, actions: [{status: failed}]}

  - transcript: The text grows by steps, as far as Android's slider
    given: {phone: {settings: {system/font_scale: "1.5"}}}
    steps:
      - {user: could the font be larger, phone: {settings: {system/font_scale: "1.8"}}}
      - {user: a bit more, says: 200 percent}
      - {user: a bit more, says: already}
      - {user: put the font size back to the default, phone: {settings: {system/font_scale: "1.0"}}}
      - {user: undo, says: 200 percent}

  - transcript: Apps are closed and shown, and the screen is locked
    given: {phone: {locks_with: pin}}
    steps:
      - {user: close this app for me, says: No app is open, actions: [{status: failed}]}
      - user: open Spotify
      - {user: please close Spotify for me, bot: Closed Spotify.}
      - {user: undo, phone: {foreground: com.spotify.music}}
      - {user: let me see the recent apps, phone: {showing: recent apps}}
      - {user: lock my screen now, bot: Locked., phone: {awake: false, lock: pin}}

  - transcript: Directions are stopped from behind another app
    steps:
      - {user: end my navigation, says: no directions running}
      - user: navigate to the airport
      - user: open Spotify
      - {user: end my navigation, says: I closed Maps, phone: {foreground: com.spotify.music}}

  - transcript: A video is started and stopped, and a photo shown
    steps:
      - {user: shoot a quick video, phone: {filming: true}}
      - {user: stop, phone: {filming: false}}
      - {user: show me my newest photo, phone: {foreground: com.google.android.apps.photos}}

  - transcript: A camera that ignores the key is left to the user
    given: {phone: {faults: [no_shutter]}}
    steps:
      - {user: shoot a quick video, says: Press record, actions: [{status: drafted}]}

  - transcript: A lost phone rings behind its lock
    given: {phone: {lock: pin}}
    steps:
      - user: help me find my phone
      - {wait: 2 seconds, phone: {ringing: true}}
      - {user: stop, phone: {ringing: false}}

  - transcript: The speaker needs a call
    steps:
      - {user: switch on the speakerphone, says: no phone call, actions: [{status: failed}]}
      - user: call Mom on speakerphone
      - {user: yes, says: on speaker, phone: {speaker: true}}
      - {user: switch the speakerphone off, phone: {speaker: false}}

  - transcript: A new contact can be called at once
    steps:
      - {user: add Tessa Boyd to my contacts, awaiting: digits}
      - {user: two oh two five five five oh one four seven, says: [Tessa Boyd, 202 555 0147]}
      - {user: call Tessa, says: Call Tessa Boyd}

  - transcript: A new contact is taken back
    steps:
      - {user: "create a contact for Ivo Brandt, 202 555 0163", says: Saved Ivo Brandt}
      - {user: undo, says: Took Ivo Brandt out}
      - {user: call Ivo, says: can't find}

  - transcript: Notifications are cleared only after a yes
    steps:
      - {user: dismiss all of my notifications, awaiting: confirmation}
      - {user: yes, phone: {notifications: []}}

  - transcript: The stopwatch outlasts a restart
    steps:
      - user: get the stopwatch started
      - wait: 90 seconds
      - restart: true
      - {user: pause my stopwatch, says: 1 minute and 30 seconds}
      - wait: 10 minutes
      - {user: reset my stopwatch, says: 1 minute and 30 seconds}
      - user: undo
      - {user: what is my stopwatch on, says: 1 minute and 30 seconds}

  - transcript: Chance keeps to what was asked
    steps:
      - {user: toss a coin for us, actions: [{name: toss_coin}]}
      - {user: throw three eight sided dice, says: which makes}
      - {user: roll fifty dice, says: 1 to 20 dice, actions: [{status: failed}]}
      - {user: choose a random number between 12 and 40, says: From 12 to 40}
      - {user: tell us a good joke, says: calendar}
      - {user: another one, says: alarm clock}

  - transcript: A silenced phone doesn't ring, until it is unmuted
    given: {phone: {android: 15}}
    steps:
      - {user: could you silence my mobile, phone: {volume: 0, settings: {global/mode_ringer: "0"}}}
      - {user: unmute, phone: {volume: 50, settings: {global/mode_ringer: "2"}}}
      - {user: mute the music on my phone, phone: {volume: 0, settings: {global/mode_ringer: "2"}}}

  - transcript: Where adb gets only as far as vibrate, it says so, and the ringer comes back in time
    steps:
      - {user: keep my phone on silent for twenty minutes, says: on vibrate}
      - {user: volume to 30, says: ringer back at}
      - {wait: 21 minutes, phone: {volume: 30, settings: {global/mode_ringer: "2"}}}

  - transcript: Muting a call is about the microphone
    given: {phone: {call: "+12025550101"}}
    steps:
      - {user: mute, says: still be heard, phone: {call_muted: false}}
      - {user: please mute this call, phone: {call_muted: true}}
      - {user: unmute, phone: {call_muted: false}}

  - transcript: The speaker is no app
    steps:
      - user: ring Mom via the speakerphone
      - {user: yes, phone: {speaker: true}}

  - transcript: A second call puts the first on hold, and each is ended by itself
    given: {phone: {call: "+12025550101"}}
    steps:
      - user: call Mom
      - {user: yes, says: on hold, phone: {held: "+12025550101"}}
      - {user: hang up, says: on hold, actions: [{status: done}]}
      - {user: hang up, phone: {call: null, held: null}}

  - transcript: While a second call rings, only the call that was meant is ended
    given: {phone: {call: "+12025550101", incoming: "+12025550103"}}
    steps:
      - {user: hang up now please, says: Mom, awaiting: confirmation}
      - {user: no, phone: {call: "+12025550101", incoming: "+12025550103"}}
      - user: call Sam Lee
      - {user: yes, says: didn't dial, actions: [{status: failed}]}
      - {user: please reject the call, phone: {call: "+12025550101", incoming: null}}
      - {user: please reject the call, actions: [{status: failed}], phone: {call: "+12025550101"}}

  - transcript: A second call is answered, on speaker too
    given: {phone: {call: "+12025550101", incoming: "+12025550103"}}
    steps:
      - {user: answer that call on the loudspeaker, says: on hold, phone: {call: "+12025550103", speaker: true}}

  - transcript: The ringer and the alarm have volumes of their own
    steps:
      - {user: change the alarm volume to 100, says: alarm volume is at 100, phone: {volume: 50}}
      - {user: set my ring volume to 20 percent, says: ringer volume is at 20, phone: {volume: 50}}
      - {user: undo that, says: ringer volume}
