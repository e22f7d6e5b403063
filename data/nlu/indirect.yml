# Model-written requests that are put as news, or whose values sound like other requests.
version: "3.1"

nlu:
  - intent: change_event
    examples: |
      - they've pushed my [scan](title) to Thursday at ten, update the calendar
      - they moved [the hearing](title) to Friday at nine, change it in my calendar
      - make [choir](title) every other week
      - make [pilates](title) weekly
      - make the [retro](title) repeat every month
      - make the [viewing](title) half an hour
      - make the [vet](title) 45 minutes
      - change the [retro](title)'s location to [the annex](place)
      - change the location of the [viewing](title) to [Elm Road](place)
      - move [scrum](title) on Mondays to 11
      - move [choir](title) to 8 from next month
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
      - clear Thursday except the [board meeting](title)
      - clear Monday apart from the [school run](title)
      - clear today but keep the [physio](title)
      - clear my afternoon except for the [interview](title)
      - clear Friday morning except the [standup](title)
      - clear out Wednesday
      - clear the rest of today
      - cancel the [pasta](title) one
      - cancel the [laundry](title) one
      - get rid of the [yoga](title) one
      - delete the [physio](title) one
      - scrap the [tea](title) one
      - ugh, delete the [revision](title) one
      - there's no [choir](title) on Thursday
      - there is no [scrum](title) tomorrow or Friday
      - no [pilates](title) next week
      - end [choir](title) after May
      - stop [pilates](title) after next week
      - skip [scrum](title) on Monday and Wednesday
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
      - no [vitamins](title) reminder tonight
      - skip the [bins](title) reminder this week
      - skip tomorrow's [tablets](title) reminder
      - stop the [drops](title) reminder after Sunday
      - you don't need to remind me about the [vet](title) any more
      - no need to remind me to [call the garage](title) now
      - you don't have to remind me about the [parcel](title) anymore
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
      - just for tomorrow I need to be up at five instead
      - tomorrow only, wake me at half six instead
      - for Friday only I have to get up at seven instead
      - make the [school](title) alarm go off on Sunday too
      - have my [run](title) alarm go off on Fridays as well
      - my [school](title) alarm shouldn't ring on Wednesdays
      - I don't want the [run](title) alarm to ring on Sundays
      - set my [swim](title) alarm to Tuesdays and Fridays
      - set the [school](title) alarm to weekdays only
      - take Thursday off the [run](title) alarm
      - call my 6:30 alarm [bus](new_title)
      - name the 8 am alarm [meds](new_title)
      - sorry, that alarm should have been 7 pm
      - that alarm was meant to be for eight
      - the alarm should be at half six, not six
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
      - in four hours remind me [I can have more painkillers](title)
      - and in two hours remind me [I need to move the car](title)
      - and at nine remind me [I have to lock up](title)
      - remind me at noon [I can pick up the prescription](title)
      - remind me in an hour [I can take the next one](title)
      - remind me on the last day of every month to [put the rent aside](title)
      - remind me on the fifth of each month to [put savings away](title)
      - remind me every Sunday to [put the recycling out](title)
      - remind me every month to [add salt to the softener](title)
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
      - put down [the dentist](title) again for the twelfth at three
      - put [yoga](title) down again for next Monday at six
      - book [the barber](title) in again on the 20th at ten
      - pencil in [tutoring](title) again for Thursday at four
      - add [maths homework due](title) on Friday
      - put in [stats assignment due](title) Monday at noon
      - add [history essay due](title) next Wednesday at midnight
      - add [physio](title) on Monday at 4 with a reminder 20 minutes before
      - put the [MOT](title) in for Friday at 9 with a reminder the day before
      - schedule a [one to one](title) tomorrow at 11 with a ten minute reminder
      - book [tennis](title) on Sunday at 10 with an alert an hour before
      - add [a trip to Lisbon](title) for four days starting Thursday
      - put [a visit to Grandma](title) in for two days from Saturday
      - block out all of Tuesday for [the move](title)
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
      - what's Friday look like
      - what does tomorrow look like
      - how's Monday looking
      - what's today look like
      - how does the weekend look
      - what's next week look like
      - so what's happening on Sunday
      - what's happening next week
      - what's happening at the weekend
      - what have we got happening this weekend
      - wait when's my [history final](title)
      - hang on when is my [bio quiz](title)
      - when is my [physics midterm](title)
      - where's that
      - what's happening for me today
      - what have I got happening tomorrow
      - what's happening on Thursday
      - what's going on this afternoon
      - what's going on on Saturday
      - what have we got going on tomorrow
      - talk me through tomorrow
      - walk me through my day
      - take me through my morning
      - give me a rundown of today
      - what's my first lecture tomorrow
      - when's my last class on Friday
      - what have I got before lunch
      - anything on after lunch
      - what've I got after dinner
      - what do I have after work
      - what've I got this evening
      - when do I finish today
      - what time do I get off tonight
      - what time am I done tomorrow
      - when do I knock off on Friday
      - and where's it being played
      - where is [the match](title) being played
      - what time is my [train](title)
      - what time is my [interview](title) tomorrow
      - what time's my [flight to Lisbon](title)
      - what time is the [parents' evening](title)
      - what time is my [massage](title) on Friday
      - what time does my [class](title) start
      - what time is [dinner](title) with [Nora](contact)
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
      - put [Wonderwall](item) on my [songs to practise](list) list
      - add [Heat](item) to my [films to see](list) list
      - put [a flashlight](item) and [rope](item) on the [hiking](list) list
      - start a [garden centre](list) list
      - start a [pet store](list) list
      - start a [camping](list) list for me
      - can you start a [Costco](list) list
      - let's start a [birthday present](list) list
      - begin a [home depot](list) list
      - start me a [drug store](list) list
      - set up a [school supplies](list) list
      - I want to start a [movies to watch](list) list
      - put [Dune](item) on my [movies to watch](list) list
      - add [Lisbon](item) to my [places to visit](list) list
      - add [Beloved](item) to the [things to read](list) list
      - stick [call the roofer](item) on my [to dos](list)
      - actually move them to the [hardware](list) list
      - move it to my [weekend](list) list
      - move those over to the [party](list) list
      - I need to buy [printer ink](item)
      - we need to buy [bin bags](item)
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
      - Pete picked up [limes](item) so take them off the list
      - my sister bought [flour](item) so we don't need it on the list now
      - Joan dropped off [eggs](item), so they can come off the list
      - Ravi got [batteries](item) so I don't need those on the list any longer
      - I finished [the tax return](item)
      - I've finished [mowing the lawn](item), that's off the list
      - I'm done with [the ironing](item), tick it off
      - got the lot, wipe the list
      - bought it all, you can empty it
      - that's everything bought, clear the list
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
      - go through my [to dos](list)
      - what are my [to dos](list)
      - tell me my [to dos](list)
      - let me hear the [to dos](list)
      - what have I still got to get done
      - what else do I have to get done
      - what needs doing today
      - what have we got to pick up at the shops
      - what am I getting from the supermarket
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
      - Dana's my manager
      - Rafael's my cousin by the way
      - Grandma lives at 19 Orchard Way
      - my brother lives on Canal Street
      - Tessa lives at 220 Hill Road
      - call me jules
      - you can call me cap
      - I call Margaret Peggy
      - i call robert bobby
      - my favourite singer is Joni Mitchell
      - my favorite restaurant is the Olive Tree
      - remember Noor likes peonies
      - remember Ben hates mushrooms
      - remember Ivy takes oat milk
      - don't forget the recycling goes out on Fridays
      - I moved the spare key to the shed
      - we moved the toolbox to the garage
      - I've put the fairy lights in the loft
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
      - do I have an email for [Nadia](contact)
      - have I got an email address for [Colin](contact)
      - do I have a number for [the vet](contact)
      - have I got an address for [Uncle Ray](contact)
      - what's his email
      - and what's her email
      - what is their email address
      - what's his address
      - read me his number
      - how old is [Nora](contact)
      - how old will [Hugo](contact) be
      - what age is my [brother](contact)

  - intent: navigate
    examples: |
      - get me to [the gym](place)
      - get me to [school](place)
      - get us to [the airport](place)
      - take me to [Salem](place) and avoid tolls
      - directions to [the coast](place), no motorways
      - get me to [Bath](place) but stay off the highway
      - navigate to [Dover](place) avoiding toll roads
      - walking directions to the [cathedral](place)
      - give me cycling directions to [Riverside Park](place)
      - I have to get to [40 Queen Street](place) on my bike
      - directions to the [town hall](place) on foot
      - navigate to the [museum](place) by public transport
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
      - show me where [Grand Central](place) is
      - just show me where the [town hall](place) is
      - I need petrol, where's the closest [petrol station](place)

  - intent: play_music
    examples: |
      - [Radiohead](query) on [Spotify](app)
      - [Fleet Foxes](query) on [YouTube Music](app)
      - [Tinariwen](query) on [Spotify](app) please
      - some [bossa nova](query) on [Deezer](app)
      - [Kind of Blue](query) on [Spotify](app)
      - play the [Daily](query) podcast
      - put on the [Moth](query) podcast
      - play the [Today](query) programme
      - play the [News Quiz](query) podcast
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
      - has anything arrived since last night
      - anything turn up on my phone overnight
      - what came in during the night
      - did anything come through this morning
      - have I got any alerts
      - have I had any notifications today
      - anything new in [Discord](app)
      - is there anything new on [Instagram](app)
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
      - okay now back off
      - right, back on please
      - that's too far
      - no, too much
      - whoa that's too much, put it back
      - well, reverse that
      - no wait, I do want that
      - hang on, I still want it
      - my mistake, I haven't got those yet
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
      - I hate it when people ring me at dinner
      - I love it when she texts first
      - it annoys me when he calls on speaker
      - I can't stand it when people send voice messages
      - sorry, I was saying yes to the driver
      - sorry, I was answering my son
      - okay found them
      - got it, there it is
      - never mind, found my keys

  - intent: send_message
    examples: |
      - thank [Priya](contact) for [the lovely card](message)
      - please thank [my aunt](contact) for [the jumper](message)
      - can you thank [Owen](contact) for [driving us home](message)
      - thank [Dad](contact) for [fixing the gate](message) on [WhatsApp](app)
      - apologise to [Nina](contact) for [being late](message)
      - apologize to [Greg](contact) for [the noise last night](message)
      - could you apologize to [my sister](contact) for [forgetting her birthday](message)
      - congratulate [Tariq](contact) on [his new job](message)
      - congratulate [Bea](contact) on [the baby](message)
      - find out from [Hana](contact) if [she needs a lift](message)
      - can you find out from [Leo](contact) whether [he's eaten](message)
      - check with [Ruth](contact) if [the dog has been out](message)
      - check with [my brother](contact) whether [he still wants the tickets](message)
      - find out from [Kofi](contact) [when he finishes work](message)

  - intent: wrong_person
    examples: |
      - yes but to the other one
      - yeah, but the other Dave
      - yes, but the other Chris
      - okay but send it to the other Anna
      - it's for the other Mike
      - to the other Kate
      - right message, wrong Tom

  - intent: recall_fact
    examples: |
      - where are the snow boots
      - where are the summer clothes
      - where's the rain cover
      - what can't Ben eat
      - what's my seat
      - what's my pin
      - what do you know about Noor
      - what's my tyre pressure
      - padlock combination?
      - what is Ben allergic to
      - is Marco my cousin

  - intent: take_note
    examples: |
      - take a note, [the estimate was 300 plus parts](message)
      - note, [the doctor said two a day with food](message)
      - quick note [the new guy is called Piet](message)
      - quick note, [ask about the parking permit](message)
      - [the electrician charges ninety an hour](message), write that down
      - [the frame is forty by sixty](message) write that down
      - [their gate opens from the left](message), note that down
      - [he prefers mornings](message) make a note of that
      - save another note saying [the sauce wants more salt](message)

  - intent: negated
    examples: |
      - I already turned the torch off
      - I've already set the timer
      - I already called her
      - we already texted him
      - stop turning it up
      - quit changing the brightness
      - stop switching the wifi on
      - don't, and I mean it, don't send anything to Kim
      - I repeat, do not call Paul
      - I was going to ring Dad but it's too late
      - I was about to text Jo, but never mind
      - I wasn't talking to you, I was asking Ben to call his mum

  - intent: how_to
    examples: |
      - would airplane mode turn off my alarm
      - will do not disturb silence my timer
      - does battery saver turn off bluetooth
      - would muting stop the alarm ringing
      - will dark mode save battery
      - does turning off wifi stop messages
      - is it too late to ring Gran
      - is it too early to call the office
      - can you send on Signal or only by text
      - are you able to use Telegram or just WhatsApp

  - intent: unsupported/phone_setting
    examples: |
      - let Dad's calls through
      - but let calls from my wife through
      - allow calls from favourites

  - intent: unsupported/live_location
    examples: |
      - send the directions to [Amy](contact)
      - share the route with [Dad](contact)
      - send [Lena](contact) the route
      - text these directions to [Omar](contact)

  - intent: show_route
    examples: |
      - would it be quicker to walk or cycle to [the market](place)
      - is it faster to drive or take the bus to [campus](place)
      - how far away is the [coast](place)
      - how far away is the nearest [hospital](place)
      - show me the way to [Trenton](place) but don't start navigating
      - show me where [Harlow](place) is, don't start the directions
      - just show the route to [the marina](place), no navigation

  - intent: resume_media
    examples: |
      - okay you can unpause it now
      - unpause now
      - pick my podcast up where I left off
      - carry on with my audiobook from where I stopped
      - pick up the episode where I left it

  - intent: previous_track
    examples: |
      - no go back, I was enjoying that one
      - no go back, I liked that song
      - wait, go back, that one was good
      - oh go back I love that one

  - intent: answer_question
    examples: |
      - how tall is Kilimanjaro
      - how high is Snowdon
      - how deep is Loch Ness
      - how long is the Danube

  - intent: tell_time
    examples: |
      - how far ahead of us is [Seoul](place)
      - how many hours behind is [Denver](place)
      - how far behind is [Lima](place) time

  - intent: repeat
    examples: |
      - did you say Maria
      - sorry, who did you say
      - who is that going to
      - is that going by text or on WhatsApp
      - read it to me once more first
      - what does it say again

  - intent: change_timer
    examples: |
      - rename the timer to [rice](new_title)
      - call the ten minute timer [tea](new_title)
      - name that timer [laundry](new_title)
      - knock three minutes off it
      - knock a minute off the timer
      - shave five minutes off it
      - give the [pasta](title) another two minutes
      - okay let the timer run again

  - intent: volume_up
    examples: |
      - turn up the ringer
      - turn the ringtone up
      - ringer louder
      - make the ringer louder, I keep missing calls
      - put the ringer up a bit
      - raise the ring volume
      - make my alarm louder
      - turn the alarm volume up

  - intent: volume_down
    examples: |
      - turn the ringer down
      - turn down my ringtone
      - ringer a bit quieter
      - lower the ringer
      - bring the ringer volume down
      - make the alarm quieter
      - turn down the alarm volume

  - intent: set_volume
    examples: |
      - set the ringer to 70 percent
      - ringer volume at half
      - put the alarm volume on 80

  - intent: weather
    examples: |
      - I'd like to hear the weather
      - I want to hear the forecast
      - let me hear what the weather is doing

  - intent: hang_up
    examples: |
      - decline that
      - decline it
      - reject that one
      - decline the second call
      - ignore the other caller

  - intent: answer_call
    examples: |
      - answer it with the speaker on
      - answer that hands free
      - answer the other call
      - take the second call
      - put them on hold and answer this one

  - intent: mute
    examples: |
      - make my phone quiet
      - keep the phone quiet
      - I don't want my phone to make any noise
      - mute my microphone
      - mute me
      - put myself on mute

  - intent: unmute
    examples: |
      - unmute my mic
      - unmute the call
      - take me off mute

  - intent: unsupported/playlist
    examples: |
      - put this song on repeat
      - put it on shuffle
      - loop this track

  - intent: set_alarm
    examples: |
      - wake me an hour before my first class
      - get me up ninety minutes before my first thing tomorrow
      - tomorrow get me up an hour before my first appointment
      - set an alarm for three hours before my train

  - intent: show_reminders
    examples: |
      - anything I have to remember on Friday
      - is there something I'm meant to remember today
      - what do I need to remember this week
      - what was I supposed to remember this evening
      - what mustn't I forget tomorrow

  - intent: set_timer
    examples: |
      - let me know when it's been ten minutes
      - tell me once it's been half an hour
      - say when it's been twenty five minutes
      - give me a shout when five minutes have gone by
      - tell me when an hour's up
      - the bread needs thirty five minutes
      - the potatoes need twenty minutes
      - this needs to simmer for a quarter of an hour
      - the dough has to rest for an hour
      - the pie needs to bake for 45 minutes

  - intent: add_contact
    examples: |
      - save a new contact, [Rosalind](title), [four one five, five five five, oh one two two](digits)
      - new contact, [Tobias](title), [three oh three, five five five, zero one six seven](digits)
      - add a contact, [Mirela](title), [six one seven five five five oh one four four](digits)
      - create a contact, [Gus](title), [555 0190](digits)

  - intent: switch_on
    examples: |
      - don't let anybody [disturb]{"entity": "setting", "value": "dnd"} me
      - make sure nobody can [disturb]{"entity": "setting", "value": "dnd"} me
      - don't let people [bother]{"entity": "setting", "value": "dnd"} me
      - I don't want anyone to [disturb]{"entity": "setting", "value": "dnd"} me for a while
      - [no calls]{"entity": "setting", "value": "dnd"} for a bit
      - [hold my calls]{"entity": "setting", "value": "dnd"}
      - [no calls or texts]{"entity": "setting", "value": "dnd"} right now

  - intent: calculate
    examples: |
      - how long till midday
      - how long until six o'clock
      - how long is it until 4:30

  - intent: call
    examples: |
      - place a call to [Gwen](contact)
      - place a call to my [brother](contact)
      - could you place a call to [Hassan Ali](contact)
      - please place a call to [Rita](contact) when I get to the station
      - make a call to [Imogen](contact) once I'm home
      - put a call through to [Lars](contact) when I leave the office
      - ring [Petra](contact) when I reach the bridge
      - phone [Dmitri](contact) as soon as I park

  - intent: unsupported/smart_home
    examples: |
      - put the desk lamp on
      - put the hall light on
      - can you put the bedside lamp on
      - pop the floor lamp on
      - put the porch lights off
      - stick the table lamp on

  - intent: tell_date
    examples: |
      - what's the date in [Auckland](place)
      - what date is it in [Seoul](place)
      - what's today's date in [Samoa](place)
      - what is the date over in [Anchorage](place)
      - tell me the date in [Manila](place)
      - what day is it in [Fiji](place)
      - what's the date right now in [Lima](place)
      - which day is it in [New Zealand](place)

  - intent: timer_status
    examples: |
      - how long's the [rice](title) got
      - how long have the [eggs](title) got left
      - how much longer has the [chicken](title) got
      - how's the [pizza](title) doing
      - how long left on the [potatoes](title)

  - intent: pause_media
    examples: |
      - that's enough of that song
      - enough music for now thanks
