# Exercise, rest and health. Model-written; docs/plans.md describes the format.
tasks:
  - goal: start a workout
    examples:
      - hit the gym
      - get some exercise
      - time to work out
      - lift some weights
      - begin my training session
      - I want to get a sweat on
      - it's leg day
      - do some cardio
      - do a strength session
      - go to the gym
      - do my push-ups and squats
      - start exercising
      - get my heart rate up
      - let's get pumped at the gym
      - I'm about to exercise
      - time to train
      - gym time
    steps:
      - app: com.spotify.music
        action: play_music
        said: play workout music
        arguments: {query: workout music}
      - app: com.google.android.deskclock
        action: set_timer
        said: time 45 minutes
        arguments: {duration: 2700}
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}

  - goal: work out at home
    examples:
      - do a home workout
      - exercise in the living room
      - follow an exercise video
      - do a quick HIIT session
    steps:
      - app: com.google.android.deskclock
        action: set_timer
        said: time 20 minutes
        arguments: {duration: 1200}
      - app: com.google.android.youtube
        action: play_video
        said: watch home workout
        arguments: {query: home workout}

  - goal: go for a run
    examples:
      - go jogging
      - start my morning run
      - train for a marathon
      - head out for a jog
      - I'm going running
      - get a few miles in
      - run around the park
      - do some laps at the track
      - go on a 10k run
      - put on my running shoes
      - I'm off for a jog
      - let's do a five k
      - lace up for a run
      - going out running now
    steps:
      - app: com.spotify.music
        action: play_music
        said: play running music
        arguments: {query: running music}
      - app: com.google.android.deskclock
        action: set_timer
        said: time 30 minutes
        arguments: {duration: 1800}
      - {app: com.google.android.apps.weather, action: weather, said: check the weather}

  - goal: go for a bike ride
    examples:
      - plan a cycling route
      - take the bike out
      - go cycling this afternoon
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find bike trails nearby
        arguments: {place: bike trails}
      - app: com.spotify.music
        action: play_music
        said: play cycling music
        arguments: {query: cycling music}
      - {app: com.google.android.apps.maps, action: navigate, said: get directions there}

  - goal: go for a walk
    examples:
      - walk the dog
      - take a stroll
      - get some fresh air
      - stretch my legs outside
      - take the puppy out
      - get my steps in
      - walk around the block
      - go on an evening walk
      - the dog needs a walk
      - I fancy a stroll
      - let's go outside for a wander
      - take the dog for his walk
    steps:
      - app: com.spotify.music
        action: play_music
        said: play podcasts
        arguments: {query: podcasts}
      - app: com.google.android.deskclock
        action: set_timer
        said: set a timer for 30 minutes
        arguments: {duration: 1800}
      - {app: com.google.android.apps.weather, action: weather, said: check the weather}

  - goal: do some yoga
    examples:
      - start a yoga session
      - do my stretches
      - time for pilates
      - roll out the yoga mat
      - loosen up my muscles
      - do a stretching routine
      - practice some yoga poses
      - yoga time
      - I want to stretch a bit
      - let's do some sun salutations
      - begin my evening yoga
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.google.android.deskclock
        action: set_timer
        said: time 30 minutes
        arguments: {duration: 1800}
      - app: com.google.android.youtube
        action: play_video
        said: watch yoga class
        arguments: {query: yoga class}

  - goal: start a meditation
    examples:
      - meditate for a while
      - do a breathing exercise
      - practice mindfulness
      - calm my mind
      - I'm stressed and need to calm down
      - find some inner peace
      - quiet my thoughts
      - do a guided meditation
      - I feel overwhelmed
      - I want to meditate
      - help me clear my head
      - I'm anxious and need to breathe
      - ten minutes of mindfulness
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.spotify.music
        action: play_music
        said: play meditation music
        arguments: {query: meditation music}
      - app: com.google.android.deskclock
        action: set_timer
        said: time 10 minutes
        arguments: {duration: 600}

  - goal: get in shape
    examples:
      - join a gym
      - start a fitness plan
      - sign up for an exercise class
      - I want to lose weight
    steps:
      - {app: com.yelp.android, action: find_place, said: find gyms, arguments: {place: gyms}}
      - app: com.google.android.calendar
        action: add_event
        said: put the workout on my calendar
        arguments: {title: Workout, duration: 3600}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to pack a gym bag
        arguments: {title: Pack a gym bag, time: -3600}

  - goal: get ready for bed
    examples:
      - start my bedtime routine
      - wind down for the night
      - I'm going to sleep
      - time for bed
      - turn in for the night
      - call it a night
      - help me fall asleep
      - hit the hay
      - bedtime
      - I'm tired and heading to bed
      - set things up for the night
      - I'm sleepy
      - go to bed
      - I'm done for today and need sleep
      - do my night routine
      - let's get ready to sleep
      - I'm turning in
      - time to go to sleep
    steps:
      - {app: com.google.android.deskclock, action: set_alarm, said: set my alarm}
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - {action: set_brightness, said: dim the screen, arguments: {level: 10}}
      - app: com.spotify.music
        action: play_music
        said: play sleep sounds
        arguments: {query: sleep sounds}

  - goal: take a nap
    examples:
      - have a power nap
      - lie down for a bit
      - get a quick snooze
      - I need a short sleep this afternoon
      - close my eyes for half an hour
      - have a catnap
      - doze off for a little while
      - I want to doze for twenty minutes
      - nap time
      - let me have a little siesta
      - I need forty winks
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.google.android.deskclock
        action: set_timer
        said: time 20 minutes
        arguments: {duration: 1200}

  - goal: start the day
    examples:
      - start my morning routine
      - get ready for the day
      - I just woke up
      - give me my morning briefing
      - get going this morning
      - kick off my morning
      - good morning, get me started
      - rise and shine
      - I'm out of bed
      - get ready in the morning
      - I'm up, let's begin the day
      - help me get my morning started
      - do my wake up routine
      - I'm awake now
    steps:
      - {action: switch_off, said: turn off do not disturb, arguments: {setting: dnd}}
      - {app: com.google.android.calendar, action: show_calendar, said: check my calendar}
      - app: com.spotify.music
        action: play_music
        said: play morning music
        arguments: {query: morning music}
      - {app: com.google.android.apps.weather, action: weather, said: check the weather}

  - goal: relax for a while
    examples:
      - unwind after work
      - chill out this evening
      - have some me time
      - take a long bath
      - put my feet up
      - have a quiet evening
      - take it easy
      - decompress after a hard day
      - wind down on the couch
      - mellow out
      - I want to chill
      - help me de-stress after a long day
      - time to kick back
      - I just want to relax tonight
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.spotify.music
        action: play_music
        said: play relaxing music
        arguments: {query: relaxing music}
      - {action: set_brightness, said: dim the screen, arguments: {level: 30}}

  - goal: read a book
    examples:
      - settle in with a novel
      - have some reading time
      - do some reading before bed
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.spotify.music
        action: play_music
        said: play quiet instrumental music
        arguments: {query: quiet instrumental music}
      - app: com.google.android.deskclock
        action: set_timer
        said: time 30 minutes
        arguments: {duration: 1800}

  - goal: see a doctor
    examples:
      - book a doctor's appointment
      - schedule a checkup
      - arrange a visit to the clinic
      - I feel sick and need a physician
      - get my annual physical
      - get this pain looked at
      - consult a specialist
      - I have a rash that needs checking
      - go to urgent care
      - get an eye exam
      - I need to see my GP
      - get me a medical appointment
      - my back hurts and I should get it checked
      - arrange a health check
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find doctors nearby
        arguments: {place: doctors}
      - app: com.google.android.calendar
        action: add_event
        said: put the doctor's appointment on my calendar
        arguments: {title: Doctor's appointment, duration: 3600}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to leave
        arguments: {title: utter_time_to_leave, time: -1800}

  - goal: see a dentist
    examples:
      - book a dental appointment
      - get my teeth cleaned
      - I have a toothache
      - schedule a dental checkup
      - visit the orthodontist
      - get a cavity fixed
      - go to the dentist
      - my tooth hurts
      - time for a dental cleaning
      - I need a filling
      - get me in with a dentist next week
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find dentists nearby
        arguments: {place: dentists}
      - app: com.google.android.calendar
        action: add_event
        said: put the dentist appointment on my calendar
        arguments: {title: Dentist appointment, duration: 3600}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to leave
        arguments: {title: utter_time_to_leave, time: -1800}

  - goal: pick up a prescription
    examples:
      - get my medicine refilled
      - make a pharmacy run
      - I'm out of my medication
      - buy some cold medicine
    steps:
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to pick up the prescription
        arguments: {title: Pick up the prescription, time: 7200}
      - app: com.google.android.apps.maps
        action: find_place
        said: find pharmacies nearby
        arguments: {place: pharmacies}

  - goal: get a haircut
    examples:
      - book a hair appointment
      - go to the barber
      - schedule a salon visit
      - my hair needs a trim
      - get my hair colored
      - see my stylist
      - get my beard trimmed
      - I need my hair done
      - book me in at the hairdresser
      - time for a trim
      - my hair is getting too long
    steps:
      - app: com.yelp.android
        action: find_place
        said: find hair salons
        arguments: {place: hair salons}
      - app: com.google.android.calendar
        action: add_event
        said: put the haircut on my calendar
        arguments: {title: Haircut, duration: 3600}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to leave
        arguments: {title: utter_time_to_leave, time: -1800}

  - goal: plan a spa day
    examples:
      - book a massage
      - get my nails done
      - pamper myself
      - treat myself to a facial
    steps:
      - {app: com.yelp.android, action: find_place, said: find spas, arguments: {place: spas}}
      - app: com.google.android.calendar
        action: add_event
        said: put the spa on my calendar
        arguments: {title: Spa, duration: 7200}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to leave
        arguments: {title: utter_time_to_leave, time: -1800}
