# Model-written requests that are easy to misread: titles and messages that sound like commands,
# several values at once, pronouns, terse forms and slips of the speech recogniser.
version: "3.1"

nlu:
  - intent: play_music
    examples: |
      - play [Take a Picture](query)
      - play [Wake Me Up Before You Go-Go](query)
      - put on [Turn Off the Light by Nelly Furtado](query)
      - play [Shut Up and Dance](query)
      - play [Don't Stop Believin'](query)
      - play [Call Me by Blondie](query)
      - play [Send Me On My Way](query)
      - play [Remind Me by Royksopp](query)
      - I want to hear [Take Me to Church](query)
      - play [Ring the Alarm](query)
      - play [Pump Up the Volume](query)
      - play [Turn It Up](query)
      - play [Hang Up the Phone](query)
      - play [Text Me in the Morning](query)
      - play [Never Mind](query)
      - play [Nevermind by Nirvana](query)
      - play [Help by the Beatles](query)
      - play [Thank U, Next](query)
      - play the song [Sorry](query)
      - play [No by Meghan Trainor](query)
      - play [Yes, And](query)
      - play [Do It Again by Steely Dan](query)
      - play [Try Again by Aaliyah](query)
      - play [One More Time](query)
      - play [Get Back](query)
      - put on [Go Your Own Way](query)
      - play [Drive My Car](query)
      - play [Friday I'm in Love](query)
      - play [Tomorrow Never Knows](query) on [Spotify](app)
      - play [Five More Minutes](query)
      - play [Set Fire to the Rain](query)
      - play [Have You Ever Seen the Rain](query)
      - play [What Time Is It](query)
      - play [Tell Me Why](query)
      - play [Open Arms by Journey](query)
      - play [Search and Destroy](query)
      - play [Stop and Stare](query) on [Deezer](app)
      - queue up [Hit the Lights](query)
      - play [Louder by Neon Jungle](query)
      - can you play [Don't Call Me Up](query)
      - play [Stand by Me by Ben E King](query)
      - play [Airplane Mode by Limbo](query)
      - play [Do Not Disturb by Drake](query)
      - play [Snooze by SZA](query)
      - stick on [Turn the Page](query)
      - play [Call Your Mom by Noah Kahan](query)
      - play [Wake Me Up When September Ends](query)
      - play [Shake It Off](query)
      - play [Rock and Roll All Nite](query)
      - plays some [blues](query)
      - clay some [jazz](query)
      - Play [What's Going On](query).
      - play [call me back](query)
      - Play [Remember Me](query) from Coco.
      - play [forget you](query) by ceelo green
      - Play [Watch Me](query) on [Spotify](app).
      - play [how far i'll go](query)
      - Play [Who Are You](query) by the Who.
      - play [rewind](query) by craig david
      - Put on some [tap dance music](query).
      - play [answer the phone](query) by sugar ray

  - intent: search
    examples: |
      - search [weather apps](query)
      - google [how to turn off wifi](query)
      - look up [how to take a screenshot](query)
      - search [call of duty](query)
      - search for [timer switches](query)
      - look up [best time to visit Japan](query)
      - google [text message scams](query)
      - search [bluetooth speakers](query)
      - search for [what does airplane mode do](query)
      - look up [cancel gym membership letter](query)
      - google [send money abroad](query)
      - search [take a photo of the moon tips](query)
      - search for [volume of a cylinder](query)
      - look up [battery replacement cost](query)
      - search [navigate by the stars](query)
      - google [play doh recipe](query)
      - search for [reminder apps for seniors](query)
      - look up [stop snoring](query)
      - search [open university courses](query)
      - google [wake up earlier](query)
      - search the web for [mute swan](query)
      - search for [calendar 2028 printable](query)
      - look up [uber driver pay](query)
      - search [salt and pepper squid](query)
      - google [do not disturb signs](query)
      - search for [traffic on the M25](query)
      - search for [sunset today](query)
      - search for [fifteen percent of ninety](query)
      - search for [who wrote Dracula](query)
      - look up [how tall is Big Ben](query)
      - search [turn off the lights lyrics](query)
      - search for [set a table properly](query) on [YouTube](app)
      - search [email templates](query)
      - search for [books by Zadie Smith](query)
      - surge for [garden sheds](query)
      - Google [what's 15 percent of 240](query).
      - look up [the capital of peru](query)
      - Search for [how to cancel a calendar invite](query).
      - search for [packing list for skiing](query)
      - What's on [in town this weekend](query)?
      - what's the [latest news on the election](query)
      - Find me a [recipe for flapjacks](query).
      - any [concerts in leeds this month](query)

  - intent: set_reminder
    examples: |
      - remind me at 4 to [buy tickets for Sunday](title)
      - remind me tomorrow to [book a table for 8 pm](title)
      - remind me at noon to [cancel Friday's lesson](title)
      - at six remind me to [set an alarm for 5](title)
      - remind me tonight to [turn off the wifi](title)
      - remind me to [do my 20 minute workout](title) at 7
      - remind me to [confirm Tuesday's appointment](title) tomorrow morning
      - remind me on Monday to [prepare for the 3 o'clock meeting](title)
      - in an hour remind me to [text Jo that I'm late](title)
      - remind me at 9 to [take a photo of the meter](title)
      - remind me to [boil the eggs for ten minutes](title) at half past seven
      - remind me on the 3rd to [pay the March rent](title)
      - remind me in 20 minutes to [call Dad and ask about Saturday](title)
      - set a reminder for 5 pm to [move the 10 am meeting](title)
      - remind me at eight to [put the bins out for tomorrow](title)
      - remind me Friday to [renew the 12 month contract](title)
      - remind me to [watch the ten o'clock news](title) at 9:55
      - remind me at 2 to [email Sam the Monday report](title)
      - tomorrow at 8 remind me to [turn on do not disturb](title)
      - remind me in ten minutes to [stop the timer](title)
      - remind me to [order the Sunday roast](title) on Thursday
      - remind me at 3 that [the shop shuts at five](title)
      - remind me this evening that [Tom lands on Wednesday](title)
      - remind me at 6:30 to [walk for half an hour](title)
      - remind me on Saturday to [play the piano for 30 minutes](title)
      - remind me to [book the 7:15 train](title) at lunchtime
      - reminder for noon to [send the weekly update](title)
      - remind me next week to [plan the June trip](title)
      - remind me at ten to [cancel my alarm](title)
      - remind me at 5 to [buy bread and call Nan](title)
      - remind me in two hours to [take 2 tablets](title)
      - remind me to [ask about next Friday](title) at 11 tomorrow
      - remind me at 7 [not to forget the passports](title)
      - remind me on Sunday to [open the windows](title)
      - remind me at one about [tomorrow's exam](title)
      - remind me to [switch off airplane mode](title) in three hours
      - remind me at 4:30 to [get a taxi for 6](title)
      - remind me tomorrow to [return the 30 day trial](title)
      - rewind me to [lock the shed](title) at nine
      - remind me two [feed the cat](title) at five
      - remind me to [cancel the dentist](title)
      - Remind me to [move the team meeting](title) tomorrow.
      - remind me at six to [read my messages](title)
      - Remind me to [reply to Joanne](title) tonight.
      - remind me to [add eggs to the list](title)
      - Remind me to [call back the garage](title) at two.
      - remind me to [check my calendar](title) in the morning
      - Remind me to [delete the old reminders](title) on Sunday.
      - remind me at five to [check the traffic](title)
      - Remind me to [send the shopping list to Pete](title) at noon.
      - remember to [buy milk](title) tomorrow morning
      - Don't forget to remind me to [clear the gutters](title) on Saturday.

  - intent: send_message
    examples: |
      - remind [Sam](contact) to [bring the charger](message)
      - remind [Mum](contact) that [we're coming on Sunday](message)
      - remind my [husband](contact) to [pick up the kids at 3](message)
      - remind [Aisha](contact) that [the rent is due](message)
      - can you remind [Leo](contact) to [lock the back door](message)
      - remind [Dad](contact) to [take his tablets](message)
      - please remind [Carmen Diaz](contact) that [the meeting is at ten](message)
      - remind my [sister](contact) [it's Gran's birthday tomorrow](message)
      - remind [Josh](contact) on [WhatsApp](app) to [call the plumber](message)
      - remind [Nina](contact) that [she owes me a tenner](message)
      - remind [Pablo](contact) to [set an alarm](message)
      - remind [Ellie](contact) [not to be late](message)
      - remind the [babysitter](contact) that [bedtime is at eight](message)
      - remind [Kofi](contact) to [send me the photos](message)
      - text [Ana](contact) [no I can't make it](message)
      - tell [Rob](contact) [no thanks](message)
      - text [Mom](contact) [sorry I missed your call](message)
      - message [Dev](contact) [actually let's do Thursday](message)
      - text [Lucy](contact) [never mind I found it](message)
      - tell [Omar](contact) [never mind](message)
      - text [Kate](contact) [no wait I'll come to you](message)
      - tell [Dad](contact) [sorry, I meant Tuesday](message)
      - text [Ben](contact) [cancel that, I'm on my way](message)
      - message [Ines](contact) saying [actually no](message)
      - text [Will](contact) [forget it, I'll walk](message)
      - tell [Gemma](contact) [don't call me, I'm in a meeting](message)
      - text [Raj](contact) [stop worrying](message)
      - text [Tess](contact) [no](message)
      - tell [Hal](contact) [yes](message)
      - text [Bea](contact) [scratch that, bring red](message)
      - send [Finn](contact) a text saying [sorry no, not tonight](message)
      - tell my [boss](contact) [actually I can do Friday](message)
      - text [Cleo](contact) [oops wrong person](message)
      - text [Marco](contact) [if it rains we'll stay in](message)
      - tell [Jen](contact) [call me when you land](message)
      - text [Ali](contact) [I'll come unless the train's cancelled](message)
      - message [Sofia](contact) [if you're free at 6 give me a ring](message)
      - tell [Greg](contact) that [if he's late we'll start without him](message)
      - text [Mum](contact) [when you get home turn off the oven](message)
      - text [Noah](contact) [let me know if you need anything](message)
      - tell [Ivy](contact) [only if you want to](message)
      - text [Dan](contact) [as soon as I'm done I'll head over](message)
      - text [Zara](contact) [take a photo and send it to me](message)
      - tell [Max](contact) [set an alarm for six](message)
      - text [Amy](contact) and [Ben](contact) [dinner's ready](message)
      - tell [Mom](contact) and [Dad](contact) [we landed](message)
      - message [Ravi](contact), [Jo](contact) and [Pete](contact) that [practice is off](message)
      - send [Lena](contact) and [Tom Baker](contact) a text saying [we're outside](message)
      - let [Gus](contact) and [Mia](contact) know [I'm running late](message)
      - text my [brother](contact) and my [sister](contact) [call Gran today](message)
      - ask [Eve](contact) and [Carl](contact) [if they want pizza](message)
      - [WhatsApp](app) [Nia](contact) and [Otis](contact) [see you at eight](message)
      - send [happy new year](message) to [Ruth](contact) and [Sunil](contact)
      - text both [Ada](contact) and [Kim](contact) that [the gate is locked](message)
      - message [Yara](contact) and [Phil](contact)
      - tell [Liam](contact) and [Grace](contact) on [Signal](app) that [it's cancelled](message)
      - text [Joe](contact) [Ann and I are on the bus](message)
      - tell [Meg](contact) [Bill and Ted say hi](message)
      - massage [Helen](contact) [I'm nearly there](message)
      - send a massage to [Paul](contact)
      - send a massage to [Dina](contact) saying [good luck](message)
      - test [Mom](contact) [I'm home](message)
      - texts [Ian](contact) [on my way](message)
      - tax [Laura](contact) that [I'll be late](message)
      - sent a message to [Vik](contact) saying [call me](message)
      - send a test to [Rosa](contact) saying [hello](message)
      - text [ann](contact) [what's on tonight](message)
      - Text [Bill](contact) [cancel the meeting](message).
      - tell [rosie](contact) [we're out of milk](message)
      - Message [Karl](contact) [I parked on level 2](message).
      - ask [dina](contact) [what's the gate code](message)
      - Text [Mum](contact) [who called](message).
      - tell [hugo](contact) to [pick up the phone](message)
      - Ask [Leah](contact) [how long it takes to get there](message).
      - text [ned](contact) [read your messages](message)
      - Tell [Ola](contact) [the meeting has moved to three](message).
      - text [jun](contact) [five more minutes](message)
      - Ask [Perry](contact) [what song this is](message).
      - message [gail](contact) [please reply to my email](message)
      - Tell [Sid](contact) [I've got the list](message).

  - intent: call
    examples: |
      - call [Mom](contact) and say [I'll be late](message)
      - call [Dave](contact) and tell him [the match is off](message)
      - ring [Gran](contact) and say [happy birthday](message)
      - phone [Priya](contact) and tell her [I'm outside](message)
      - call the [dentist](contact) and say [I need to reschedule](message)
      - call my [wife](contact) and let her know [I've left](message)
      - ring [Tom](contact) and ask [if he's coming](message)
      - call [Luis](contact) to say [thank you](message)
      - give [Nora](contact) a ring and tell her [dinner's at seven](message)
      - call [Dad](contact) and ask him [where the keys are](message)
      - phone my [boss](contact) and say [I'm sick today](message)
      - call [Erin](contact) and tell her that [we got the house](message)
      - try him again
      - try her again
      - call him again
      - ring her back
      - try her one more time
      - give him another ring
      - try calling her again
      - phone him once more
      - cull [Mom](contact)
      - cull [Peter Shaw](contact)
      - coal [Dad](contact)
      - col [Maria](contact)
      - caul my [sister](contact)
      - fone [Andy](contact)
      - wring [Grandma](contact)
      - called [Nina](contact) on speaker
      - call my [dentist](contact)
      - Ring [Moira](contact) back on her mobile.
      - call [bobby](contact) for me
      - Dial [Stan](contact)'s number.

  - intent: switch_off
    examples: |
      - turn of the [wifi](setting)
      - turn of [bluetooth](setting)
      - switch of [airplane mode]{"entity": "setting", "value": "airplane"}
      - turn [do not disturb]{"entity": "setting", "value": "dnd"} of
      - [wifi](setting) of
      - shut of the [wi-fi]{"entity": "setting", "value": "wifi"}
      - can you turn of my [bluetooth](setting)
      - I don't want [bluetooth](setting) on any more
      - I don't want the [wifi](setting) on
      - I don't need [airplane mode]{"entity": "setting", "value": "airplane"} anymore
      - I no longer need [do not disturb]{"entity": "setting", "value": "dnd"}
      - no more [bluetooth](setting)
      - I'm done with [flight mode]{"entity": "setting", "value": "airplane"}
      - I don't need the [wi-fi]{"entity": "setting", "value": "wifi"} on now
      - [do not disturb]{"entity": "setting", "value": "dnd"} doesn't need to be on any more
      - turn off [wifi](setting) and [bluetooth](setting)
      - switch [bluetooth](setting) and [do not disturb]{"entity": "setting", "value": "dnd"} off
      - disable [wifi](setting), [bluetooth](setting) and [airplane mode]{"entity": "setting", "value": "airplane"}
      - turn both [wi-fi]{"entity": "setting", "value": "wifi"} and [bluetooth](setting) off
      - [bluetooth](setting) and [wifi](setting) off
      - kill the [wifi](setting) and the [bluetooth](setting)
      - now turn it off again
      - turn them both off
      - okay switch that off
      - turn off the [why fi]{"entity": "setting", "value": "wifi"}
      - [why fi]{"entity": "setting", "value": "wifi"} off
      - switch off [wife i]{"entity": "setting", "value": "wifi"}
      - torn off [bluetooth](setting)

  - intent: switch_on
    examples: |
      - turn on [wifi](setting) and [bluetooth](setting)
      - switch [airplane mode]{"entity": "setting", "value": "airplane"} and [do not disturb]{"entity": "setting", "value": "dnd"} on
      - enable [bluetooth](setting) and [wi-fi]{"entity": "setting", "value": "wifi"}
      - turn on both the [wifi](setting) and the [bluetooth](setting)
      - [wifi](setting) and [bluetooth](setting) on please
      - put [do not disturb]{"entity": "setting", "value": "dnd"}, [wifi](setting) and [bluetooth](setting) on
      - turn it back on
      - switch that back on
      - turn them on again
      - okay put it on again
      - I don't want [wifi](setting) off any more
      - I want [bluetooth](setting) back
      - turn on the [why fi]{"entity": "setting", "value": "wifi"}
      - [why fi]{"entity": "setting", "value": "wifi"} on
      - turn on [blue tooth]{"entity": "setting", "value": "bluetooth"}
      - turn in the [wifi](setting)
      - term on [bluetooth](setting)
      - Switch [bluetooth](setting) on for me now.

  - intent: switch_status
    examples: |
      - are [wifi](setting) and [bluetooth](setting) on
      - is the [why fi]{"entity": "setting", "value": "wifi"} on
      - is it on now
      - is it still off

  - intent: set_alarm
    examples: |
      - set alarms for 6, 6:15 and 6:30
      - wake me at 7 and 7:30
      - set an alarm for 5 and another for 5:20
      - alarms at eight and nine
      - I need alarms for 6 am and 2 pm
      - set two alarms, 7:10 and 7:25
      - wake me up at six and again at half six
      - three alarms please, five, five thirty and six
      - set alarms for quarter to seven and seven on weekdays
      - alarm for 20 minutes
      - alarm in ten minutes
      - wake me in half an hour
      - set an alarm for 45 minutes
      - give me an alarm in an hour and a half
      - 20 minute alarm
      - alarm for ninety minutes from now
      - I'm napping, wake me in 25
      - alarm 6:30
      - 7 am alarm
      - alarm seven tomorrow
      - alarm weekdays 6:45
      - set an alarm four seven
      - set a lamb for 6 am
      - sit an alarm for eight
      - set an alarm for to thirty
      - wake me up at ate
      - said an alarm for 9
      - Turn on a new alarm for 5:50.

  - intent: set_timer
    examples: |
      - set a timer until 3 pm
      - timer until half past four
      - count down to noon
      - start a timer that ends at 6:15
      - run a timer till five o'clock
      - set a timer to go off at 7
      - timer till quarter to nine
      - countdown until midnight
      - set a timer for 4:30 pm
      - time me until ten past two
      - start a [study](title) timer until 8
      - ten minutes for the [rice](title)
      - twelve minutes for the [pasta](title)
      - an hour for the [laundry](title)
      - 40 minutes on the [chicken](title)
      - three minutes for my [tea](title)
      - [eggs](title) six minutes
      - [pizza](title) timer 15 minutes
      - half an hour for the [bread](title) please
      - timer 5
      - timer ten minutes
      - 25 minutes on the clock
      - 90 second timer
      - give the [potatoes](title) twenty minutes
      - set a time her for five minutes
      - set a tamer for ten minutes
      - sit a timer for 3 minutes
      - timer four eight minutes
      - set timers for 5 and 10 minutes
      - add a five minute timer
      - Add a timer for the [carrots](title), eight minutes.

  - intent: volume_down
    examples: |
      - lower the volume by 20 percent
      - turn it down by ten
      - volume down 15
      - reduce the volume by a quarter
      - take the sound down by 30
      - drop the volume two notches
      - decrease the volume by five percent
      - ten percent quieter
      - turn the music down by twenty
      - knock 10 off the volume
      - volume down by three steps
      - cut the volume by half
      - turn it down a bit
      - turn that down
      - bring it down a touch
      - turn it back down
      - volume minus ten
      - turn the column down
      - quiet her please

  - intent: volume_up
    examples: |
      - raise the volume by 20 percent
      - turn it up by ten
      - volume up 15
      - increase the volume by thirty
      - bump the sound up two notches
      - twenty percent louder
      - add 10 to the volume
      - turn the music up by 25 percent
      - boost the volume by five
      - volume up by three steps
      - volume plus ten
      - turn that up
      - turn it back up
      - crank it up a bit
      - turn the column up
      - value up

  - intent: set_volume
    examples: |
      - turn it down to thirty
      - turn it up to 80
      - turn the volume up to 80
      - lower the volume to 20 percent
      - raise the volume to seventy
      - bring the sound down to ten
      - volume up to 60
      - volume down to 15
      - increase the volume to ninety percent
      - turn that down to [half]{"entity": "level", "value": "50"}
      - put it up to [max]{"entity": "level", "value": "100"} volume
      - drop the music to 35
      - take the volume from 50 to 30
      - volume 45
      - sound 20
      - volume [full]{"entity": "level", "value": "100"}
      - set the volume two fifty
      - set the column to 40

  - intent: brightness_down
    examples: |
      - lower the brightness by 20 percent
      - dim the screen by ten
      - brightness down 15
      - reduce the brightness by thirty
      - ten percent dimmer
      - take the brightness down two notches
      - turn the screen down by a quarter
      - decrease the display brightness by 5
      - brightness minus twenty
      - dim it by 25 percent
      - dim it a bit
      - make it darker
      - tim the screen

  - intent: brightness_up
    examples: |
      - raise the brightness by 20 percent
      - brighten the screen by ten
      - brightness up 15
      - increase the brightness by thirty
      - twenty percent brighter
      - bump the brightness up two notches
      - add 10 to the brightness
      - turn the display up by 25
      - brightness plus ten
      - brighten it by five percent
      - brighten it a bit
      - make the scream brighter

  - intent: set_brightness
    examples: |
      - brightness 20
      - brightness seventy
      - screen 50 percent
      - brightness [max]{"entity": "level", "value": "100"}
      - turn the brightness up to 80
      - dim the screen to 10 percent
      - lower the brightness to thirty
      - raise the brightness to 90
      - brightness down to 25
      - brightness up to sixty
      - brighten the screen to 75
      - dim it to fifteen
      - brighten it to 100
      - reduce the screen brightness to 40
      - set the rightness to 30

  - intent: resume_media
    examples: |
      - keep going
      - unpause that
      - resume it
      - play it
      - start it up again
      - carry on with it
      - put it back on
      - let it carry on
      - presume the music
      - press play please
      - Tap play.
      - push play on the music

  - intent: pause_media
    examples: |
      - pause that
      - pause it a sec
      - can you pause it
      - just pause it there
      - paws
      - paws the music
      - pours the song
      - pause the muse sick
      - Tap pause.
      - press pause on the podcast

  - intent: next_track
    examples: |
      - next truck
      - skip this truck
      - next sung
      - necks song
      - play the next truck
      - nest track
      - skip ahead to the next song

  - intent: previous_track
    examples: |
      - previous truck
      - last truck again
      - previous sung

  - intent: cancel_alarm
    examples: |
      - turn of my alarm
      - cancel the 6 and 6:30 alarms
      - delete my 7 am and 8 am alarms
      - council my alarm
      - counsel the 7 am alarm
      - turn off my 6:30 alarm for tomorrow
      - Stop my [work](title) alarm from ringing on Friday.

  - intent: cancel_timer
    examples: |
      - turn of the timer
      - council the timer

  - intent: weather
    examples: |
      - what's the whether
      - whether tomorrow
      - whether in [Bristol](place)
      - will it reign today
      - weather [Oslo](place) Friday

  - intent: navigate
    examples: |
      - navy gate to the [station](place)
      - direction to [Tesco](place)
      - take me two the [airport](place)
      - take me to my [dentist](place)
      - Get me [home](place) avoiding traffic.
      - directions to the [long stay car park](place)

  - intent: take_photo
    examples: |
      - take a pitcher
      - take a foto
      - fake a picture

  - intent: open_app
    examples: |
      - opened [Spotify](app)
      - hope in [Maps](app)
      - open the [calculator](app)
      - Open my [Reminders](app) app.

  - intent: cancel_reminder
    examples: |
      - cancel my [dentist](title) reminder
      - Delete the reminder about the [team meeting](title).
      - cancel the reminder to [cancel netflix](title)
      - Remove the [shopping list](title) reminder.
      - delete the reminder to [set the alarm](title)

  - intent: change_reminder
    examples: |
      - Move my [dentist](title) reminder to Monday.
      - change the reminder about the [meeting](title) to ten
      - Move the reminder to [move the car](title) to eight.

  - intent: show_reminders
    examples: |
      - when's my [dentist appointment](title) reminder
      - Is there a reminder to [cancel the trial](title)?

  - intent: play_video
    examples: |
      - Watch [Schindler's List](query) on [Netflix](app).
      - watch [me before you](query)

  - intent: take_note
    examples: |
      - Make a note that [the shopping list is on the fridge](message).
      - note down [cancel the window cleaner](message)
      - Write down that [Tom is my new contact at the bank](message).
      - take a note [reply to the council](message)

  - intent: add_to_list
    examples: |
      - Add [cancel the gym](item) to my [to do](list) list.
      - put [alarm clock](item) on the [shopping](list) list
      - Add [reply to Martin](item) to my [to do](list) list.
      - add [tap washers](item) to the [hardware](list) list
      - Add [a wall calendar](item) and [a kitchen timer](item) to the list.

  - intent: add_event
    examples: |
      - add [shopping](title) to my calendar on saturday at ten
      - Schedule [tap class](title) on Monday at six.
      - put [moving day](title) in my diary for the 30th
      - Add a [call back](title) with [Irene](contact) to my calendar at four.

  - intent: find_place
    examples: |
      - Where can I find [parking](place) near here?
      - where's the closest [tap room](place)

  - intent: hang_up
    examples: |
      - Decline that call.
      - reject this call i'm busy
      - Send the caller to voicemail.

  - intent: change_alarm
    examples: |
      - push tomorrow's alarm back ten minutes

  - intent: timer_status
    examples: |
      - how many more minutes on the [rice](title) timer

  - intent: show_alarms
    examples: |
      - Is my [gym](title) alarm on?
      - what time is my [work](title) alarm set for
      - Is the [school](title) alarm set for tomorrow?

  - intent: remember_routine
    examples: |
      - remember all that as [parking time](routine)

  - intent: forget_routine
    examples: |
      - Forget my [office](routine) routine.

  - intent: how_to
    examples: |
      - how do i add something to a list
      - How do I snooze an alarm?
      - how do i reply to a message
      - What happens if I clear my calendar?

  - intent: negated
    examples: |
      - don't cancel the meeting
      - Don't answer that call.
      - don't reply to him
      - Don't tap anything.
      - don't take milk off the list

  - intent: out_of_scope
    examples: |
      - The kitchen tap is dripping again.
      - she's not really my type
      - He parked right across our drive.
      - they cancelled the show after one season
      - I remember when this was all fields.
      - you snooze you lose
      - He never replied to her letter.
      - we're out of time folks
      - Her husband is a pilot.
      - the waiting list is months long
