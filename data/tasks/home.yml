# Cooking, chores and errands. Model-written; docs/plans.md describes the format.
tasks:
  - goal: cook a meal
    examples:
      - make dinner at home
      - cook something tonight
      - find a recipe and start cooking
      - try a new recipe
      - I want to make pasta
      - whip up some lunch
      - get supper on the stove
      - make breakfast
      - cook dinner
      - roast a chicken
      - make some soup
      - fix something to eat
      - start cooking
      - make tacos for the family
      - prepare a stir fry
      - let's cook dinner
      - help me make a curry
      - I'm going to prepare a meal
      - what can I cook tonight
    steps:
      - app: com.spotify.music
        action: play_music
        said: play cooking music
        arguments: {query: cooking music}
      - app: com.android.chrome
        action: search
        said: look up easy recipes
        arguments: {query: easy recipes}

  - goal: bake something
    examples:
      - bake a cake
      - make some cookies
      - do some baking
      - bake bread this weekend
      - make a pie
      - make cupcakes for dessert
      - whip up a batch of pastries
      - I feel like making brownies
      - let's bake muffins
      - help me make a birthday cake
      - time to bake sourdough
    steps:
      - app: com.spotify.music
        action: play_music
        said: play baking music
        arguments: {query: baking music}
      - app: com.android.chrome
        action: search
        said: look up baking recipes
        arguments: {query: baking recipes}

  - goal: plan the week's meals
    examples:
      - do some meal prep
      - make a meal plan
      - decide what to eat this week
      - eat healthier
    steps:
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to buy groceries
        arguments: {title: Buy groceries, time: 86400}
      - app: com.android.chrome
        action: search
        said: look up weekly meal plan
        arguments: {query: weekly meal plan}

  - goal: go grocery shopping
    examples:
      - do the weekly shop
      - buy groceries
      - make a supermarket run
      - stock up on food
      - the fridge is empty
      - pick up a few things from the store
      - shop for food
      - get fruit and vegetables for the week
      - restock the pantry
      - do a grocery run
      - we need groceries
      - time to do the food shopping
      - I'm off to the supermarket
      - we're out of milk and eggs and bread
    steps:
      - app: com.google.android.apps.maps
        action: navigate
        said: get directions to a grocery store
        arguments: {place: a grocery store}
      - {action: show_list, said: read the shopping list, arguments: {list: shopping}}

  - goal: mail a package
    examples:
      - send a parcel
      - return an online order
      - ship a box
      - go to the post office
      - post a letter
      - drop off a shipment
      - send something by courier
      - I need to post this parcel
      - send this box to my sister
      - ship my Amazon return
      - get this package in the mail
    steps:
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to mail the package
        arguments: {title: Mail the package, time: 7200}
      - app: com.google.android.apps.maps
        action: find_place
        said: find post offices nearby
        arguments: {place: post offices}

  - goal: clean the house
    examples:
      - tidy up the apartment
      - do the chores
      - start spring cleaning
      - do the housework
      - declutter my room
      - vacuum and do the dishes
      - this place is a mess
      - mop the floors
      - clean the bathroom
      - dust and sweep
      - straighten up before guests come
      - do some cleaning
      - time to tidy the flat
      - let's get the cleaning done
      - I need to scrub the kitchen
      - chores time
    steps:
      - app: com.spotify.music
        action: play_music
        said: play cleaning music
        arguments: {query: cleaning music}
      - app: com.google.android.deskclock
        action: set_timer
        said: time 30 minutes
        arguments: {duration: 1800}

  - goal: do the laundry
    examples:
      - wash my clothes
      - put a load of washing on
      - it's laundry day
      - wash and fold the towels
      - deal with my dirty clothes
      - wash the sheets
      - I need to wash my shirts
      - laundry time
      - run a load of clothes
      - get the washing done
    steps:
      - app: com.google.android.deskclock
        action: set_timer
        said: time 50 minutes
        arguments: {duration: 3000}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to fold the laundry
        arguments: {title: Fold the laundry, time: 10800}

  - goal: hire a handyman
    examples:
      - get a plumber to come
      - find an electrician
      - arrange a repair visit
      - my boiler is broken
    steps:
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to book the repair
        arguments: {title: Book the repair, time: 3600}
      - app: com.yelp.android
        action: find_place
        said: find home repair services
        arguments: {place: home repair services}

  - goal: work in the garden
    examples:
      - do some gardening
      - plant some vegetables
      - mow the lawn
      - do the yard work
    steps:
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to water the plants
        arguments: {title: Water the plants, time: 86400}
      - {app: com.google.android.apps.weather, action: weather, said: check the weather}

  - goal: get the car serviced
    examples:
      - take the car to a mechanic
      - book a car repair
      - my car broke down
      - arrange a car service
      - get an oil change
      - have my tires replaced
      - the check engine light is on
      - get my car fixed
      - my car needs a service
      - the brakes are squeaking, I need a mechanic
      - book the car in for repairs
      - my car is making a weird noise
    steps:
      - app: com.yelp.android
        action: find_place
        said: find auto repair
        arguments: {place: auto repair}
      - app: com.google.android.calendar
        action: add_event
        said: put the car service on my calendar
        arguments: {title: Car service, duration: 7200}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to leave
        arguments: {title: utter_time_to_leave, time: -1800}

  - goal: take a pet to the vet
    examples:
      - book a vet appointment
      - my dog is sick
      - get the cat vaccinated
      - my pet needs a checkup
      - my kitten isn't eating
      - take the dog to the animal hospital
      - the cat needs to see a vet
      - my puppy is unwell
      - get the dog checked by a veterinarian
      - arrange shots for the dog
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find veterinarians nearby
        arguments: {place: veterinarians}
      - app: com.google.android.calendar
        action: add_event
        said: put the vet appointment on my calendar
        arguments: {title: Vet appointment, duration: 3600}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to leave
        arguments: {title: utter_time_to_leave, time: -1800}

  - goal: plan a move
    examples:
      - get ready to move house
      - organize moving day
      - hire movers
      - I'm moving to a new apartment
      - relocate to another city
      - box everything up for the move
      - move into the new house
      - we're relocating next month
      - help me organise the house move
      - I need a moving company
      - get ready for moving out
    steps:
      - app: com.google.android.calendar
        action: add_event
        said: put the moving day on my calendar
        arguments: {title: Moving day, all_day: true}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to start packing
        arguments: {title: Start packing, time: -604800}
      - {app: com.yelp.android, action: find_place, said: find movers, arguments: {place: movers}}

  - goal: look for an apartment
    examples:
      - go house hunting
      - find a new place to live
      - arrange a flat viewing
      - search for a place to rent
      - buy a house
      - find a room to rent
      - look for a bigger home
      - I need a new flat
      - help me find somewhere to rent
      - let's look at houses
      - apartment hunting in Boston
    steps:
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to book apartment viewings
        arguments: {title: Book apartment viewings, time: 86400}
      - app: com.android.chrome
        action: search
        said: look up apartments for rent near me
        arguments: {query: apartments for rent near me}

  - goal: plan a budget
    examples:
      - sort out my monthly budget
      - get my spending under control
      - start saving money
      - keep track of my bills
    steps:
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to go over the budget
        arguments: {title: Go over the budget, time: 604800}
      - app: com.android.chrome
        action: search
        said: look up monthly budget template
        arguments: {query: monthly budget template}

  - goal: have a movie night
    examples:
      - watch a film at home
      - settle in for a movie
      - binge a series tonight
      - stay in and watch something
      - movie night on the couch
      - stream a show tonight
      - put on a film and get comfy
      - have a TV marathon
      - let's watch a movie on the sofa
      - I want to stay in with Netflix and popcorn
      - cosy night in with a film
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.android.chrome
        action: search
        said: look up best movies to stream
        arguments: {query: best movies to stream}

  - goal: put the kids to bed
    examples:
      - get the baby to sleep
      - start the children's bedtime
      - settle my toddler for the night
      - tuck the children in
      - do the baby's night routine
      - help my child fall asleep
      - time for the little ones to sleep
      - help the baby nod off
      - kids' bedtime
      - get my son down for the night
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.spotify.music
        action: play_music
        said: play lullabies
        arguments: {query: lullabies}
      - app: com.google.android.deskclock
        action: set_timer
        said: time 20 minutes
        arguments: {duration: 1200}

  - goal: find a babysitter
    examples:
      - arrange childcare
      - get someone to watch the kids
      - book a sitter for Saturday night
    steps:
      - app: com.google.android.calendar
        action: add_event
        said: put the babysitter on my calendar
        arguments: {title: Babysitter, duration: 14400}
      - app: com.google.android.apps.messaging
        action: send_message
        said: ask them to babysit
        arguments: {message: utter_ask_for_babysitting}

  - goal: save battery
    examples:
      - make my battery last
      - my phone is about to die
      - conserve power until I can charge
    steps:
      - {action: set_brightness, said: dim the screen, arguments: {level: 20}}
      - {action: switch_off, said: turn off Bluetooth, arguments: {setting: bluetooth}}
