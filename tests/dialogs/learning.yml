transcripts:
  - transcript: One correction is enough, after a restart too, and it can say why
    steps:
      - user: text Alex I am outside
      - user: use WhatsApp
      - user: yes
      - restart: true
      - {user: let Alex know that the film starts at nine, says: WhatsApp}
      - {user: why WhatsApp, says: you corrected me}

  - transcript: A named app wins over what was learned
    steps:
      - user: text Alex I am outside
      - user: use WhatsApp
      - user: yes
      - {user: message Alex on Telegram saying hello, says: Telegram}
      - {user: why, says: You asked for Telegram}

  - transcript: A routine replays its steps, until it is forgotten
    steps:
      - user: open Gmail
      - wait: 4 minutes
      - user: turn on do not disturb
      - user: set a timer for 25 minutes
      - user: play lo-fi beats
      - {user: remember that as pomodoro mode, says: pomodoro mode, never_says: Gmail}
      - restart: true
      - {user: what routines do I have, says: pomodoro mode}
      - user: pomodoro mode
        actions:
          - {name: switch_on, arguments: {setting: dnd}}
          - {name: set_timer, arguments: {duration: 1500}}
          - {name: play_music, arguments: {query: lo-fi beats}}
      - {user: forget my pomodoro mode routine, says: Forgetting}
      - {user: what routines do I have, never_says: pomodoro}

  - transcript: It asks for a routine's name, and "forget that" takes it back
    steps:
      - {user: remember that, says: nothing to remember}
      - user: open Maps
      - {user: remember that, awaiting: routine}
      - {user: morning drive, says: morning drive}
      - {user: forget that, says: Forgetting morning drive}
      - {user: what routines do I have, never_says: morning drive}

  - transcript: After a few days it suggests the usual next app, and opens it only on a yes
    steps:
      - user: open Maps then open Spotify
      - wait: 1 day
      - user: open Maps then open Spotify
      - wait: 1 day
      - user: open Maps then open Spotify
      - wait: 1 day
      - {user: open Maps, says: usually open Spotify, actions: [open_app], awaiting: confirmation}
      - {user: yes, phone: {foreground: com.spotify.music}}

  - transcript: A routine can't take a word that the dialog needs
    steps:
      - user: open Maps
      - user: remember that
      - {user: next, says: something else, awaiting: routine}

  - transcript: Asking to forget all routines forgets nothing else
    steps:
      - user: open Maps
      - user: remember that as morning drive
      - {user: forget all my routines, says: [one at a time, morning drive], never_says: Forgetting}

  - transcript: Asked about an app that it passed over, it explains the one it picked
    steps:
      - user: text Alex hello
      - {user: why not Telegram, says: [haven't picked Telegram, Messages is the usual app]}

  - transcript: A routine asks again for a time that was on a later day
    steps:
      - user: schedule a dentist visit on Friday at 2 pm
      - user: remember that as checkup
      - {user: checkup, awaiting: time, actions: []}
