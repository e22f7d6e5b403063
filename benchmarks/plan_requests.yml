# Model-written requests, model-labelled with the starter goal that they ask for. They were written
# after the corpus and the settings were fixed, and none is in the corpus.
goals:
  plan a dinner:
    - dinner with Alice and Sam on Saturday would be nice
    - help me arrange a restaurant evening with José
  plan a lunch:
    - sort out lunch with Mom on Tuesday
    - I'd like to take Alex out to lunch
  meet for coffee:
    - shall we get a coffee with Alice later
    - organise a flat white with Sam on Monday
  plan a night out:
    - let's go out for a few beers with Alex
    - I want a big night out this Saturday
  plan a date night:
    - plan something romantic for Friday
    - I want to wine and dine my wife
  go to the movies:
    - let's see a movie with Alice on Friday
    - I'm in the mood for the cinema tonight
  go to a concert:
    - I want to go to a Taylor Swift concert
    - let's find a band playing this weekend
  visit a museum:
    - let's check out the history museum with Sam
    - I'd like to visit an art show
  plan a picnic:
    - how about a picnic with Mom tomorrow
    - let's bring some food to the park and sit outside
  plan a beach day:
    - I want to spend Sunday at the beach
    - let's go sunbathing by the sea
  plan a hike:
    - set up a hike with José next weekend
    - I feel like hitting the trails
  plan a party:
    - I'm throwing a party on the twelfth
    - help me put a celebration together
  plan a birthday party:
    - Alice's birthday is next week and I want to throw her something
    - help me plan my thirtieth birthday
  plan a farewell party:
    - José is retiring and we need a goodbye party
    - plan a leaving celebration for my manager
  plan a barbecue:
    - I want to have a BBQ on Saturday
    - let's get the neighbours round and grill
  host a game night:
    - organise a card night with the guys
    - let's have friends over to play Monopoly
  buy a gift:
    - I have to get Alice a wedding gift
    - help me pick a present for my dad
  share a picture:
    - I want to share a pic of my dog with Alice
    - show my family this view
  plan a trip:
    - I'm planning to visit Portugal in October
    - help me organise two weeks in Thailand
  plan a business trip:
    - I need to arrange a work trip to Denver
    - my boss wants me to travel to a conference
  start a road trip:
    - we're about to drive to Vegas
    - let's start our big drive
  plan a camping trip:
    - organise a camping weekend with Alex
    - I want to sleep in a tent in the woods
  pack for a trip:
    - I need to get packed for Hawaii
    - help me get my bags ready for the trip
  catch a flight:
    - I have to leave for my flight soon
    - it's time to go catch my plane
  commute to work:
    - I'm setting off for the office
    - start my trip to work
  head home:
    - work's over, I'm going home
    - time to make my way home
  tell someone you're running late:
    - I'm running twenty minutes behind
    - I'll be late for dinner with Alex
  pick up the kids:
    - I need to get the kids from school
    - time to grab the boys from daycare
  explore the city:
    - I want to look around Barcelona
    - let's be tourists today
  start a study session:
    - I have to study for my biology final
    - let's get some revision done
  focus on work:
    - I really need to focus on this report
    - help me work with no interruptions
  set up a meeting:
    - organise a meeting with Sam and Alice on Monday
    - I need to get the team in a room
  prepare for an interview:
    - help me get ready for tomorrow's interview
    - I've got a job interview to prepare for
  look for a job:
    - I'm looking for a new role
    - let's do some job applications
  plan the day:
    - help me plan out tomorrow
    - I need to get my day in order
  practice a language:
    - I want to practise my Korean
    - time for my Spanish lesson
  practice an instrument:
    - let's practise the cello
    - I should do my guitar exercises
  take a break:
    - I need a little break
    - time for a short rest from work
  call in sick:
    - I'm sick and can't go in today
    - tell the office I'm out with a migraine
  start a workout:
    - I'm ready for my workout
    - let's do some weight training
  go for a run:
    - I want to go for a quick jog
    - time for my evening run
  go for a walk:
    - let's take the dog out
    - I'd like a walk before dinner
  do some yoga:
    - I'd like to do twenty minutes of yoga
    - time for some stretching
  start a meditation:
    - let's meditate
    - I need a calming breathing session
  get ready for bed:
    - I'm ready for bed
    - time to get some sleep
  take a nap:
    - I need a nap
    - I'm going to lie down for half an hour
  start the day:
    - let's get this morning started
    - I just got up
  relax for a while:
    - I need to unwind
    - let's have a relaxing evening
  see a doctor:
    - I should go see a doctor about this cough
    - set up my yearly checkup
  see a dentist:
    - I need a dentist appointment
    - I chipped a tooth
  get a haircut:
    - I'm due for a haircut
    - arrange a visit to my barber
  cook a meal:
    - I want to cook lasagna tonight
    - let's make something for dinner
  bake something:
    - let's make banana bread
    - I want to bake some scones
  order some food:
    - let's order a pizza
    - I'm starving, get something delivered
  go grocery shopping:
    - I need to buy food for the week
    - time for a trip to the grocery store
  mail a package:
    - I have a parcel to ship
    - I need to mail these documents
  clean the house:
    - the apartment needs cleaning
    - let's tidy up the living room
  do the laundry:
    - I've got a pile of laundry to do
    - time to wash the bedding
  fix something at home:
    - I need to repair the kitchen cabinet
    - help me fix the dripping tap
  get the car serviced:
    - I need to take my car to the shop
    - my truck needs new brakes
  take a pet to the vet:
    - my cat is throwing up and needs a vet
    - book the dog in for a checkup
  plan a move:
    - help me plan moving to Seattle
    - we're moving house in June
  look for an apartment:
    - I want to find a two bedroom apartment
    - let's look for a place to rent downtown
  have a movie night:
    - let's stay home and watch a film
    - set up a movie night
  put the kids to bed:
    - it's time to put the baby down
    - help me get the children to sleep

