# Model-written sentences that state an engagement, or come back to something made earlier.
# Where they say "my event" or "my timer", a user says its name: see nlu/commands/mentions.py.
version: "3.1"

nlu:
  - intent: add_event
    examples: |
      - I have [choir practice](title) every Thursday at 7
      - I've got [a physics test](title) on Tuesday at 10
      - I have [book club](title) on the 9th at half six
      - we have [parents evening](title) next Monday at five
      - I've got [the optician](title) on Friday at quarter past nine
      - I have [a driving lesson](title) Saturday at 11 am
      - I've got [a job interview](title) Wednesday at 2
      - we've got [a dinner party](title) on Saturday at eight
      - I have [a revision session](title) every Monday at 4 pm
      - I have [a biology exam](title) on the 21st at nine
      - Mia has [a recital](title) on Sunday at three
      - Ben has [football training](title) Tuesday at six
      - Leo has [a sleepover](title) next Friday at 7
      - the kids have [a school play](title) Thursday at 2
      - I've got [the chiropodist](title) next Thursday at ten
      - I have [a team workout](title) every Friday at 7 am
      - I'm [working](title) Sunday from 9 to 5, put that in my calendar
      - I'm [volunteering](title) on Friday from 1 to 4 add that to the calendar
      - I'm [teaching](title) Monday from 8 to 2 put it in my diary
      - add [late shift](title) Thursday from 3 to 11 to my calendar
      - add [rehearsal](title) Sunday from 2 to 5 to the calendar
      - put a [call](title) with [Dev](contact) at ten
      - put in a [call](title) with [Ruth Hale](contact) tomorrow at four
      - book a [call](title) with [Ian](contact) at half two
      - my sister is taking me to [the theatre](title) on Saturday at seven
      - Rob is driving me to [the clinic](title) on Monday at 9
      - [pilates](title) with [Nora](contact) Saturday at 9
      - [squash](title) with [Ed](contact) thursday at 6
      - [brunch](title) with [Kim](contact) sunday at 11
      - add my [bus to Leeds](title) on Monday at 7:40
      - put my [ferry to Calais](title) in for the 6th at noon
      - add the [drive to Austin](title) on Saturday at 6 am
      - add my [train to York](title) tomorrow at 9:15
      - schedule my [trip to Denver](title) for Thursday at 5
  - intent: change_event
    examples: |
      - my event got moved to 4:45
      - my event has been moved to Thursday
      - my event was pushed back to half past three
      - my event got rescheduled to the 22nd
      - my event has been brought forward to nine
      - my event is at five not four
      - my event is on Tuesday now
      - my event is actually Monday
      - my event is at 6 instead
      - my event called and they've put it back to two
      - my event is running an hour late
      - my event is delayed by half an hour
      - can we do my event at ten instead
      - let's do my event on Wednesday instead
      - change my event to the 7:15
      - make my event two hours instead
      - make my event half an hour longer
      - the [recital](title) got moved to 6:15
      - the [viewing](title) has been pushed to Saturday
      - my [MOT](title) was rescheduled to the 8th
  - intent: cancel_event
    examples: |
      - let's drop my event
      - let's scrap my event, half of them are away
      - my event is off
      - my event got cancelled
      - my event cancelled so take it off
      - my event isn't happening any more
      - I'm not going to my event after all
      - let's drop the [retro](title)
  - intent: show_calendar
    examples: |
      - is my event Monday or Tuesday
      - what time is my event coming
      - when do I leave for my event
      - what's on March 3rd
      - what's left for today
      - what else is left this afternoon
      - what was I supposed to do on Friday
      - what was it I had on Sunday
      - what's on the 14th
      - whats on february 9th
      - what's on for June 2nd
  - intent: change_reminder
    examples: |
      - my reminder is Friday, not Thursday
      - my reminder is tomorrow not today, change it
      - my reminder should be at seven
      - I'll do my reminder tonight at nine, so change it
      - can we do my reminder on Sunday instead
      - make my reminder half past four
  - intent: cancel_reminder
    examples: |
      - never mind about my reminder, it's sorted
      - forget about my reminder I've done it
      - I did my reminder already
      - I already took my reminder
      - I've done my reminder
      - mark my reminder as done
      - I don't need my reminder any more
  - intent: change_alarm
    examples: |
      - I'd like a lie in so make that alarm nine
      - make that alarm 6:15
      - make this alarm half past eight
      - I need to be up earlier make that alarm five
      - make my alarm 8:10
  - intent: timer_status
    examples: |
      - are my timer done yet
      - is my timer ready
      - when will my timer be done
      - when is my timer ready
      - how much of my timer is left
      - how long has my timer got
      - how long till my timer is done
      - how much longer for my timer
  - intent: change_timer
    examples: |
      - give my timer three more minutes
      - my timer needs another five minutes
      - my timer need four more minutes
      - leave my timer in for ten more minutes
  - intent: cancel_timer
    examples: |
      - my timer is done, you can stop it
      - never mind my timer
      - I took my timer out already
  - intent: add_to_list
    examples: |
      - I need [rice](item), [lentils](item) and [olive oil](item) from the shop
      - we need [bin bags](item) and [foil](item) from the supermarket
      - I need [baking powder](item), [oats](item), and [raisins](item) from the store
      - need [nappies](item) and [wipes](item) from the pharmacy
      - start a [camping](list) list with [tent pegs](item), [a torch](item) and [bug spray](item)
      - make a [party](list) list with [balloons](item), [paper plates](item) and [ice cubes](item)
      - start an [art supplies](list) list with [brushes](item), [card](item) and [masking tape](item)
      - make a [gardening](list) list
      - make a [repairs](list) list
      - make me a [reading](list) list
      - make a [chores](list) list
  - intent: hang_up
    examples: |
      - bye now, hang up
      - okay bye hang up
      - see you, end the call
  - intent: remove_from_list
    examples: |
      - clear the [events](list) list
      - empty my [meeting](list) list
  - intent: answer_question
    examples: |
      - what can I use instead of eggs in a cake
      - what can you use in place of cornflour
      - what's a good substitute for sour cream
      - what could I use instead of bleach
  - intent: show_route
    examples: |
      - how long will that take
      - how long is it going to take
      - how long does it take
      - when will we get there
  - intent: unsupported/smart_home
    examples: |
      - close the windows upstairs
      - close the bedroom windows
      - open the windows in the kitchen
      - shut the blinds in the study
      - close the skylight
  - intent: add_contact
    examples: |
      - add the electrician to my contacts, his name is [Owen Pike](title) and his number is [555 0148](digits)
      - Save our new neighbour as a contact. Her name is [Tessa Vaughn](title) and her number is [415-555-0112](digits).
      - add my tutor to my contacts her name is [Ingrid](title) her number is [303 555 0177](digits)
      - new contact, the name is [Rob Castle](title) and the number is [555 0163](digits)
      - Put the vet in my contacts. His name's [Arjun Rao](title), number [617-555-0139](digits).
  - intent: set_alarm
    examples: |
      - wake me at twenty to six
      - wake me at five to eight
      - wake me at quarter to seven for the bus
