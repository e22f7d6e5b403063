# Model-written. Each user's routines: a name, what its steps were asked with, and other words for
# it. `others` are that user's requests and remarks that must start none of them.
# Settings were fitted on `tuning`; `reported` is only scored.
tuning:
  - routines:
      heading to work:
        steps: [navigate to Market Street, play jazz]
        said: [off to the office, time to go to work, I'm leaving for the office, start my commute, on my way to work, let's get to the office, going in to work now]
      goodnight:
        steps: [turn on do not disturb, set an alarm for 7 am, set the brightness to 10]
        said: [I'm going to bed, time to sleep, night night, bedtime, I'm turning in, off to bed now, calling it a night]
      gym time:
        steps: [play workout music, set a timer for 45 minutes]
        said: [time to work out, I'm at the gym, let's lift some weights, starting my workout, off to exercise, hitting the gym]
      pasta night:
        steps: [set a timer for 11 minutes, play Italian music]
        said: [we're having spaghetti, I'm making pasta, spaghetti for dinner tonight, time to cook the pasta]
      school run:
        steps: [navigate to Oakfield Primary, send message to Jess]
        said: [picking up the kids, time to get the children, taking the kids to school, off to collect the kids from school]
    others: [navigate to work, how long to the office, call the office, what time is it, find a gym near me, good morning, plan a trip to Rome, I hate my job, set an alarm for bed, how do I cook pasta, is the school open tomorrow, I'm heading home, plan a dinner with Alex, I slept badly, add pasta to the shopping list, work is cancelled today, I'm not going to the gym, thanks a lot, plan a movie night, I need a haircut]
  - routines:
      study time:
        steps: [turn on do not disturb, set a timer for 25 minutes, play lo-fi beats]
        said: [time to hit the books, I need to revise, let's do some homework, I'm going to study now, revision session, time for some studying]
      heading home:
        steps: [navigate home, send message to Mom]
        said: [I'm leaving work, on my way back home, done for the day, going back to the house, time to go home, homeward bound]
      good morning:
        steps: [turn off do not disturb, check the weather, show my calendar]
        said: [I'm awake, I just woke up, morning, start my day, rise and shine, I'm up]
      movie night:
        steps: [set the brightness to 20, turn on do not disturb, open Netflix]
        said: [let's watch a film, film time, we're watching a movie, cinema evening, time for a film]
      walk the dog:
        steps: [play podcasts, set a timer for 30 minutes]
        said: [taking the dog out, walkies, the puppy needs a walk, going out with the dog, dog walk time]
    others: [take me home, what films are on tonight, go to the home screen, good night, I'm heading to work, book a vet for the dog, remind me to study at six, my dog is called Rex, plan a party, what's the weather this morning, how far is home, I failed my exam, go for a run, play a movie trailer, buy a gift for Mom, the film was great, clean the house, who directed that film, hello there, I'm tired]
  - routines:
      morning run:
        steps: [play running mix, open Strava]
        said: [going for a jog, time for my run, I'm off jogging, let's go running, out for a run]
      wind down:
        steps: [set the brightness to 15, play rain sounds, turn on do not disturb]
        said: [time to relax, I want to unwind, let's chill out, help me calm down for the evening, winding down now]
      coffee break:
        steps: [set a timer for 10 minutes, open Reddit]
        said: [time for a cuppa, I need a short break, taking five, grabbing a coffee, tea break]
      focus mode:
        steps: [turn on do not disturb, set a timer for 50 minutes]
        said: [I need to concentrate, deep work time, time to focus, no distractions for a while, heads down time]
      grocery run:
        steps: [navigate to Tesco, show my shopping list]
        said: [off to the supermarket, going food shopping, time to get the groceries, I'm popping to the shops, doing the weekly shop]
    others: [find a coffee shop, turn the volume down, is it windy today, add milk to the grocery list, I'm running late, run a search for shoes, good morning, plan a hike, turn on airplane mode, meet Sam for coffee, when does the supermarket close, I broke my phone, plan a wedding, I like coffee, do the laundry, see a dentist, how far did I run, the camera won't focus, take a nap, what's up]
  - routines:
      driving:
        steps: [turn on bluetooth, open Waze, play road trip songs]
        said: [I'm in the car, getting behind the wheel, about to drive, car mode, hitting the road]
      baby's nap:
        steps: [play white noise, set the volume to 20]
        said: [the baby is going to sleep, putting the little one down, nap time for the baby, baby needs a sleep]
      laundry:
        steps: [set a timer for 55 minutes]
        said: [I've put the washing on, washing clothes, the washing machine is on, doing a load of washing]
      yoga:
        steps: [turn on do not disturb, play calm music, set a timer for 20 minutes]
        said: [time to stretch, getting on the mat, let's do some yoga poses, my yoga session]
      lunch break:
        steps: [find sandwich shops, send message to Priya]
        said: [time for lunch, I'm going to eat lunch, lunchtime, off to grab a bite, stopping for lunch]
    others: [drive to the airport, get the car serviced, find a yoga class, plan a lunch with Alex on Friday, find a babysitter, what's for lunch, where did I park my car, I'm going to bed, wash the car, set a timer for the laundry, order some food, the baby is so cute, plan a brunch, start a workout, I had a big lunch, turn off bluetooth, take a break, cancel lunch, tell me a joke, pack for a trip]
  - routines:
      take my pills:
        steps: [set a timer for 30 minutes, open Medisafe]
        said: [time for my tablets, medication time, I'm having my medicine, time for my meds]
      make tea:
        steps: [set a timer for 4 minutes]
        said: [brewing a cuppa, the kettle is on, I'm steeping some chai, time for a brew]
      painting:
        steps: [play Debussy, turn on do not disturb]
        said: [time for some art, I'm going to draw, getting my brushes out, watercolour time]
      shower:
        steps: [play eighties hits, set a timer for 8 minutes]
        said: [I'm going to have a bath, time to get washed, hopping in the tub, bathing time]
      gaming:
        steps: [open Discord, turn on do not disturb]
        said: [time for video games, I'm going on the Xbox, PlayStation time, let's play Fortnite]
    others: [pick up a prescription, see a doctor, fix the bathroom tap, visit a museum, watch the game with friends, meet for coffee, I'm going to bed, plan a spa day, clean the house, time to study, I'm going shopping, feeding the cat, off to the pub, let's bake bread, I'm making lunch]
reported:
  - routines:
      bedtime:
        steps: [set an alarm for 6:30 am, turn on do not disturb]
        said: [I'm off to sleep, good night, ready for bed, time to hit the hay, lights out, going to sleep now]
      commute:
        steps: [navigate to King's Cross, play the news]
        said: [heading to the office, leaving for work, I'm off to work, time to travel in to work, setting off for the office]
      workout:
        steps: [play power hits, set a timer for 40 minutes]
        said: [gym time, let's exercise, time to train, I'm going to the gym, time to get sweaty]
      cooking dinner:
        steps: [play Motown, set a timer for 30 minutes]
        said: [I'm making supper, time to cook, starting on the evening meal, I'm in the kitchen making dinner]
      reading hour:
        steps: [turn on do not disturb, open Kindle]
        said: [time for my book, I'm going to read, settling down with a novel, let's read for a bit]
    others: [wake me at six, directions to the office, read my messages, book a table for dinner, how is the traffic to work, plan a date night, I'm going home, buy a new bed, what should I cook, find a bookshop, that didn't work out, good afternoon, plan a picnic, I skipped the gym, remind me to read, go to a concert, dinner was lovely, mute the phone, fix the sink, how are you]
  - routines:
      leaving the office:
        steps: [send message to Tom, navigate home]
        said: [finished work, I'm heading home, clocking off, work's over for today, on my way home]
      wake up:
        steps: [check the weather, play the radio]
        said: [good morning, I'm out of bed, just got up, I've woken up, let's start the morning]
      meditation:
        steps: [turn on do not disturb, set a timer for 15 minutes]
        said: [time to meditate, mindfulness session, I want to sit and breathe, let's do some mindfulness]
      bike ride:
        steps: [open Strava, play cycling playlist]
        said: [going cycling, I'm getting on my bicycle, time to cycle, out on the bike]
      cleaning:
        steps: [play disco, set a timer for 20 minutes]
        said: [time to tidy up, doing the housework, let's clean the flat, chores time, I'm going to hoover]
    others: [wake me up at seven, get me a ride, I'm going to the office, find a bike shop, leave a note, what is meditation, clear my notifications, plan a ski trip, good evening, call the cleaner, go for a walk, my bike was stolen, navigate to the office, hire a handyman, I'm going to bed, set up a meeting, the office is cold, turn it up, bake a cake, never mind]
  - routines:
      piano practice:
        steps: [turn on do not disturb, set a timer for 30 minutes]
        said: [time to play the piano, let's practise my scales, I'm going to rehearse, keyboard practice]
      date night:
        steps: [find restaurants, send message to Nina]
        said: [romantic evening, going out with my wife, I'm taking Nina out tonight, time for our date]
      swimming:
        steps: [navigate to the leisure centre, send message to Dad]
        said: [off to the pool, going for a swim, time to do some lengths, pool time]
      work mode:
        steps: [open Slack, turn on do not disturb, play focus music]
        said: [starting work, I'm at my desk, time to get some work done, let's get down to business, beginning the workday]
      power nap:
        steps: [set a timer for 20 minutes, turn on do not disturb]
        said: [I need a quick snooze, going to have a lie down, time for a siesta, a short sleep, nap time]
    others: [play some piano music, what's the date, find a swimming pool, turn on dark mode, power off, plan a beach day, snooze the alarm, call work, good night, I can't swim, plan a team dinner, practice Spanish, is it going to rain tonight, look for a job, save battery, the piano is out of tune, visit a museum, what day is it, go grocery shopping, I love you]
  - routines:
      water the plants:
        steps: [set a timer for 10 minutes, play Vivaldi]
        said: [the flowers need watering, time to do the houseplants, giving the seedlings a drink, watering time]
      prayer:
        steps: [turn on do not disturb, set a timer for 10 minutes]
        said: [I'm going to pray, time for worship, time for my devotions, saying my prayers]
      boil eggs:
        steps: [set a timer for 7 minutes]
        said: [I'm cooking an egg, egg time, the eggs are in the pan, making boiled eggs]
      journal:
        steps: [open Keep, play ambient music]
        said: [time to write my diary, diary time, I'm going to write about my day, let's do some journaling]
      fishing:
        steps: [check the weather, navigate to Mill Lake]
        said: [off to catch some trout, going angling, taking my rod to the lake, time to fish]
    others: [plan a camping trip, I'm going for a run, order some food, plan the day, time for a break, off to the shops, I'm drinking water, plan a wedding, let's go to the beach, I'm writing an email, go to the movies, feeding the dog, time for bed, plan a barbecue, I'm heading out]
