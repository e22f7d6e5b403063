transcripts:
  - transcript: The person and the day carry into each step of a dinner
    steps:
      - user: let's do dinner with Alex on Friday at seven
        says: Would you like to plan a dinner?
        plan: [com.yelp.android, com.google.android.calendar, com.google.android.apps.messaging]
        actions: []
      - user: yes
        says: Yelp shows Luigi's, Saffron and Kiln. Which one, or somewhere else?
        actions: [{name: find_place, app: com.yelp.android}]
      - user: the second
        actions:
          - name: add_event
            arguments: {title: Dinner at Saffron, place: Saffron, contact: Alex Chen, time: "2026-03-06T19:00"}
        says: Send "Dinner at Saffron on Friday at 7 PM?" to Alex Chen
      - {user: next, awaiting: confirmation, actions: []}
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
      - {user: turn the volume up, says: Which one, actions: [volume_up]}
      - wait: 10 minutes
      - {user: skip, says: Alex Chen, awaiting: confirmation, actions: [add_event]}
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
      - {user: Kiln, says: 7 PM on Friday, actions: [add_event]}

  - transcript: A trip waits while the user looks at flights, and takes whole days
    steps:
      - user: plan a trip to Paris
      - {user: yes, says: [flights to Paris, Say "next"], actions: [search]}
      - {user: next, says: hotels in Paris, awaiting: place}
      - {user: we haven't decided, awaiting: time, actions: []}
      - user: April 9th to the 12th
        says: Trip to Paris all day from Thursday, April 9 to Sunday, April 12
        actions: [add_event, {name: set_reminder, arguments: {time: "2026-04-08T18:00"}}]

  - transcript: What is missing is asked once, and every guest gets a read-back
    steps:
      - user: organise a lunch
      - user: yes
      - {user: let's try the copper kettle, awaiting: time}
      - {user: Thursday, says: Who should I invite?}
      - {user: Siobhan and Sam, says: Sam Lee or Sam Okafor, actions: []}
      - user: Okafor
        actions: [{name: add_event, arguments: {contact: Siobhan O'Brien and Sam Okafor}}]
        says: Send "Lunch at the Copper Kettle on Thursday at 12:30 PM?" to Siobhan
      - {user: no, says: to Sam Okafor, actions: []}
      - {user: yes, actions: [{name: send_message, arguments: {contact: {name: Sam Okafor}}}]}

  - transcript: A change at the read-back reaches the event, and stopping leaves it to be undone
    steps:
      - user: plan a dinner with Alice at Forno on Saturday
      - {user: yes, actions: [add_event]}
      - user: sorry, half past eight
        says: '"Dinner at Forno on Saturday at 8:30 PM?"'
        actions: [remove_event, {name: add_event, arguments: {time: "2026-03-07T20:30"}}]
      - {user: bring José along, says: with Alice Moreno and José Álvarez}
      - {user: cancel, says: undo, actions: []}
      - {user: undo, actions: [remove_event]}
      - {user: what's on my calendar on Saturday, never_says: Forno}

  - transcript: Steps are added, moved and dropped, in the offer and with the yes
    steps:
      - user: plan a dinner with Mom on Sunday, and book me a cab
        says: Yelp, then Calendar, then Messages, then Uber
      - {user: send the invitation before the calendar, says: "Yelp, then Messages, then Calendar"}
      - {user: "sure, but lose the calendar", actions: [find_place]}
      - {user: anything else, says: El Patio and Green Fig}
      - {user: green fig sounds nice, awaiting: confirmation, actions: []}
      - {user: yes, actions: [send_message, {name: order_ride, arguments: {place: Green Fig}}]}

  - transcript: A step is gone after it was skipped twice running, and not after once
    steps:
      - user: plan a dinner with Alex at Kiln on Friday without the calendar
      - user: yes
      - {user: yes, actions: [send_message]}
      - {user: plan a dinner with Mom on Sunday, says: "Yelp, then Calendar, then Messages"}
      - user: yes, minus the calendar
      - user: Kiln
      - {user: yes, says: last step}
      - {user: plan a dinner with Alice, says: "Yelp, then Messages"}

  - transcript: A request in between is no place, and a guest without a number still has the event
    steps:
      - user: plan a dinner with Alex and Yolanda on Friday
      - user: yes
      - {user: turn on bluetooth, actions: [switch_on], awaiting: place}
      - wait: 6 minutes
      - {user: purple monkey dishwasher, actions: []}
      - {user: we'll take Kiln, says: I can't find Yolanda, actions: []}
      - {user: skip, says: with Alex Chen and Yolanda, actions: [add_event]}
      - {user: yes, says: I'm not writing to Yolanda, actions: [send_message]}

  - transcript: A plan that needs nothing from the user runs to its end
    steps:
      - user: help me concentrate for ninety minutes
      - user: yes, but no music
        actions: [switch_on, {name: set_timer, arguments: {duration: 5400}}]

  - transcript: Calling a thing off or asking about it is no goal
    steps:
      - {user: let's call the hike off, plan: []}
      - {user: I no longer want to plan a party, plan: []}
      - {user: how do people plan a wedding, plan: []}
      - {user: did we organise a picnic, plan: []}
      - {user: postpone the date night, plan: [], actions: [{name: change_event, status: failed}]}

  - transcript: The user may look, narrow the search or name another place
    steps:
      - user: organise a dinner with Alex on Wednesday at six
      - {user: what does that involve, says: look up restaurants, awaiting: confirmation}
      - user: yes
      - {user: give me a second, says: Take your time, actions: [], awaiting: place}
      - user: someplace with a terrace
        actions: [{name: find_place, arguments: {place: restaurants with a terrace}}]
      - {user: which has the shortest wait, says: can't compare, actions: [], awaiting: place}
      - {user: neither of them, says: Which place?, actions: []}
      - {user: Casa Pepe, says: '"Dinner at Casa Pepe on Wednesday at 6 PM?"'}
      - {user: no the third one, says: '"Dinner at Kiln on Wednesday at 6 PM?"'}

  - transcript: An added reminder follows the event when that is moved
    steps:
      - user: plan a lunch with Alice at Forno on Thursday at one
      - {user: and give me a reminder 20 minutes beforehand, says: set a reminder}
      - user: yes
      - {user: make it Friday, says: Friday at 1 PM}
      - user: yes
        actions: [send_message, {name: set_reminder, arguments: {time: "2026-03-06T12:40"}}]

  - transcript: A trip's days fall in the month that was named
    steps:
      - user: plan a camping trip to Yosemite in July
      - user: yes
      - user: the first
      - {user: from the 10th to the 13th, says: "Friday, July 10 to Monday, July 13"}

  - transcript: A week is no day, and another meal has another hour
    steps:
      - user: plan a dinner with Alice next week near the harbour
      - {user: yes, says: the harbour, actions: [find_place]}
      - {user: Kiln, says: On which day?, actions: []}
      - {user: Wednesday, says: '"Dinner at Kiln on Wednesday, March 11 at 7 PM?"'}
      - {user: let's make it brunch instead, awaiting: time}
      - user: at eleven
        says: '"Brunch at Kiln on Wednesday, March 11 at 11 AM?"'
      - user: yes
      - {user: what's on on March 11, says: Brunch, never_says: Dinner}

  - transcript: A time is no place, and a late change reaches the event as well as the guest
    steps:
      - user: plan a dinner with Alice
      - user: yes
      - {user: Thursday at 6, says: Which one}
      - {user: the second, says: Saffron on Thursday at 6 PM}
      - user: yes
      - user: change it to Saturday
        says: Saffron on Saturday at 6 PM
        actions: [remove_event, add_event]
        awaiting: confirmation

  - transcript: A plan that is called off says what stands
    steps:
      - user: plan a dinner with Alice at Kiln on Thursday
      - user: yes
      - {user: scrap the dinner, says: undo}
      - {user: undo, actions: [remove_event]}
