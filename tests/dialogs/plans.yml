transcripts:
  - transcript: The person and the day carry into each step of a dinner
    steps:
      - user: let's do dinner with Alex on Friday at seven
        says: Would you like to plan a dinner?
        plan: [com.yelp.android, com.google.android.calendar, com.google.android.apps.messaging]
        actions: []
      - {user: yes, actions: [{name: find_place, app: com.yelp.android}]}
      - user: next
        actions: [{name: add_event, arguments: {contact: Alex Chen, time: "2026-03-06T19:00"}}]
      - {user: next, says: Alex Chen, awaiting: message}
      - {user: see you there, awaiting: confirmation, actions: []}
      - {user: use Telegram instead, says: Telegram}
      - {user: yes, says: last step, actions: [{name: send_message, app: org.telegram.messenger}]}
      - {user: next, actions: []}
      - {user: plan a dinner with Alex, says: Telegram}

  - transcript: A no offers the next reading, and then it stops
    steps:
      - user: plan a dinner with Alex
      - {user: no, never_says: "plan a dinner?", actions: []}
      - user: no
      - {user: no, awaiting: null, plan: []}

  - transcript: An app can be swapped before the plan starts, and while it runs
    steps:
      - user: plan a dinner with Alex
      - user: use WhatsApp instead
        plan: [com.yelp.android, com.google.android.calendar, com.whatsapp]
      - user: yes
      - user: use Telegram instead
        plan: [com.yelp.android, com.google.android.calendar, org.telegram.messenger]
        actions: []

  - transcript: A plan waits through other requests, and can be skipped and stopped
    steps:
      - user: plan a dinner with Alex on Friday
      - user: yes
      - {user: turn the volume up, says: Calendar, actions: [volume_up]}
      - wait: 10 minutes
      - {user: skip, says: Alex Chen, awaiting: message, actions: []}
      - {user: stop, plan: [], awaiting: null}
      - {user: next, actions: []}

  - transcript: Outside a plan, next is the next track
    steps:
      - user: play some jazz
      - {user: next, actions: [next_track]}
      - {user: stop, actions: [pause_media]}

  - transcript: An unknown goal gets an offer to be taught
    steps:
      - {user: file my taxes, says: teach, plan: [], actions: []}

  - transcript: One sentence can be several steps
    steps:
      - user: take a photo and send it to Mom
        plan: [com.google.android.GoogleCamera, com.google.android.apps.messaging]
        actions: [take_photo]
        awaiting: confirmation
      - {user: yes, actions: [share_photo]}
      - user: open Maps then set a timer for 5 minutes and turn the volume up
        actions: [open_app, set_timer, volume_up]
      - {user: turn off wifi and bluetooth, phone: {wifi: false, bluetooth: false}}

  - transcript: An "and" inside a name or a message splits nothing
    steps:
      - {user: text Mom salt and pepper, says: '"salt and pepper"', plan: []}
      - {user: tell Sam Lee to buy milk and call the plumber, says: call the plumber, plan: []}
      - {user: email Alex and say that I am off sick, says: off sick, plan: []}
      - {user: set a timer for 2 minutes and 30 seconds, actions: [{arguments: {duration: 150}}]}
      - {user: "remind me to water the plants at 7 p.m. today", actions: [set_reminder]}
      - {user: "it's so quiet, play some tunes", actions: [play_music]}
      - {user: play Simon and Garfunkel, actions: [{arguments: {query: Simon and Garfunkel}}]}

  - transcript: The app chosen for a photo is the one planned for a message
    steps:
      - user: take a photo
      - user: send it to Alex
      - user: no, use WhatsApp
      - user: yes
      - user: let's do dinner with Alex on Friday
        bot: Would you like to plan a dinner? I'd use Yelp, then Calendar, then WhatsApp.

  - transcript: An offer takes a later detail, and loses a step that is skipped
    steps:
      - user: plan a dinner
      - {user: with Alice, awaiting: confirmation}
      - {user: skip Yelp, plan: [com.google.android.calendar, com.google.android.apps.messaging], actions: []}
      - {user: yes, awaiting: time}
      - user: tomorrow at 8
        actions: [{name: add_event, arguments: {contact: Alice Moreno, time: "2026-03-03T20:00"}}]

  - transcript: A failed step stops the plan
    given: {phone: {lock: pin}}
    steps:
      - user: plan a dinner with Alex
      - {user: yes, says: locked, actions: [{name: find_place, status: failed}]}
      - {wait: 31 seconds, says: stopped the plan}
      - {user: next, actions: []}

  - transcript: A plan that names Yelp works on a phone with only Maps
    given: {phone: {apps: [com.google.android.apps.maps]}}
    steps:
      - {user: plan a dinner with Alex, plan: [com.google.android.apps.maps]}
      - {user: yes, actions: [{name: find_place, app: com.google.android.apps.maps}]}

  - transcript: A day without an hour takes the usual hour of a dinner
    steps:
      - user: let's do dinner with Alex on Friday
      - user: yes
      - {user: next, says: 7 PM on Friday, actions: [add_event]}

  - transcript: An event with no usual hour asks for one
    steps:
      - user: plan a trip to Paris on Friday
      - {user: yes, says: flights to Paris}
      - {user: next, says: hotels in Paris}
      - {user: next, says: What time Friday, actions: []}
