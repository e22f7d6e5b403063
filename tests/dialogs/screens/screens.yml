given:
  phone: {recordings: [larder.jsonl], foreground: com.example.larder}

transcripts:
  - transcript: The screen is summed up, and what was read second is the second one
    steps:
      - user: what's on my screen at the moment
        says: [Larder, "Lentil soup, Plum tart and Fish pie"]
      - user: the second one
        actions: [tap]
        phone: {tapped: [Plum tart]}

  - transcript: A control is tapped by label or by meaning, and an absent one not at all
    steps:
      - user: tap the helicopter
        actions: [{name: tap, status: failed}]
        phone: {tapped: []}
      - user: click those three little dots
      - user: press the cogwheel
        phone: {tapped: [More options, Settings]}

  - transcript: A switch is put in a state, not flipped
    steps:
      - user: tap more options and then tap settings
        actions: [tap, tap]
      - user: turn on the toggle beside timers
        says: already on
      - user: enable metric units
        bot: Metric units is on.
        phone: {tapped: [More options, Settings, Metric units]}
      - user: scroll until you see portions
        bot: There's Portions.

  - transcript: A tap that deletes needs a yes each time, and a late one is none
    steps:
      - user: tap more options
      - user: tap delete everything
        awaiting: confirmation
        actions: []
      - user: no
      - user: try again
        awaiting: confirmation
      - wait: 31 seconds
      - user: yes
        phone: {tapped: [More options]}
      - user: hit the delete button
      - user: yes
        phone: {tapped: [More options, Delete everything]}

  - transcript: A label is never a command
    steps:
      - user: tap turn off bluetooth
        actions: [{name: tap, status: failed}]
      - user: type call Mom and turn off bluetooth
        actions: [{name: type_text, arguments: {message: call Mom and turn off bluetooth}}]
        phone: {bluetooth: true, call: null}

  - transcript: What adb can't type is refused before anything is touched
    steps:
      - user: type crème brûlée in the search box
        actions: [{name: type_text, status: failed}]
        says: è
        commands: []

  - transcript: A search is in the app under discussion, until the user leaves it
    steps:
      - user: open larder
      - user: search for parsnips
        actions: [{name: search, app: com.example.larder}]
        commands: [input text parsnips, KEYCODE_ENTER]
      - user: go to the home screen
      - user: search for parsnips
        actions: [{name: search, app: com.android.chrome}]

  - transcript: A task that was spoken once replays after a restart, with another value too
    steps:
      - user: tap more options
      - user: tap settings
      - user: scroll down
      - user: tap portions
      - user: select family
      - user: remember that as set the portions to family
      - restart: true
      - user: set the portions to banquet
      - user: what does the screen say
        says: "Cooking for: Banquet"
      - user: turn off bluetooth and set the portions to family
        actions: [switch_off, open_app, tap, tap, scroll, tap, tap]

  - transcript: A task is learned from the user's finger, and its replay still asks
    steps:
      - user: watch what I do
      - finger: More options
      - finger: Delete everything
      - user: remember that as spring cleaning
      - restart: true
      - user: spring cleaning
        says: Tap Delete everything in Larder?
        phone: {tapped: [More options, Delete everything, More options]}
      - user: yes
        phone: {tapped: [More options, Delete everything, More options, Delete everything]}

  - transcript: A video is started, and the advert above it is passed over
    steps:
      - user: play a video of otters on YouTube
        actions: [{name: play_video, status: done}]
        phone: {playing: true}
      - user: play the third one
        says: otters 3

  - transcript: A note is saved
    steps:
      - user: make a note that the boiler code is on the lid
        actions: [{name: take_note, status: done}]
        phone: {notes: [the boiler code is on the lid]}

  - transcript: A photo goes to the person who was read back
    steps:
      - user: take a photo
      - user: send it to Alex on WhatsApp
      - user: yes
        phone: {sent: [{to: "+1 202 555 0101"}]}

  - transcript: Other chat apps have pickers of their own, and an email is addressed
    steps:
      - user: take a photo
      - user: send it to Alice on Telegram
      - user: yes
      - user: share my last screenshot with Sam Lee on Messages
      - user: yes
      - user: send my last photo to Mom on Gmail
      - user: yes
        phone: {sent: [{to: "+1 202 555 0102"}, {to: "+1 202 555 0105"}, {to: mom@example.com}]}

  - transcript: It doesn't go if the picker shows somebody else
    given:
      phone: {faults: [wrong_chat]}
    steps:
      - user: take a photo
      - user: send it to Alex on WhatsApp
      - user: yes
        actions: [{name: share_photo, status: drafted}]
        phone: {sent: []}

  - transcript: In an app, a label or a direction needs no verb, and other words tap nothing
    steps:
      - user: what's on this page
      - {user: flatbread, phone: {tapped: [Flatbread]}}
      - {user: marmalade wheelbarrow, actions: [{status: failed}], phone: {tapped: [Flatbread]}}
      - user: tap more options and then tap settings
      - {user: make sure timers is off, bot: Timers is off.}
      - {user: is metric units on, bot: Metric units is off., actions: [read_screen]}
      - {user: move down a little, actions: [scroll]}
      - {user: a bit further, actions: [scroll]}

  - transcript: A task's name may say what not to do
    steps:
      - user: tap more options
      - user: remember that as do not show any adverts on the recipe pages
      - restart: true
      - {user: do not show any adverts on the recipe pages, actions: [open_app, tap]}
      - user: tap settings
      - user: remember that as cancel the timer for the soup course
      - restart: true
      - {user: cancel the timer for the soup course, never_says: running timer, says: Larder}

  - transcript: Watching ends when the user says so in any words
    steps:
      - user: watch me
      - finger: Plum tart
      - {user: "okay, I'm finished", actions: [stop_watching]}
