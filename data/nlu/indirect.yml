# Model-written requests that are put as news, or whose values sound like other requests.
version: "3.1"

nlu:
  - intent: change_event
    examples: |
      - the [vet](title) got moved to 5
      - my [massage](title) has been moved to Thursday
      - the [site visit](title) has been pushed to 11
      - [choir](title) got pushed back to half seven
      - they've moved the [inspection](title) to Monday morning
      - they moved my [eye exam](title) to 2:15
      - the [board meeting](title) is now at 4
      - my [physio](title) is now on Wednesday
      - [lunch](title) with [Nora](contact) is at 1 now
      - [drinks](title) with [Felix](contact) is on Saturday now
      - [band practice](title) is at 8 now, not 7
      - [book club](title)'s at eight now
      - the [rehearsal](title)'s been rescheduled for Sunday
      - our [sprint review](title) was rescheduled to Friday at 3
      - the [viewing](title) has changed to 6 pm
      - [tennis](title) has moved to tomorrow
      - my [interview](title) was brought forward to 9
      - the [pickup](title) got switched to Tuesday
      - make [brunch](title) with [Ivy](contact) 11 instead of 10
      - make [supper](title) with [Omar](contact) half past seven instead
      - change [lunch](title) with [Hugo](contact) to Friday, same time
      - change [tea](title) with [Grandma](contact) to Sunday
      - switch [drinks](title) with [Lena](contact) to Thursday
      - move [breakfast](title) with [Raj](contact) to the day after tomorrow
      - change [pilates](title) to Wednesday
      - change the [vet](title) to tomorrow at the same time
      - can I move the [optician](title) to 4
      - could we shift the [retro](title) to 2
      - can we push [lunch](title) to one
      - move tomorrow's [scrum](title) to 10
      - push Friday's [demo](title) to 3
      - make the [planning session](title) end at 4
      - have the [seminar](title) finish at noon instead
      - the [tutorial](title) now runs until 6

  - intent: cancel_event
    examples: |
      - I can't make the [vet](title) on Friday
      - I can't make [choir](title) tonight, take it off my calendar
      - the [viewing](title) is off
      - [football](title) has been cancelled this week
      - [pilates](title) is cancelled tomorrow
      - my [massage](title) got cancelled
      - they called off the [retro](title)
      - the [site visit](title) isn't happening any more
      - I won't be going to [spin class](title) on Thursday, remove it
      - cancel [scrum](title) on Monday and Tuesday
      - cancel the [vet](title) and the [optician](title)
      - delete the [retro](title) and the [demo](title)

  - intent: cancel_reminder
    examples: |
      - I don't want the [vitamins](title) reminder any more
      - I don't need the [bins](title) reminder anymore
      - I no longer need the reminder about the [parcel](title)
      - I don't need reminding about the [rent](title) any more
      - I don't need to be reminded to [walk](title) now
      - no more reminders to [drink water](title)
      - the [invoice](title) reminder can go
      - I've done the [tax return](title) reminder
      - tick off the reminder to [ring the garage](title)
      - the reminder about the [keys](title) is done

  - intent: cancel_alarm
    examples: |
      - I don't want the [gym](title) alarm any more
      - I don't need my 6 am alarm anymore
      - I no longer need the [school](title) alarm
      - no alarms on Sunday
      - no alarm tomorrow please

  - intent: change_alarm
    examples: |
      - take Wednesday off my [gym](title) alarm
      - remove Monday from the [school](title) alarm
      - drop Thursdays from my 7 am alarm
      - add Sunday to my [run](title) alarm
      - add Saturdays to the 8 o'clock alarm
      - make my [school](title) alarm ring on Saturday too
      - move my [gym](title) alarm to 6:15 just for tomorrow
      - rename my 6 am alarm to [swimming](new_title)
      - call the 9 pm alarm [tablets](new_title)
      - label my 5:30 alarm [airport](new_title)
      - change the name of the [school](title) alarm to [college](new_title)

  - intent: set_reminder
    examples: |
      - don't let me forget my [umbrella](title)
      - don't let me forget my [badge](title) tomorrow at 8
      - don't let me forget the [tickets](title)
      - don't let me leave without my [charger](title) at 5
      - make sure I don't forget my [lunchbox](title) in the morning
      - remind me an hour before the concert to [print the tickets](title)
      - remind me twenty minutes before the vet to [find the carrier](title)
      - remind me to [set off](title) half an hour before my interview
      - remind me to [get changed](title) fifteen minutes before football
      - remind me the day before the exam to [pack a pencil](title)
      - remind me ten minutes before the standup
      - remind me five minutes before my next appointment
      - remind me at 3 to [tell Nora the party is on Sunday](title)
      - remind me at noon to [ask Hugo whether Friday works](title)

  - intent: add_event
    examples: |
      - new appointment, [check-up with the nurse](title), June third at ten
      - new event, [follow up on the quote](title), Thursday at 2
      - new calendar entry: [drop off the car](title), Monday at 8 am
      - block out one to three on Friday for [deep work](title)
      - block off nine to twelve tomorrow for [writing](title)
      - hold two to five on Thursday for [interviews](title)
      - book a [call](title) with [Nora](contact) then
      - book a [call](title) with [Hugo](contact) at 4
      - put in a [call](title) with [Lena](contact) for Friday at 10
      - add a meeting on Monday at 3 at the [town hall](place) called [budget talks](title)
      - create an event tomorrow at noon at [Cafe Rosa](place) named [team lunch](title)

  - intent: show_calendar
    examples: |
      - what's going on for us this weekend
      - what have we got going on on Saturday
      - what do I have going on this weekend
      - what's up next
      - what's next today
      - what's coming up next
      - what's next on the agenda
      - is the [vet](title) at 2 or 3
      - is my [interview](title) on Monday or Tuesday
      - did I cancel the [optician](title)
      - is the [retro](title) still on
      - when's my next free slot
      - when do I next have a free hour
      - find me a free half hour tomorrow
      - find a gap on Friday afternoon

  - intent: add_to_list
    examples: |
      - put a [flashlight](item) and [batteries](item) on the [camping](list) list
      - put a [torch](item) on my [hiking](list) list
      - add a [bluetooth speaker](item) to my [wish](list) list
      - put an [alarm clock](item) and a [camera](item) on my [packing](list) list
      - add a [kitchen timer](item) to the [shopping](list) list
      - put a [wifi extender](item) on the [hardware](list) list
      - add a [calendar](item) and [maps](item) to the [travel](list) list
      - put a [night light](item) on the [baby](list) list
      - add [call the vet](item) and [paint the shed](item) to my [to do](list) list
      - add [book a hotel](item) and [text Nora](item) to my [to-do](list) list
      - put [email the landlord](item) and [ring the garage](item) on my [to do](list) list
      - put [message Hugo about the van](item) on the [to do](list) list
      - add [set up the router](item) and [order toner](item) to the [work](list) list
      - put [turn off the water](item) on my [holiday](list) list
      - add [take photos of the flat](item) to the [moving](list) list
      - add [fix the gate](item) to the list
      - add [revise chapter two](item) to the list
      - put [check the tyres](item) and [find the passports](item) on my [to do](list) list
      - add [coffee](item) to my [shopping](list) list
      - add [gym shoes](item) to the [packing](list) list

  - intent: remove_from_list
    examples: |
      - check off [email the landlord](item)
      - check off [call the vet](item)
      - tick off [text Nora](item)
      - tick off [book a hotel](item)
      - cross off [ring the garage](item)
      - cross out [message Hugo](item)
      - check [read the report](item) off
      - mark [send the invoice](item) as done
      - mark [order toner](item) as complete
      - mark [phone the bank](item) done
      - mark [tidy the garage](item) as finished
      - [paint the shed](item) is done, tick it off
      - take off the [napkins](item)
      - take off the [yoghurt](item)
      - take the [onions](item) off
      - take [revise chapter two](item) off my [to do](list) list
      - scratch the [lemons](item)
      - we don't need [flour](item)
      - we don't need [rice](item) any more
      - don't need the [foil](item) anymore
      - I no longer need the [stamps](item)
      - we already have [olive oil](item), take it off
      - I bought everything
      - I've got everything on the list
      - we bought everything on the [shopping](list) list

  - intent: show_list
    examples: |
      - what do I need from the store
      - what do we need from the supermarket
      - what do I have to get at the shops
      - what are we supposed to buy
      - what have I got left to do
      - what do I still need to do
      - did I put my [charger](item) on the [packing](list) list
      - did we add the [candles](item) to the [party](list) list
      - read the entire list
      - read me all of the [shopping](list) list

  - intent: remember_fact
    examples: |
      - my wallet is in the hall drawer
      - my glasses are on the bedside table
      - the passports are in the filing cabinet
      - my bike is locked outside the library
      - I left the car keys in my coat
      - I put the spare bulbs under the sink
      - our tickets are in the top drawer
      - Nora is my aunt and Hugo is my uncle

  - intent: missed_calls
    examples: |
      - did [Nora](contact) call
      - did [Grandpa](contact) ring
      - did [Hugo](contact) phone today
      - did my [sister](contact) call this morning
      - did the [garage](contact) ring back
      - did [Lena](contact) try to call me

  - intent: show_contact
    examples: |
      - how old is [Nora](contact)
      - how old will [Hugo](contact) be
      - what age is my [brother](contact)

  - intent: navigate
    examples: |
      - navigate to my [next meeting](place)
      - directions to my [next appointment](place)
      - take me to my [vet appointment](place)
      - get me to my [three o'clock meeting](place)
      - drive to my [job interview](place)
      - take me to my [piano lesson](place)
      - how do I get to my [next event](place)
      - navigate to the [hospital](place) with [Waze](app)
      - directions to the [stadium](place) using [Waze](app)

  - intent: find_place
    examples: |
      - I need petrol, where's the closest [petrol station](place)

  - intent: play_music
    examples: |
      - put on [The Weekly Show](query) on [Spotify](app)
      - put on [The Archers](query)
      - put on [The Moth](query) podcast on [Spotify](app)
      - put on [This American Life](query) on [Spotify](app)
      - put the [BBC news](query) on
      - put the [morning news](query) on
      - put the [radio](query) on
      - put some [blues](query) on
      - stick [The Cure](query) on
      - put [Radio 4](query) on please

  - intent: search
    examples: |
      - what's the [score in the Lakers game](query)
      - what was the [score of the Arsenal match](query)
      - [who won the game last night](query)
      - [who's winning the cricket](query)
      - what's the [Yankees score](query)
      - [how did the Packers do on Sunday](query)

  - intent: read_notifications
    examples: |
      - anything new on [Instagram](app)
      - any notifications from [Teams](app)
      - what's new on [Discord](app)
      - any alerts from [eBay](app)

  - intent: unsupported/shopping
    examples: |
      - order more printer ink from amazon
      - buy some more dog food on amazon
      - reorder the dishwasher tablets
      - order me a new charger online

  - intent: undo
    examples: |
      - okay now turn it back off
      - okay, now put it back on
      - right, now switch it back on
      - alright now turn that back on

  - intent: cancel
    examples: |
      - no, don't send that, I'll talk to him later
      - no don't send it, I'll think about it
      - don't send it, I've changed my mind
      - no, leave it, I'll wait and see
      - actually don't
      - actually, don't do that

  - intent: out_of_scope
    examples: |
      - okay found them
      - got it, there it is
      - never mind, found my keys
