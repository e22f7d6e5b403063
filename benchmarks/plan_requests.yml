# Model-written requests, model-labelled with the starter goal that they ask for. None is in the
# corpus. Settings were chosen on the first two of each goal; figures come from the last two.
goals:
  plan a dinner:
    - can we get dinner with Sam on Thursday
    - I'd love to eat at a restaurant with Alice tomorrow night
    - book a table somewhere and tell Mom
    - help me organise a meal out with Alex
  plan a lunch:
    - lunch with Priya on Wednesday
    - I owe Sam a lunch
    - can you arrange lunch for me and Alice at noon
    - let's have a midday meal together tomorrow
  meet for coffee:
    - coffee with Alex tomorrow morning
    - I want to get a latte with Sam
    - find a cafe and invite Alice
    - let's catch up with José over a cappuccino
  plan a night out:
    - drinks with the crew on Friday
    - let's go clubbing
    - I fancy a pint with Sam tonight
    - get everyone together for cocktails
  plan a date night:
    - I want to do something romantic with my partner
    - set up a date with Alice on Saturday
    - our anniversary is coming up
    - take my fiancée out for the evening
  go to the movies:
    - fancy seeing a film with Alex tomorrow
    - let's go to the cinema on Sunday
    - I want to watch the new Batman at the theater
    - movie outing with Sam
  go to a concert:
    - I'd love to see Coldplay live
    - find a gig for Saturday and bring Alex
    - let's catch some live jazz
    - concert with Sam next month
  visit a museum:
    - take Mom to an exhibition
    - let's look at some art on Sunday
    - museum trip with the class
    - I want to see the new gallery
  plan a picnic:
    - picnic on Sunday with Alice
    - let's take sandwiches to the park
    - arrange an outdoor lunch on the grass
    - I want a picnic if the weather's nice
  plan a beach day:
    - let's hit the beach on Saturday
    - I want to go swimming in the sea
    - seaside outing with Sam
    - organise a trip to the shore
  plan a hike:
    - I want to climb a mountain this weekend
    - hiking with Alex on Sunday
    - find a nice nature walk for us
    - let's go hill walking
  plan a party:
    - I want to have a party next Saturday
    - help me host a New Year's bash
    - let's throw a graduation party
    - organise a housewarming for Sam
  plan a birthday party:
    - Alex turns thirty and we should celebrate
    - set up a party for Mom's birthday
    - I want to do something for Sam's birthday
    - organise my son's birthday
  plan a farewell party:
    - I'd like to plan a farewell party for my lab-mate
    - Sam is leaving the company so let's give him a send-off
    - organise goodbye drinks for a coworker
    - leaving party for Alice
  plan a barbecue:
    - let's grill some burgers with the neighbours
    - barbecue at mine on Sunday
    - invite people for a BBQ
    - I want to do a cookout for the fourth of July
  host a game night:
    - board games at my place on Friday
    - get the gang over for poker
    - let's play Catan with friends tonight
    - invite everyone for an evening of games
  buy a gift:
    - I need a present for Mom
    - what should I get Alex for Christmas
    - help me shop for an anniversary gift
    - find something to give Sam for his birthday
  share a picture:
    - snap this and show it to Alex
    - I want to show Mom what I'm seeing
    - get a shot of the sunset to my friends
    - let Sam see a pic of this
  plan a trip:
    - sort out a trip to Rome next month
    - I want to fly to Tokyo in spring
    - help me book my summer holidays
    - let's go on vacation to Mexico
  plan a business trip:
    - I have to go to Chicago for work
    - organise my travel to the sales conference
    - set up my work travel next month
    - business travel to Berlin
  start a road trip:
    - we're setting off on a long car journey
    - road trip to the Grand Canyon
    - I'm about to drive for six hours
    - let's get on the highway for our trip
  plan a camping trip:
    - let's camp by the lake this weekend
    - I want to take the tent out
    - camping with the kids in June
    - find us a campground for Saturday
  pack for a trip:
    - help me pack for Spain
    - what should go in my suitcase
    - time to get my luggage together
    - I leave tomorrow and haven't packed
  catch a flight:
    - I need to be at the airport by six
    - my plane leaves in three hours
    - get me to my flight
    - time to head to the terminal
  commute to work:
    - I'm heading in to the office now
    - let's get to work
    - going to work now
    - set me up for the drive to the office
  head home:
    - I'm finished for today, let's go home
    - heading home now
    - get me back to my house after work
    - leaving the office now
  tell someone you're running late:
    - I'm going to be ten minutes late
    - let Alex know I'm behind schedule
    - I won't get there on time
    - traffic is awful and I'm late
  pick up the kids:
    - I have to fetch the children from school
    - time to collect my son from kindergarten
    - school run time
    - go get my daughter from school
  explore the city:
    - show me around Lisbon
    - what's worth seeing in this town
    - I want to do some sightseeing
    - let's wander around and see the landmarks
  start a study session:
    - I need to study for chemistry
    - exam tomorrow, let's revise
    - time to do some schoolwork
    - help me get down to studying
  focus on work:
    - I need two hours of uninterrupted work
    - help me focus
    - no distractions, I have a deadline
    - let's get some serious work done
  set up a meeting:
    - get a meeting together with the design team
    - I need to meet with Alice about the budget next week
    - arrange a sync with my manager
    - organise a call with the clients
  prepare for an interview:
    - I'm interviewing at Google on Monday
    - help me prep for my interview
    - rehearse for the job interview
    - mock interview practice
  look for a job:
    - I want a new job
    - help me find work
    - time to send out some applications
    - I need to search for employment
  plan the day:
    - help me organise today
    - let's map out my day
    - get me on top of my tasks for tomorrow
    - sort my week out
  practice a language:
    - time to practise my German
    - I want to learn Italian
    - let's do some Japanese vocab
    - brush up on my French
  practice an instrument:
    - time for violin practice
    - I want to play some guitar
    - let's run through my piano scales
    - work on my saxophone
  take a break:
    - I need a short pause from work
    - let me rest for ten minutes
    - break time
    - I could use a quick breather
  call in sick:
    - I'm not well enough to work today
    - let my boss know I have a fever
    - I need the day off because I'm ill
    - I'm staying home sick
  start a workout:
    - let's get pumped at the gym
    - I'm about to exercise
    - time to train
    - gym time
  go for a run:
    - I'm off for a jog
    - let's do a five k
    - lace up for a run
    - going out running now
  go for a walk:
    - the dog needs a walk
    - I fancy a stroll
    - let's go outside for a wander
    - take Rex for his walk
  do some yoga:
    - yoga time
    - I want to stretch a bit
    - let's do some sun salutations
    - begin my evening yoga
  start a meditation:
    - I want to meditate
    - help me clear my head
    - I'm anxious and need to breathe
    - ten minutes of mindfulness
  get ready for bed:
    - I am exhausted and off to bed
    - let's get ready to sleep
    - I'm turning in
    - time to go to sleep
  take a nap:
    - I want to doze for twenty minutes
    - nap time
    - let me have a little siesta
    - I need forty winks
  start the day:
    - I'm up, let's begin the day
    - help me get my morning started
    - do my wake up routine
    - I'm awake now
  relax for a while:
    - I want to chill
    - help me de-stress after a long day
    - time to kick back
    - I just want to relax tonight
  see a doctor:
    - I need to see my GP
    - get me a medical appointment
    - my back hurts and I should get it checked
    - arrange a health check
  see a dentist:
    - my tooth hurts
    - time for a dental cleaning
    - I need a filling
    - get me in with a dentist next week
  get a haircut:
    - I need my hair done
    - book me in at the hairdresser
    - time for a trim
    - my hair is getting too long
  cook a meal:
    - let's cook dinner
    - help me make a curry
    - I'm going to prepare a meal
    - what can I cook tonight
  bake something:
    - I feel like making brownies
    - let's bake muffins
    - help me make a birthday cake
    - time to bake sourdough
  order some food:
    - let's get Chinese delivered
    - I want a takeaway
    - order us some sushi
    - get food brought to the house
  go grocery shopping:
    - we need groceries
    - time to do the food shopping
    - I'm off to the supermarket
    - we're out of milk and eggs and bread
  mail a package:
    - I need to post this parcel
    - send this box to my sister
    - ship my Amazon return
    - get this package in the mail
  clean the house:
    - time to tidy the flat
    - let's get the cleaning done
    - I need to scrub the kitchen
    - chores time
  do the laundry:
    - I need to wash my shirts
    - laundry time
    - run a load of clothes
    - get the washing done
  fix something at home:
    - I want to mend the broken door myself
    - help me fix the sink
    - let's do some DIY
    - patch the hole in the wall
  get the car serviced:
    - my car needs a service
    - the brakes are squeaking, I need a mechanic
    - book the car in for repairs
    - my car is making a weird noise
  take a pet to the vet:
    - the cat needs to see a vet
    - my puppy is unwell
    - get Rex checked by a veterinarian
    - arrange shots for the dog
  plan a move:
    - we're relocating next month
    - help me organise the house move
    - I need a moving company
    - get ready for moving out
  look for an apartment:
    - I need a new flat
    - help me find somewhere to rent
    - let's look at houses
    - apartment hunting in Boston
  have a movie night:
    - let's watch a movie on the sofa
    - film night at home
    - I want to stay in with Netflix and popcorn
    - cosy night in with a film
  put the kids to bed:
    - time for the little ones to sleep
    - help the baby nod off
    - kids' bedtime
    - get my son down for the night

# Goals that the corpus lacks, and words that are no goal. Every second one is reported.
unknown:
  - file my taxes
  - renew my passport
  - turn on the kitchen lights
  - set the thermostat to seventy
  - lock the front door
  - open the garage
  - asdkjh qwe
  - blorp fizzle wump
  - who won the world cup
  - how tall is Mount Everest
  - write me a poem
  - tell me a joke
  - sell my old bike
  - register to vote
  - invest in index funds
  - transfer money to my savings
  - build a rocket
  - overthrow the government
  - knit a scarf
  - adopt a child
  - dispute a parking ticket
  - cancel my insurance
  - feed the horses
  - defrost the freezer
  - reset my router password
  - back up my hard drive
  - start the dishwasher
  - dim the bedroom lamp
  - what is the meaning of life
  - the purple elephant sings
  - get a divorce
  - write my will
  - donate blood
  - apply for a mortgage
  - start the robot vacuum
  - preheat the oven
  - mine some bitcoin
  - calibrate the telescope
  - do the thing
  - plan something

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
