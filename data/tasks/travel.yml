# Trips and getting around. Model-written; docs/plans.md describes the format.
tasks:
  - goal: plan a trip
    examples:
      - organize a vacation
      - book a holiday
      - I want to go on vacation next month
      - arrange my travel
      - plan a trip to Paris
      - sort out flights and a hotel
      - go abroad this summer
      - we should travel somewhere
      - help me plan a visit to Japan
      - put together a travel itinerary
      - fly somewhere warm
      - get ready to travel to Europe
      - book flights and accommodation
      - plan our honeymoon
      - arrange a journey overseas
      - plan a trip to New York
      - I'm going to London in May
      - sort out a trip to Rome next month
      - help me book my summer holidays
      - let's go on vacation to Mexico
    steps:
      - app: com.android.chrome
        action: search
        said: look up flights
        arguments: {query: flights}
      - app: com.google.android.apps.maps
        action: find_place
        said: find hotels nearby
        arguments: {place: hotels}
      - app: com.google.android.calendar
        action: add_event
        said: put the trip on my calendar
        arguments: {title: Trip, all_day: true}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to pack for the trip
        arguments: {title: Pack for the trip, time: -54000}

  - goal: plan a weekend getaway
    examples:
      - get out of town for a few days
      - book a short break
      - escape the city this weekend
      - take a mini vacation
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find hotels nearby
        arguments: {place: hotels}
      - app: com.google.android.calendar
        action: add_event
        said: put the getaway on my calendar
        arguments: {title: Getaway, all_day: true}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to pack for the trip
        arguments: {title: Pack for the trip, time: -54000}

  - goal: plan a business trip
    examples:
      - arrange travel for a conference
      - travel for work next week
      - organize a visit to a client's office
      - I have a work trip coming up
      - attend a trade show in another city
      - my company is sending me out of town
      - I have to go to Chicago for work
      - organise my travel to the sales conference
      - set up my work travel next month
      - business travel to Berlin
    steps:
      - app: com.android.chrome
        action: search
        said: look up flights
        arguments: {query: flights}
      - app: com.google.android.apps.maps
        action: find_place
        said: find hotels nearby
        arguments: {place: hotels}
      - app: com.google.android.calendar
        action: add_event
        said: put the business trip on my calendar
        arguments: {title: Business trip, all_day: true}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to check in for the flight
        arguments: {title: Check in for the flight, time: -86400}

  - goal: start a road trip
    examples:
      - get ready for a long drive
      - hit the road
      - plan a road trip
      - drive across the country
      - we're driving down the coast
      - take a cross-country car trip
      - set off on a drive
      - we're setting off on a long car journey
      - road trip to the Grand Canyon
      - I'm about to drive for six hours
      - let's get on the highway for our trip
    steps:
      - {action: switch_on, said: turn on Bluetooth, arguments: {setting: bluetooth}}
      - app: com.spotify.music
        action: play_music
        said: play road trip songs
        arguments: {query: road trip songs}
      - {app: com.google.android.apps.maps, action: navigate, said: get directions}

  - goal: plan a camping trip
    examples:
      - go camping
      - find a place to pitch a tent
      - spend a weekend at a campsite
      - sleep under the stars
      - let's camp by the lake this weekend
      - I want to take the tent out
      - camping with the kids in June
      - find us a campground for Saturday
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find campgrounds nearby
        arguments: {place: campgrounds}
      - app: com.google.android.calendar
        action: add_event
        said: put the camping trip on my calendar
        arguments: {title: Camping trip, all_day: true}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to pack for the trip
        arguments: {title: Pack for the trip, time: -54000}

  - goal: plan a ski trip
    examples:
      - go skiing this winter
      - hit the slopes
      - organize a snowboarding weekend
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find ski resorts nearby
        arguments: {place: ski resorts}
      - app: com.google.android.calendar
        action: add_event
        said: put the ski trip on my calendar
        arguments: {title: Ski trip, all_day: true}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to pack for the trip
        arguments: {title: Pack for the trip, time: -54000}

  - goal: pack for a trip
    examples:
      - get my suitcase ready
      - figure out what to pack
      - prepare for my vacation
      - I need to pack my bags
      - make a packing plan
      - work out what to bring on holiday
      - help me pack for Spain
      - what should go in my suitcase
      - time to get my luggage together
      - I leave tomorrow and haven't packed
    steps:
      - app: com.spotify.music
        action: play_music
        said: play travel songs
        arguments: {query: travel songs}
      - {app: com.google.android.apps.weather, action: weather, said: check the weather}

  - goal: catch a flight
    examples:
      - get to the airport
      - head out for my flight
      - I'm flying today
      - make it to my plane on time
      - leave for the airport
      - go to the airport
      - I have a plane to catch
      - don't let me miss my flight
      - I need to be at the airport by six
      - my plane leaves in three hours
      - get me to my flight
      - time to head to the terminal
    steps:
      - app: com.google.android.apps.messaging
        action: send_message
        said: say that I'm on my way
        arguments: {message: utter_on_my_way}
      - app: com.ubercab
        action: order_ride
        said: order a ride to the airport
        arguments: {place: the airport}

  - goal: pick someone up at the airport
    examples:
      - meet a friend's flight
      - collect my parents from arrivals
      - do an airport pickup
    steps:
      - app: com.google.android.apps.messaging
        action: send_message
        said: say that I'm on my way
        arguments: {message: utter_on_my_way}
      - app: com.google.android.apps.maps
        action: navigate
        said: get directions to the airport
        arguments: {place: the airport}

  - goal: commute to work
    examples:
      - head to the office
      - start my commute
      - I'm leaving for work
      - get ready to drive to work
      - time to go to work
      - off to work
      - morning commute
      - get me to the office
      - begin the journey to work
      - I'm on my way to work
      - I'm heading in to the office now
      - let's get to work
      - going to work now
      - set me up for the drive to the office
    steps:
      - {app: com.google.android.calendar, action: show_calendar, said: check today's calendar}
      - app: com.spotify.music
        action: play_music
        said: play morning commute
        arguments: {query: morning commute}
      - app: com.google.android.apps.maps
        action: navigate
        said: get directions to work
        arguments: {place: work}

  - goal: head home
    examples:
      - leave work for the day
      - start my commute home
      - I'm done at the office and going home
      - drive back home
      - time to go home
      - call it a day and get home
      - I'm on my way home
      - clock off and go home
      - wrap up and drive home
      - evening commute
      - I'm finished for today, let's go home
      - heading home now
      - get me back to my house after work
      - leaving the office now
    steps:
      - app: com.google.android.apps.messaging
        action: send_message
        said: say that I'm on my way
        arguments: {message: utter_on_my_way}
      - app: com.spotify.music
        action: play_music
        said: play driving songs
        arguments: {query: driving songs}
      - app: com.google.android.apps.maps
        action: navigate
        said: get directions home
        arguments: {place: home}

  - goal: get home safely
    examples:
      - get a cab home and tell someone
      - I've had too much to drink to drive
      - find a safe way back tonight
    steps:
      - app: com.google.android.apps.messaging
        action: send_message
        said: say that I'm on my way
        arguments: {message: utter_on_my_way}
      - {app: com.ubercab, action: order_ride, said: order a ride home, arguments: {place: home}}

  - goal: tell someone you're running late
    examples:
      - I'm running late
      - I'm stuck in traffic and won't make it on time
      - let them know I'm delayed
      - I'm going to be late for my meeting
      - I overslept
      - warn them I'll be late
      - I missed the bus and will arrive late
      - apologize for the delay
      - I'm held up
      - I'm going to be ten minutes late
      - let a friend know I'm behind schedule
      - I won't get there on time
      - traffic is awful and I'm late
    steps:
      - app: com.google.android.apps.messaging
        action: send_message
        said: say that I'm running late
        arguments: {message: utter_running_late}
      - {app: com.google.android.apps.maps, action: navigate, said: get directions}

  - goal: pick up the kids
    examples:
      - do the school run
      - get the children from daycare
      - drop the kids off at school
      - time for school pickup
      - get the little one from preschool
      - pick my kid up from practice
      - take the children to school
      - I have to fetch the children from school
      - time to collect my son from kindergarten
      - school run time
      - go get my daughter from school
    steps:
      - app: com.google.android.apps.messaging
        action: send_message
        said: say that I'm on my way
        arguments: {message: utter_on_my_way}
      - app: com.google.android.apps.maps
        action: navigate
        said: get directions to school
        arguments: {place: school}

  - goal: visit a friend
    examples:
      - go over to a friend's place
      - drop by my parents' house
      - go and see my grandma
      - pay the family a visit
    steps:
      - app: com.google.android.calendar
        action: add_event
        said: put the visit on my calendar
        arguments: {title: Visit, duration: 7200}
      - app: com.google.android.apps.messaging
        action: send_message
        said: ask whether I can come over
        arguments: {message: utter_ask_to_visit}

  - goal: explore the city
    examples:
      - go sightseeing
      - see the local sights
      - play tourist for a day
      - I'm new in town and want to look around
      - discover the neighborhood
      - take a tour of the old town
      - visit the main attractions
      - find things to see while I'm here
      - show me around Lisbon
      - what's worth seeing in this town
      - I want to do some sightseeing
      - let's wander around and see the landmarks
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find tourist attractions nearby
        arguments: {place: tourist attractions}
      - app: com.google.android.calendar
        action: add_event
        said: put the sightseeing on my calendar
        arguments: {title: Sightseeing, duration: 10800}
      - {app: com.google.android.apps.weather, action: weather, said: check the weather}
