transcripts:
  - transcript: A thing that is named is changed, and not the latest request
    steps:
      - user: put the boiler inspection in my calendar for Thursday at 10 am
      - user: set a six minute timer for the noodles
      - user: the boiler people phoned, they've switched it to eleven
        actions: [change_event]
        says: boiler inspection at 11 AM
      - {user: give the noodles one more minute, actions: [change_timer], says: 7 minutes}
      - {user: "uh, the inspection thing, push it to Friday", says: 11 AM on Friday}

  - transcript: A timer is known by its name long after the dialog is over
    steps:
      - user: set a two hour timer for the sourdough
      - user: turn the volume up
      - wait: 45 minutes
      - {user: is the sourdough ready yet, actions: [timer_status], says: 1 hour and 15 minutes}

  - transcript: A name in the reason leaves the correction with the latest request
    steps:
      - user: add the podiatrist to my calendar on Friday at 9 am
      - user: set an alarm for 7 am
      - {user: "make it 6:15, the podiatrist is miles away", says: 6:15 AM}
      - {user: when is the podiatrist, says: 9 AM on Friday}

  - transcript: A new request may hold the words of an older one
    steps:
      - user: remind me at 6 pm to ring the bakery
      - {user: navigate to the bakery, actions: [navigate]}

  - transcript: Having done a daily chore ends only that day's reminder
    steps:
      - user: remind me every day at 8 pm to water the seedlings
      - user: turn the volume up
      - {user: I've done the seedlings already, says: 8 PM today}
      - {user: what reminders do I have tomorrow, says: water the seedlings}

  - transcript: The same time is the entry's own
    steps:
      - user: add a site visit on Wednesday at 9:45 am
      - user: add a retro on Wednesday at 4 pm
      - {user: "move the visit to Friday, same time", says: 9:45 AM on Friday}

  - transcript: Changing an alarm instead brings back no deleted event
    steps:
      - user: add a pottery class on Thursday at 6 pm
      - user: set an alarm for 6:20 am
      - user: delete the pottery class
      - {user: make the alarm 6:50 instead, actions: [change_alarm]}
      - {user: what's on Thursday, says: nothing}

  - transcript: After one entry is read out, an order moves it
    steps:
      - user: add a piano tuning on Friday at 2 pm
      - user: turn the volume up
      - user: when is the piano tuning
      - {user: "she can't do that, so make it 4:15", actions: [change_event], says: 4:15 PM}

  - transcript: A weekday stays in the week of what it corrects or moves
    steps:
      - user: book the chimney sweep for next Tuesday at 10 am
      - {user: "no, Thursday", says: "Thursday, March 12"}
      - user: turn the volume up
      - {user: move the chimney sweep to Friday, says: "Friday, March 13"}

  - transcript: Items are known by name too
    steps:
      - user: add crampons and a head torch to my kit list
      - user: turn the volume up
      - {user: replace the crampons with spikes, actions: [remove_from_list, add_to_list]}
      - user: turn the volume down
      - {user: we got the head torch, actions: [remove_from_list]}
      - {user: read my kit list, says: has spikes.}

  - transcript: All timers but one
    steps:
      - user: set a lentil timer for 25 minutes
      - user: set a naan timer for 4 minutes
      - user: set a chai timer for 6 minutes
      - {user: cancel all my timers except the lentil one, actions: [cancel_timer]}
      - {user: how long is left, says: lentil timer has 25 minutes}

  - transcript: A whole request is no answer to a question about a title or an item
    steps:
      - {user: add an event on Friday at 3 pm, awaiting: title}
      - {user: set a timer for nine minutes, actions: [set_timer]}
      - {user: put something on my shopping list, awaiting: item}
      - {user: what's in my calendar on Sunday, actions: [show_calendar]}
      - {user: remind me at 6 pm, awaiting: title}
      - {user: call the roofer, actions: [set_reminder]}

  - transcript: What is stated gives the request after it what it lacks
    steps:
      - user: "I need to renew the parking permit, remind me tomorrow at 9 am"
        says: "9 AM tomorrow: renew the parking permit"

  - transcript: What follows a ban takes its verb
    steps:
      - user: "don't switch off bluetooth, only the wifi"
        phone: {wifi: false, bluetooth: true}

  - transcript: A question at the end of a message is put to its reader
    steps:
      - user: tell Mom the train is late and ask whether she can wait
        says: the train is late. Can you wait?

  - transcript: Words about the sound are not about the reminder before them
    steps:
      - user: remind me at 4 pm to defrost the peas
      - {user: turn it down a bit, actions: [volume_down]}

  - transcript: Calling off one thing takes back no other
    steps:
      - user: remind me at 4 pm to defrost the peas
      - {user: never mind the siesta, actions: []}
      - {user: what reminders do I have, says: defrost the peas}

  - transcript: A question is not the rest of a title
    steps:
      - user: remind me at 4 pm to oil the chain
      - user: what's next then
      - {user: what reminders do I have, says: "oil the chain at 4 PM"}

  - transcript: A second timer shares its verb and its unit
    steps:
      - user: set a timer for the gnocchi for three minutes
      - {user: and the sauce eleven, says: sauce timer for 11 minutes}

  - transcript: An event's name means the event, and not the reminder of it
    steps:
      - user: add a flu jab on Friday at 3 pm
      - user: remind me the day before
      - {user: when is the flu jab, says: 3 PM on Friday}

  - transcript: A reminder names whom it is about
    steps:
      - user: call Alice
      - user: "no"
      - {user: remind me at 6 pm to ring her back, says: ring Alice Moreno back}

  - transcript: An event keeps its company, and a block its hours
    steps:
      - {user: add a workshop on Friday at 10 am with Northgate, says: workshop with Northgate}
      - {user: block off Thursday morning for marking, says: 9 AM on Thursday for 3 hours}

  - transcript: An hour that has passed is not the coming night's
    given: {now: "2026-03-02T17:00"}
    steps:
      - {user: remind me at three to water the ferns, says: 3 PM tomorrow}

  - transcript: An alarm is known by its time
    steps:
      - user: set alarms for 6:10 am and 6:40 am
      - user: turn the volume up
      - {user: scrap the 6:40 one, actions: [cancel_alarm], says: 6:40 AM}

  - transcript: Not going is a reason to offer to cancel
    steps:
      - user: add badminton on Thursday at 7 pm
      - user: turn the volume up
      - {user: we're not going to badminton, actions: [], awaiting: confirmation}
      - {user: "yes", says: I deleted badminton}

  - transcript: More to say is added to the message that was read back
    steps:
      - user: text Alice the van is loaded
      - {user: oh and tell her the gate is unlocked, says: [van is loaded, gate is unlocked]}

  - transcript: A volume at the end of a song is a request of its own
    steps:
      - {user: play some bossa nova at volume 30, actions: [play_music, set_volume]}

  - transcript: A second alarm counts from the first
    steps:
      - {user: set an alarm for 5:50 am and another twenty minutes later, says: 6:10 AM}

  - transcript: A remark that tells of no change changes nothing
    steps:
      - user: add the osteopath on Friday at 3 pm
      - user: remind me at 5 pm to phone the library
      - user: turn the volume up
      - {user: I dread the osteopath, actions: []}
      - {user: the library shuts at half four, actions: []}

  - transcript: The verb of a request is no reminder's name
    steps:
      - user: remind me at 6 pm to move the bins
      - user: add a viewing on Friday at 3 pm
      - {user: move it to 4 pm, says: viewing for 4 PM}

  - transcript: A name inside another thing's is not that thing
    steps:
      - user: add the orthodontist on Friday at 3 pm
      - user: turn the volume up
      - {user: cancel the cab to the orthodontist, actions: [{status: failed}]}
      - user: Gwen cancelled her orthodontist
      - user: I may cancel the orthodontist
      - {user: what's on Friday, says: orthodontist at 3 PM}

  - transcript: A message about an item changes no list
    steps:
      - user: add cheddar to my shopping list
      - user: turn the volume up
      - {user: text Mom buy brie instead of cheddar, actions: [], awaiting: confirmation}

  - transcript: A message about someone else keeps its pronouns
    steps:
      - {user: tell Alex that Pickle chewed his collar, says: Pickle chewed his collar}
      - user: "no"
      - {user: tell Alex I found his collar, says: I found your collar}

  - transcript: A timer is paused by its name, though music plays
    steps:
      - user: set a nine minute ravioli timer
      - user: play some soul
      - {user: pause the ravioli, actions: [pause_timer]}

  - transcript: A message is no title for an event
    steps:
      - {user: add an event on Friday at 3 pm, awaiting: title}
      - {user: text Mom the boiler is fixed, awaiting: confirmation, actions: []}

  - transcript: Part of a long item is asked about
    steps:
      - user: add phone the council renew the permit and post the tax form to my to do list
      - {user: take the permit off my to do list, says: Take all of it off?}
      - {user: "yes", says: Took phone the council}

  - transcript: Other news is no part of the fact before it
    steps:
      - user: remember that the spare key is in the blue pot
      - {user: the vet phoned and they want the cat at nine instead, actions: []}

  - transcript: A name means the event, and not the reminder that was made of it
    steps:
      - user: add a tutorial with Alice tomorrow at 2 pm
      - user: remind me ten minutes before
      - {user: the tutorial has been cancelled, actions: [cancel_event]}

  - transcript: What "is now" on another day is moved, whoever said so
    steps:
      - user: put the roof survey down for Thursday at 10 am
      - {user: "survey's now Friday at 9 am", actions: [change_event]}
      - {user: "Alex says Wednesday instead, move the survey", says: 9 AM on Wednesday}

  - transcript: A word with one more letter is another word
    steps:
      - user: add a plan review tomorrow at 3 pm
      - {user: cancel the plane, never_says: I deleted}

  - transcript: An event's details go to its guests
    steps:
      - user: add brunch with Alex and Alice on Sunday at 11 am at Kiln
      - {user: send them the details, says: ["Brunch: 11 AM on Sunday, at Kiln", Alex Chen]}
      - {user: "yes", says: Alice Moreno}

  - transcript: A change that names another entry leaves the latest one alone
    steps:
      - user: add rowing with Alice on Saturday at 9 am
      - user: add choir practice every Thursday at 6 pm
      - user: remind me at 4 pm to water the ferns
      - {user: "rowing's at eleven now, not nine", says: 11 AM on Saturday, never_says: ferns}
      - user: add string to my shopping list
      - {user: "better make the ferns half past three", says: 3:30 PM, never_says: shopping}
      - {user: no practice this Thursday, actions: [cancel_event]}

  - transcript: News of something unknown moves nothing
    steps:
      - user: remind me at 4 pm to water the ferns
      - {user: "the regatta's at eleven now, not nine", actions: [{name: change_event, status: failed}]}

  - transcript: An item is ticked off, and a list goes on, after other requests
    steps:
      - user: add iron the curtains to my to-do list
      - user: add lentils and soap to my shopping list
      - user: remind me at 5 pm to book a cab
      - {user: "we've got lentils already", actions: [remove_from_list]}
      - user: set a timer for 6 minutes
      - {user: "oh and we're out of vinegar too", says: vinegar to your shopping list}

  - transcript: A reminder that is wanted again keeps its words
    steps:
      - user: remind me in ten minutes to ring the council about the drain
      - user: volume up
      - {user: "council's line is busy, remind me again at 2 pm", says: ring the council about the drain}

  - transcript: A timer is named by the remark that asked for it
    steps:
      - {user: "I'm steeping my tea, set a timer for four minutes", says: tea timer}
      - {user: put the barley on for 25 minutes, says: barley timer}

  - transcript: A remark that something is lacking, or shut, changes no entry
    steps:
      - user: remind me to buy yeast at 5 pm
      - user: add physio on Thursday at 3 pm
      - {user: "there's no yeast in the cupboard", never_says: I deleted}
      - {user: "are you sure there's no physio on Thursday?", never_says: I deleted}
      - {user: the physio is shut on Fridays, never_says: "It's now"}
      - {user: "I got the yeast, no need to remind me again at six", never_says: Setting a reminder}

  - transcript: Two changes in a breath both hold
    steps:
      - user: add pilates on Friday at 7 pm
      - user: move it to Saturday and make it 8 pm
      - {user: when is pilates, says: 8 PM on Saturday}

  - transcript: Whoever an entry is with is "her" once it was moved
    steps:
      - user: schedule a review with Alice tomorrow at 2 pm
      - user: text Mom the parcel came
      - user: "yes"
      - user: move the review to 4
      - {user: tell her it's later now, says: Alice Moreno}

  - transcript: What one isn't going to is what "it" means
    steps:
      - user: add a spin class tomorrow at 1 pm
      - user: set an alarm for 8 pm
      - user: what alarms do I have
      - {user: "not going to spin class, delete it", never_says: turned off}

  - transcript: A day that is said, or pointed at, is the one that counts
    steps:
      - user: add a quiz on Thursday at 7 pm
      - {user: "I need to post the forms tomorrow, remind me around ten", says: 10 AM tomorrow}
      - user: add a ferry on Friday at 7 am
      - {user: wake me at five that day, never_says: tomorrow}
      - user: "the lease is due on the 20th, remind me every month"
      - {user: 9 am, says: March 20}

  - transcript: An event that runs till another hour keeps its start
    steps:
      - user: add a workshop on Saturday from 10 to 2
      - {user: the workshop runs till 3, says: [10 AM, 5 hours]}

  - transcript: Each thing that has run out goes on the list, also after it was read
    steps:
      - {user: "we're out of rice, tea and um those oat crackers, put them on the list", says: crackers}
      - user: what's on the shopping list
      - {user: add jam too, actions: [add_to_list]}
