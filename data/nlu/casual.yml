# Model-written sentences that leave out the noun of their action, as people in a hurry do.
version: "3.1"

nlu:
  - intent: set_timer
    examples: |
      - give me ten minutes to [shower](title)
      - give me twenty minutes to [tidy up](title)
      - give us five minutes for [warm-ups](title)
      - give me half an hour to [revise](title)
      - give me 45 minutes on the clock
      - put twelve minutes on for the [dumplings](title)
      - twenty five minutes for the [dough](title) to rise
      - count me down from ninety seconds

  - intent: timer_status
    examples: |
      - how long on the [dough](title)
      - how long on the [dryer](title) now
      - how's the [brisket](title) doing for time
      - what's left on the [paint](title)
      - how much longer on the [rice](title)
      - how long has the [tea](title) got

  - intent: show_alarms
    examples: |
      - what time do I need to get up tomorrow
      - when am I getting up in the morning
      - what time are you waking me
      - when do I have to wake up on Friday
      - what time am I up tomorrow
      - how early am I getting up

  - intent: add_event
    examples: |
      - [quilting](title) is every Monday at ten
      - [five a side](title) is on Thursdays at half seven
      - [toddler group](title) is every Friday at 9:30
      - my [Spanish class](title) is every other Tuesday at six
      - okay put the [Wilson fence repair](title) in at eight then
      - right, stick the [Okoro kitchen fit](title) in at one
      - good, put the [tyre change](title) in then at ten
      - put the [meter swap](title) in for Wednesday at nine
      - put a [call with the supplier](title) in at four
      - okay put a [call with the auditors](title) there
      - pop a [catch-up with the landlord](title) in that slot
      - the [car's booked in for its MOT](title) on the ninth at ten
      - the [dog's booked in for a trim](title) on Monday at two
      - the [gas engineer](title)'s coming on the twelfth at nine
      - the [surveyor](title) is coming round Friday at two
      - the [piano tuner](title)'s coming tomorrow at half ten
      - [Gran](title) is coming on the third at noon
      - the [boiler's booked in for a check](title) Tuesday at eight am
      - put in a [day shift](title) Monday from eight to eight
      - put in a [night shift](title) on Saturday at ten pm
      - block Thursday out, I'm [on leave](title)
      - block off the whole of Monday, I'm [travelling](title)

  - intent: change_event
    examples: |
      - rename the [supplier call](title) to [Orion pricing call](new_title)
      - rename the [design chat](title) to [brand review](new_title)
      - rename tomorrow's [client lunch](title) to [Vega signing lunch](new_title)
      - the [survey](title) is going to take two hours
      - the [fitting](title) will run for ninety minutes now
      - make the [planning](title) block two hours instead

  - intent: add_to_list
    examples: |
      - put [grout](item) and [spacers](item) on the [supplies](list)
      - put [limes](item) on the [groceries](list)
      - stick [sandpaper](item) and [primer](item) on the [materials](list)
      - add [tent pegs](item) to the [camping](list) one
      - I need to get [envelopes](item) and a [get well card](item)
      - I've got to buy [candles](item) and a [birthday cake](item)
      - I need to pick up [wrapping paper](item) and some [party hats](item)
      - pop [sun cream](item) on the [packing](list)
      - add [ten mil wall plugs](item) [wood glue](item) and [three hinges](item)
      - start a [to do](list) list with [dishes](item) [email the tutor](item) and [book the van](item)
      - make a [to do](list) list with [call the vet](item) [hoovering](item) and [text the plumber](item)

  - intent: set_volume
    examples: |
      - put the ringer [as loud as it will go]{"entity": "level", "value": "100"}
      - turn the ringer all the way up to [full]{"entity": "level", "value": "100"}
      - ringer on [maximum]{"entity": "level", "value": "100"}
      - make the alarm [as loud as possible]{"entity": "level", "value": "100"}

  - intent: calculate
    examples: |
      - how old is someone born in nineteen sixty two
      - I was born in 1955, how old does that make me
      - if she was born in two thousand and nine how old is she
      - if bricks are ninety a pallet how much is six pallets
      - what's four metres by three and a half

  - intent: hang_up
    examples: |
      - we're all done, hang up
      - right that's everything, end the call
      - okay we've finished talking hang up now

  - intent: remember_fact
    examples: |
      - remember the wifi password at the studio is maple44
      - remember that the guest wifi password is tulip2020
      - remember the bluetooth pin for the van is 7391

  - intent: change_alarm
    examples: |
      - give me till eight on that alarm
      - let me sleep till half seven on that alarm instead

  - intent: how_to
    examples: |
      - can you set alarms on different days of the week
      - can you set more than one timer at once
      - can reminders repeat
      - can an alarm be cancelled afterwards

  - intent: set_brightness
    examples: |
      - turn the screen down to forty
      - bring the screen down to 20 percent
      - turn the display down to twenty five
      - take the screen up to ninety
      - turn brightness down to fifteen

  - intent: search
    examples: |
      - look up [whether the ferries are running](query)
      - could you google [if the circle line is delayed](query)
      - can you look something up
      - I need you to search for something

  - intent: call
    examples: |
      - ring [Nadia](contact) two times
      - call [Hugo](contact) for me now
