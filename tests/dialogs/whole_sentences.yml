# No word is dropped: each is used, taken back, or named as something that Helpr can't do.
transcripts:
  - transcript: A yes with anything more sends nothing
    steps:
      - user: text Alice the ferry is cancelled
      - {user: yes if it rains, actions: [], awaiting: confirmation}
      - {user: yeah once I've parked, actions: []}
      - {user: "yes darling, one minute", actions: []}
      - {user: yes on Sunday, actions: [], awaiting: time}
      - phone: {sent: []}

  - transcript: A yes that names another number is read back again
    given:
      phone:
        contacts:
          - {name: Dana Fox, numbers: {mobile: +1 202 555 0150, work: +1 202 555 0151}}
    steps:
      - user: ring Dana
      - {user: "yes, her work number", says: (work), actions: [], awaiting: confirmation}
      - {user: "sure, why not", actions: [{name: call, arguments: {contact: {label: work}}}]}
      - user: hang up
      - user: remember that as office line
      - restart: true
      - {user: office line, says: Dana Fox (work)}

  - transcript: Two contacts with one name are asked about
    given:
      phone:
        contacts:
          - {name: Kim Park, numbers: {mobile: +1 202 555 0171}}
          - {name: Kim Park, numbers: {work: +1 202 555 0172}}
    steps:
      - {user: ring Kim Park, says: Which one, awaiting: contact}

  - transcript: A time or a condition that can't be honoured stops the action
    steps:
      - {user: kill the wifi before three, says: before three, actions: []}
      - {user: switch bluetooth off after I've parked, actions: []}
      - {user: how would I switch bluetooth off, actions: []}
      - {user: mute it until the film ends, says: until the film ends, actions: []}
      - phone: {wifi: true, bluetooth: true, dnd: false}

  - transcript: What is to be left alone is left alone
    steps:
      - user: switch off the wifi but leave bluetooth on
      - phone: {wifi: false, bluetooth: true}

  - transcript: A second thought takes the place of the first
    steps:
      - {user: timer for 6 minutes actually 11, actions: [{arguments: {duration: 660}}]}
      - {user: phone Alex no I mean Siobhan, says: Siobhan, never_says: Alex}

  - transcript: Requests need no "and" between them
    given: {phone: {bluetooth: false}}
    steps:
      - user: switch on bluetooth open spotify and navigate to the harbour
        actions: [switch_on, open_app, navigate]

  - transcript: A picture is taken before it is sent
    steps:
      - {user: snap a picture of this and email it to Alice, actions: [take_photo], says: Alice Moreno}

  - transcript: Each of two people gets a read-back
    steps:
      - {user: text Alex and Siobhan the lift is out, says: Alex Chen}
      - {user: yes, says: Siobhan}
      - user: yes
      - phone: {sent: [{text: the lift is out}, {text: the lift is out}]}

  - transcript: A title stays whole
    steps:
      - user: play Take a Picture
        actions: [{name: play_music, arguments: {query: Take a Picture}}]
      - user: remind me at 5 pm to book a cabin for Sunday
        actions: [{arguments: {title: book a cabin for Sunday, time: 2026-03-02T17:00}}]

  - transcript: Words that come late finish the request
    steps:
      - user: wake me at five tomorrow morning
      - {user: thirty five, says: "5:35 AM"}
      - phone: {alarms: [{time: "05:35"}]}
      - user: could you switch off the
      - {user: bluetooth, actions: [switch_off]}

  - transcript: A date is read, or else asked about
    steps:
      - {user: schedule tea on the twenty third at four, says: [4 PM, March 23]}
      - {user: remind me on 19/04 at 10 am to renew the permit, says: April 19}
      - {user: remind me on February 30 at noon to pay, actions: [], awaiting: time}

  - transcript: Cancelling reaches only the latest request
    steps:
      - user: schedule optician tomorrow at noon
      - user: text Mom hello
      - wait: 35 seconds
      - {user: cancel that, actions: []}
      - {user: "no, I said Alice", never_says: optician}
      - phone: {events: [{title: optician}]}

  - transcript: What is removed is named, and can be restored
    steps:
      - user: remind me at 4 pm to water the ferns
      - {user: scrap that, says: water the ferns, phone: {events: []}}
      - user: could you undo that
      - phone: {events: [{title: water the ferns}]}

  - transcript: A new photo is not an old message
    steps:
      - user: text Alice hello
      - {user: take a photo and send it to Mom, says: the photo to Mom, never_says: hello}

  - transcript: A lapsed question that is said again is open again
    steps:
      - user: text Mom hello
      - wait: 40 seconds
      - {user: say that again, awaiting: confirmation}
      - {user: yes, actions: [send_message]}

  - transcript: Politeness changes no command
    steps:
      - user: take a photo
      - {user: could you do that again, actions: [take_photo]}
      - user: text Mom hello
      - {user: you've got the wrong person, awaiting: contact}
      - user: Alice
      - {user: could you change the message, awaiting: message}

  - transcript: An odd answer is no crash
    steps:
      - user: set a reminder
      - {user: pay the last invoice, awaiting: time}
      - user: never mind
      - user: call
      - {user: my other brother, actions: []}

  - transcript: What was forgotten is gone from the conversation
    steps:
      - user: navigate to Walrus Clinic
      - user: forget that
      - {user: take me there, never_says: Walrus, actions: []}

  - transcript: What is meant for another device isn't done on the phone unasked
    steps:
      - {user: make it louder on our soundbar, actions: []}
      - user: never mind
      - {user: skip this one on the Roku, says: on the Roku, actions: []}
      - user: never mind
      - {user: play bossa nova through my stereo, says: through my stereo, actions: []}
      - {user: yes, actions: [{name: play_music, arguments: {query: bossa nova}}]}
      - user: remind me at 8 to put the match on the projector
        actions: [{name: set_reminder, arguments: {title: put the match on the projector}}]

  - transcript: A count is carried out, or named
    given: {phone: {playing: true, track: 5}}
    steps:
      - {user: skip three tracks, actions: [next_track, next_track, next_track]}
      - {user: grab a screenshot twice, actions: [take_screenshot, take_screenshot]}
      - {user: skip forty tracks, actions: [], says: forty}
      - {user: "no"}
      - {user: call Alice twice, says: twice, actions: []}

  - transcript: A second value after "and" is one more, and corrects nothing
    steps:
      - user: remind me to turn the cheeses at 1 pm and at 9 pm
        actions: [set_reminder, set_reminder]
      - user: start a timer for 35 minutes and one for 50
        phone: {timers: [{seconds: 2100}, {seconds: 3000}]}

  - transcript: A title keeps its first and last words
    steps:
      - {user: play Like a Bridge of Sighs, says: Like a Bridge of Sighs}
      - {user: find Quarter Past Ten Bakery on Maps, says: Quarter Past Ten Bakery, actions: [find_place]}

  - transcript: Both of two namesakes get the message, each after a yes
    steps:
      - {user: message both Sams that the hall is locked, says: to Sam Lee}
      - {user: "yes", says: to Sam Okafor}
      - {user: "no"}
      - {user: text Sam the key is with me, awaiting: contact}
      - {user: both of them, says: to Sam Lee}
      - {user: "yes", says: to Sam Okafor}
      - {user: "yes", actions: [send_message]}

  - transcript: The same message for a second person is no part of the first
    steps:
      - user: text Alex the gate is mended and send the same to Alice
        says: Send "the gate is mended" to Alex
      - {user: "yes", says: Send "the gate is mended" to Alice}

  - transcript: A correction that names an earlier entry leaves the latest alone
    steps:
      - user: set a kettle timer for 3 minutes
      - user: set a laundry timer for 50 minutes
      - {user: actually make the kettle one 6, says: kettle timer, actions: [change_timer]}
      - user: schedule physio tomorrow at 10 am
      - user: schedule choir tomorrow at 7 pm
      - {user: sorry make the physio 11, says: physio at 11 AM, actions: [change_event]}

  - transcript: More and less go on from a level that was set
    steps:
      - user: put the volume at 40
      - {user: a tad more, actions: [volume_up]}
      - user: brightness to 80
      - {user: twenty less, phone: {brightness: 60}}
      - {user: set the volume to half of what it was, actions: []}

  - transcript: What is excepted is not what is acted on
    given: {phone: {bluetooth: true}}
    steps:
      - {user: switch off everything but bluetooth, actions: [], phone: {bluetooth: true}}
      - {user: play anything but polka, actions: []}

  - transcript: A name with small words in it stays whole
    steps:
      - {user: navigate to Crate and Barrel, says: Crate and Barrel}
      - {user: play Stand by Me, says: Stand by Me}
      - {user: play Don't Look Back in Anger, says: Don't Look Back in Anger, actions: [play_music]}
      - {user: play Nina Simone on repeat, says: on repeat, actions: []}

  - transcript: A second errand that Helpr couldn't do is more of the reminder
    steps:
      - user: remind me at 6 pm to drive to the allotment and open the greenhouse
        says: "drive to the allotment and open the greenhouse"
        actions: [set_reminder]
      - user: remind me at 11 am to check whether the pool is open on Sunday
        says: 11 AM today

  - transcript: A time to arrive by puts no directions off
    steps:
      - {user: take me to the ferry terminal by 5, actions: [navigate]}

  - transcript: Off and on again does both
    given: {phone: {wifi: true}}
    steps:
      - {user: switch the wifi off and on again, actions: [switch_off, switch_on], phone: {wifi: true}}

  - transcript: A new entry takes the place of no earlier one
    steps:
      - user: put the boiler check in for Thursday at 8 am
      - user: supper with Alice Sunday at seven add that to my calendar
        actions: [add_event]
      - {user: the boiler check is actually Friday, says: boiler check at 8 AM on Friday}
      - {user: my studio is at 8 Dock Street, actions: [remember_fact]}
      - {user: what's on my calendar on Sunday, says: supper}

  - transcript: A whole request is no answer to a question about another
    steps:
      - {user: schedule a massage on Thursday for 45 minutes, awaiting: time}
      - user: put rowing on the calendar on Saturday at 9 am
        actions: [add_event]
        says: rowing for 9 AM on Saturday. Saved.

  - transcript: A second event keeps the day, and a second timer its own length
    steps:
      - user: add pilates tomorrow at 7 am and a tax appointment at 3 pm
        says: 3 PM tomorrow
      - user: set a timer for the noodles for nine minutes
      - {user: and another one for the broccoli for four, says: 4 minutes}
      - {user: what time is it, actions: [tell_time]}

  - transcript: A message goes on after "and we'll"
    steps:
      - user: tell Alice we've docked and we'll call from the guesthouse
        says: we'll call from the guesthouse

  - transcript: A day with only a reminder is not called empty
    steps:
      - user: remind me at 4 pm to descale the urn
      - {user: what's on my calendar today, says: descale the urn}

  - transcript: A request that comes to nothing holds up no other that stands alone
    steps:
      - user: delete my alarms and set one for 8:30 pm
        actions: [{name: cancel_alarm, status: failed}, set_alarm]

  - transcript: But it does hold up one that leans on it
    steps:
      - user: add rice to the shopping list
      - user: swap the quinoa for couscous on the shopping list
        actions: [{name: remove_from_list, status: failed}]

  - transcript: Each of several times and lengths gets its own entry
    steps:
      - user: schedule the osteopath for Wednesday at 9 and Friday at 11
        says: [osteopath for 9 AM on Wednesday, osteopath for 11 AM on Friday]
      - user: set a timer for 4 minutes, another for 9 and another for 12
        actions: [set_timer, set_timer, set_timer]

  - transcript: A free day in the remark is the event's day
    steps:
      - {user: I'm off on Friday so book lunch with Alice at one, says: 1 PM on Friday}

  - transcript: What is ruled out after a "but" is asked about
    steps:
      - {user: "play some Queen, but nothing from the eighties", actions: []}

  - transcript: A misheard weekday is asked about, and an ISO date is no phone number
    steps:
      - {user: remind me on furzday at ten to clean the filter, actions: [], says: Which day}
      - user: cancel
      - {user: add a handover on 2027-03-08 at 2:30 pm, says: "March 8, 2027", never_says: with}

  - transcript: A message keeps its thanks, and a second one is its own
    steps:
      - {user: text Alice thanks a million, says: '"thanks a million"'}
      - user: cancel
      - {user: text Mom good luck and text Alex see you at noon, says: '"good luck" to Mom'}

  - transcript: A wish after an alarm is its reason
    steps:
      - {user: "wake me at six tomorrow, I need to get to the market early", actions: [set_alarm]}

  - transcript: A second event shares the day, and not the guests
    steps:
      - user: add a meeting with Alice tomorrow at 10 am
      - {user: and a fitting at 3 the same day, says: 3 PM tomorrow, never_says: Alice}

  - transcript: Two errands go on the one list that is named
    steps:
      - user: add scan the receipts and renew my permit to my to-do list
        says: renew my permit
        never_says: shopping

  - transcript: A comma parts an hour from the number after it
    steps:
      - {user: "add a viewing on Friday at 2, 41 Mill Street", says: [2 PM on Friday, 41 Mill Street]}

  - transcript: What a place must be is part of the search
    steps:
      - {user: "find a bakery that's open now", actions: [find_place], says: open now}

  - transcript: Words that only stand for a message are not sent
    steps:
      - {user: text Alice the new address, awaiting: message}

  - transcript: A host is where an event is, and no guest
    steps:
      - {user: "add supper at Alex's on Sunday at six", says: "at Alex's", never_says: with}

  - transcript: A repeat without an hour is asked only for that
    steps:
      - {user: remind me to read the meter on the first of every month, says: What time of day}
      - {user: 9 am, actions: [set_reminder]}

  - transcript: A dial that is to go all the way takes no mere step
    steps:
      - {user: "brightness all the way up, it's glaring out here", actions: [set_brightness]}

  - transcript: An apology in the middle of a message is sent
    steps:
      - {user: "tell Mom I can't come on Sunday, sorry, long story", says: "on Sunday, sorry, long story"}

  - transcript: What is to be found out is asked
    steps:
      - {user: text Alice to see if the hall is free, says: '"Is the hall free?"'}

  - transcript: What comes next is another event, and an address goes on the last one
    steps:
      - user: add a lesson with Alex today at 11 am
      - {user: then Alice at half past one, never_says: replaces}
      - {user: the address is 7 Kiln Row, says: [7 Kiln Row, "1:30 PM"]}

  - transcript: A question that names someone is no answer to "who?"
    steps:
      - {user: send a message saying running late, awaiting: contact}
      - {user: when did Alice last ring me, never_says: running late}

  - transcript: A reason to stay put stops the directions
    steps:
      - user: directions to the town hall
      - {user: "oh forget it, Alex is driving me", actions: [stop_navigation]}
