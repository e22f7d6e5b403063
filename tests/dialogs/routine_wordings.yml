transcripts:
  - transcript: A request after a message is the next step, and more news is not
    steps:
      - user: when I say clocking off, text Mom I've finished and turn off bluetooth
        says: text Mom "I've finished" and turn off Bluetooth
      - user: when I say supper, text Alex the food is here and it's getting cold
        says: '"the food is here and it''s getting cold"'

  - transcript: A routine is defined without the word "when", and nothing is done
    steps:
      - {user: set it up so that saying nap o'clock mutes the phone, says: Saved, actions: []}
      - {user: hush hush means turn off wifi and turn on do not disturb, says: Saved, actions: []}
      - {user: I want YouTube to play cat videos, actions: [play_video]}

  - transcript: A bare value varies the step that can take it
    steps:
      - user: when I say chores, play soul, set a timer for 40 minutes and navigate to the dump
      - user: chores but just fifteen minutes
        actions: [play_music, {arguments: {duration: 900}}, navigate]
      - user: chores with reggae instead
        actions: [{arguments: {query: reggae}}, {arguments: {duration: 2400}}, navigate]
      - user: chores but to the car wash
        actions: [play_music, set_timer, {arguments: {place: the car wash}}]

  - transcript: A time in a variation is the step's, and one after it is the run's
    steps:
      - user: when I say turn in, mute the phone and set an alarm for 6 am
      - user: turn in but 45 minutes later
        actions: [mute, {name: set_alarm, arguments: {time: "2026-03-03T06:45"}}]
      - {user: run turn in without the alarm at 10 pm, says: I did nothing, actions: []}
      - {user: turn in but in a quarter of an hour, says: I did nothing, actions: []}

  - transcript: A known name ends where its edit begins
    steps:
      - user: when I say lazy day, play blues and turn off wifi
      - wait: 5 minutes
      - {user: when I say lazy day don't turn off wifi, says: no longer turn off Wi-Fi}
      - wait: 5 minutes
      - {user: swap the lazy day music to funk, says: now play funk, actions: []}
      - wait: 5 minutes
      - {user: I no longer use my lazy day routine, says: Forgetting lazy day}

  - transcript: A name may not be the same action with another value
    steps:
      - {user: "when I say open Maps, open Chrome", says: something else}
      - {user: cancel}
      - {user: "when I say play pop, play opera", says: something else}

  - transcript: One routine brings in another, and a message can go to someone else
    steps:
      - user: when I say landed, text Mom I'm down
      - user: when I say touchdown run landed and turn on wifi
        says: When you say "touchdown", I'll text Mom "I'm down" and turn on Wi-Fi
      - wait: 5 minutes
      - {user: landed should be sent to Alice not Mom, says: text Alice Moreno "I'm down"}

  - transcript: A request that has a routine's name in it is still that request
    steps:
      - user: when I say cocoa, set a timer for six minutes
      - {user: add cocoa to my grocery list, actions: [add_to_list]}
      - user: what does cocoa do
      - {user: add marshmallows to my grocery list, actions: [add_to_list]}
      - user: when I say evening, turn off wifi
      - {user: "in the evening, play some soul", never_says: will also}
      - user: cancel
      - user: when I say yoga, mute the phone
      - {user: add yoga to my calendar on Thursday at 6 pm, actions: [add_event]}
      - {user: what does cocoa do, bot: 'When you say "cocoa", I set a timer for 6 minutes.'}
      - {user: what does yoga do, bot: 'When you say "yoga", I mute the sound.'}
      - {user: make yoga also play some soul, says: yoga will also play soul}

  - transcript: A name ends where a wish begins
    steps:
      - {user: when I say exam mode I want bluetooth off and the volume at 15, says: '"exam mode"'}
      - {user: when I say story time I'd like the brightness at 25 percent, says: '"story time"'}
      - {user: when I say cycling bluetooth on and wifi off, says: ['"cycling"', Bluetooth, Wi-Fi]}
      - {user: when I say library my phone should go silent, says: '"library"'}
      - {user: "when I say just what I need, turn off wifi", says: '"just what I need"'}

  - transcript: A locked phone keeps a routine's words to itself
    steps:
      - user: when I say sneaking out, turn off bluetooth, text Alex the safe code is walrus and mute
        says: walrus
      - wait: 10 minutes
      - {change: {lock: pin}}
      - {user: what does sneaking out do, says: locked, never_says: walrus}
      - {user: take the text out of sneaking out, says: locked, never_says: walrus}
      - {user: sneaking out, says: locked, never_says: walrus, actions: [switch_off]}
      - {user: yes, never_says: walrus, actions: []}
      - {change: {lock: none}, says: walrus, awaiting: confirmation, actions: []}
      - {user: yes, actions: [send_message, mute]}
      - wait: 10 minutes
      - {change: {lock: pin}}
      - {user: sneaking out, never_says: walrus}
      - {wait: 3 minutes, says: still locked, never_says: walrus, actions: [mute]}
      - {change: {lock: none}}
      - {user: what does sneaking out do, says: walrus}