# Goals that the corpus lacks, and words that are no goal.
unknown:
  - file my taxes
  - apply for a visa
  - turn off the hallway light
  - raise the blinds
  - arm the security system
  - set the fridge to three degrees
  - qwrtp zxcv
  - flibber the wug
  - who painted the Mona Lisa
  - how far away is the moon
  - sing me a song
  - trade in my phone
  - open a bank account
  - sue my landlord
  - brew some beer
  - change my legal name
  - update my printer driver
  - shear the sheep
  - run for mayor
  - why is the sky blue

# A phrase sums a goal up when it holds one of these terms.
terms:
  plan a dinner: [dinner, restaurant, supper, eat out]
  plan a lunch: [lunch]
  meet for coffee: [coffee, cafe]
  plan a night out: [night out, drinks, bar, bars, pub]
  plan a date night: [date, romantic]
  go to the movies: [movie, movies, cinema, film]
  go to a concert: [concert, live music, gig]
  visit a museum: [museum, museums, exhibition, gallery]
  plan a picnic: [picnic]
  plan a beach day: [beach, beaches, seaside]
  plan a hike: [hike, hiking]
  plan a party: [party, celebration]
  plan a birthday party: [birthday]
  plan a farewell party: [farewell, going away, send off]
  plan a barbecue: [barbecue, cookout, bbq]
  host a game night: [game, gaming]
  buy a gift: [gift, present, presents]
  share a picture: [picture, photo, pic]
  plan a trip: [trip, vacation, travel, holiday]
  plan a business trip: [business trip, work trip]
  start a road trip: [road trip, long drive, car trip]
  plan a camping trip: [camping, campsite, campgrounds]
  pack for a trip: [pack, packing, suitcase]
  catch a flight: [flight, airport]
  commute to work: [commute, work, office]
  head home: [home]
  tell someone you're running late: [late, delayed]
  pick up the kids: [kids, children, school run, school pickup]
  explore the city: [explore, sightseeing, sights, attractions]
  start a study session: [study, studying, homework, revise]
  focus on work: [focus, concentrate, deep work]
  set up a meeting: [meeting]
  prepare for an interview: [interview]
  look for a job: [job, jobs]
  plan the day: [day, schedule, agenda]
  practice a language: [language, vocabulary]
  practice an instrument: [instrument, music practice, music lessons]
  take a break: [break, breather, rest]
  call in sick: [sick, unwell]
  start a workout: [workout, gym, exercise, exercising, training]
  go for a run: [run, running, jog, jogging]
  go for a walk: [walk, stroll]
  do some yoga: [yoga, stretching, stretches]
  start a meditation: [meditation, meditate, mindfulness]
  get ready for bed: [bed, bedtime, sleep]
  take a nap: [nap, catnap, snooze]
  start the day: [day, morning]
  relax for a while: [relax, relaxing, unwind, chill]
  see a doctor: [doctor, doctors, checkup, clinic]
  see a dentist: [dentist, dentists, dental]
  get a haircut: [haircut, hair, barber]
  cook a meal: [cook, cooking, recipe, recipes]
  bake something: [bake, baking]
  order some food: [food, takeout, delivery, delivered]
  go grocery shopping: [grocery, groceries, supermarket]
  mail a package: [package, parcel, post office]
  clean the house: [clean, cleaning, tidy, chores, housework]
  do the laundry: [laundry, washing]
  fix something at home: [fix, repair, diy]
  get the car serviced: [car, mechanic, auto repair]
  take a pet to the vet: [vet, veterinarians]
  plan a move: [move, moving, movers]
  look for an apartment: [apartment, apartments, house hunting]
  have a movie night: [movie, movies, film]
  put the kids to bed: [kids, children, childrens, baby]
