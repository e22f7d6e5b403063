# Meals, evenings and days out. Model-written; docs/plans.md describes the format.
tasks:
  - goal: plan a dinner
    examples:
      - organize a dinner with friends
      - let's do dinner on Friday
      - set up a dinner for Saturday night
      - arrange an evening meal with my family
      - go out for dinner
      - I want to eat out tonight
      - dinner plans with a friend
      - find somewhere to eat and invite people
      - take my parents out to a restaurant
      - get together for supper this week
      - we should grab a bite this evening
      - sort out a dinner reservation
      - reserve a table and let everyone know
      - go for Italian food with friends
      - try that new sushi place together
      - take a friend to a steakhouse
      - have dinner together
      - I'd love to eat at a restaurant with a friend tomorrow night
      - book a table somewhere and tell my mother
      - help me organise a meal out with a friend
    steps:
      - app: com.yelp.android
        action: find_place
        said: find restaurants
        arguments: {place: restaurants}
      - app: com.google.android.calendar
        action: add_event
        said: put the dinner on my calendar
        arguments: {title: Dinner, time: "19:00", duration: 7200}
      - app: com.google.android.apps.messaging
        action: send_message
        said: invite them to dinner
        arguments: {message: utter_invitation}

  - goal: plan a team dinner
    examples:
      - organize a meal out with my coworkers
      - take the team out to eat
      - dinner with colleagues after work
      - arrange a dinner with a client
    steps:
      - app: com.yelp.android
        action: find_place
        said: find restaurants
        arguments: {place: restaurants}
      - app: com.google.android.calendar
        action: add_event
        said: put the dinner on my calendar
        arguments: {title: Dinner, time: "19:00", duration: 7200}
      - app: com.google.android.gm
        action: send_email
        said: email them the invitation
        arguments: {message: utter_invitation, subject: utter_event_title}

  - goal: plan a lunch
    examples:
      - meet a friend for lunch
      - let's grab lunch tomorrow
      - set up a lunch with a coworker
      - arrange a lunch date
      - go out for lunch
      - I want to get lunch with someone this week
      - catch up over lunch
      - take my boss to lunch
      - plan a lunch outing
      - do lunch sometime
      - lunch with a friend on Wednesday
      - I owe a friend a lunch
      - can you arrange lunch for me and a friend at noon
      - let's have a midday meal together tomorrow
    steps:
      - {app: com.yelp.android, action: find_place, said: find lunch, arguments: {place: lunch}}
      - app: com.google.android.calendar
        action: add_event
        said: put the lunch on my calendar
        arguments: {title: Lunch, time: "12:30", duration: 3600}
      - app: com.google.android.apps.messaging
        action: send_message
        said: invite them to lunch
        arguments: {message: utter_invitation}

  - goal: plan a brunch
    examples:
      - go out for breakfast
      - let's do brunch on Sunday
      - organize a weekend brunch
      - meet for breakfast before work
      - brunch with the girls
    steps:
      - {app: com.yelp.android, action: find_place, said: find brunch, arguments: {place: brunch}}
      - app: com.google.android.calendar
        action: add_event
        said: put the brunch on my calendar
        arguments: {title: Brunch, time: "11:00", duration: 5400}
      - app: com.whatsapp
        action: send_message
        said: invite them to brunch
        arguments: {message: utter_invitation}

  - goal: meet for coffee
    examples:
      - plan a coffee break
      - catch up with a friend over coffee
      - let's grab a coffee
      - set up a coffee chat
      - arrange to meet at a cafe
      - I'd like to get tea with someone
      - coffee date this afternoon
      - go for an espresso with a colleague
      - have a cuppa with a neighbor
      - meet at Starbucks
      - get coffee together
      - coffee with a friend tomorrow morning
      - I want to get a latte with a friend
      - find a cafe and invite a friend
      - let's catch up with a friend over a cappuccino
    steps:
      - app: com.yelp.android
        action: find_place
        said: find coffee shops
        arguments: {place: coffee shops}
      - app: com.google.android.calendar
        action: add_event
        said: put the coffee on my calendar
        arguments: {title: Coffee, duration: 3600}
      - app: com.google.android.apps.messaging
        action: send_message
        said: invite them for coffee
        arguments: {message: utter_invitation}

  - goal: plan a night out
    examples:
      - go out with friends
      - get drinks after work
      - organize a happy hour
      - let's hit the bars tonight
      - meet the guys for a beer
      - go out dancing
      - I feel like partying tonight
      - round up everyone for the pub
      - night on the town
      - go to a nightclub
      - do a bar crawl
      - go for a glass of wine with friends
      - have a karaoke night
      - organize a bachelor party
      - drinks with the crew on Friday
      - let's go clubbing
      - I fancy a pint with a friend tonight
      - get everyone together for cocktails
    steps:
      - {app: com.yelp.android, action: find_place, said: find bars, arguments: {place: bars}}
      - app: com.google.android.calendar
        action: add_event
        said: put the drinks on my calendar
        arguments: {title: Drinks, time: "20:00", duration: 10800}
      - app: com.whatsapp
        action: send_message
        said: invite them
        arguments: {message: utter_invitation}

  - goal: plan a date night
    examples:
      - arrange a romantic evening
      - take my wife out somewhere nice
      - surprise my boyfriend with a date
      - plan an anniversary dinner
      - do something special for Valentine's Day
      - I want to take my girlfriend on a date
      - celebrate our anniversary
      - night out with my husband
      - ask someone out
      - plan a first date
      - arrange a candlelit meal for two
      - go on a date
      - I want to do something romantic with my partner
      - set up a date with a friend on Saturday
      - our anniversary is coming up
      - take my fiancée out for the evening
    steps:
      - app: com.yelp.android
        action: find_place
        said: find romantic restaurants
        arguments: {place: romantic restaurants}
      - app: com.google.android.calendar
        action: add_event
        said: put the date night on my calendar
        arguments: {title: Date night, time: "19:00", duration: 10800}
      - app: com.google.android.apps.messaging
        action: send_message
        said: invite them on a date
        arguments: {message: utter_invitation}

  - goal: go to the movies
    examples:
      - plan a trip to the cinema
      - see a film with friends
      - catch a movie this weekend
      - let's go see the new movie
      - organize a cinema outing
      - get tickets for a film
      - see what's playing and go with a friend
      - book cinema seats
      - fancy seeing a film with a friend tomorrow
      - I want to watch the new Batman at the theater
      - movie outing with a friend
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find movie theaters
        arguments: {place: movie theaters}
      - app: com.google.android.calendar
        action: add_event
        said: put the movie on my calendar
        arguments: {title: Movie, duration: 9000}
      - app: com.google.android.apps.messaging
        action: send_message
        said: invite them to the movie
        arguments: {message: utter_invitation}

  - goal: go to a concert
    examples:
      - see some live music
      - plan a night at a gig
      - get concert tickets with friends
      - I want to see a band play
      - go to a music festival
      - see my favorite singer on tour
      - attend a rock show
      - hear the orchestra perform
      - I'd love to see Coldplay live
      - find a gig for Saturday and bring a friend
      - let's catch some live jazz
      - concert with a friend next month
    steps:
      - app: com.android.chrome
        action: search
        said: look up concerts near me
        arguments: {query: concerts near me}
      - app: com.google.android.calendar
        action: add_event
        said: put the concert on my calendar
        arguments: {title: Concert, duration: 10800}
      - app: com.whatsapp
        action: send_message
        said: invite them to the concert
        arguments: {message: utter_invitation}

  - goal: see a show
    examples:
      - plan a night at the theater
      - go to a comedy club
      - get tickets for a musical
      - I'd like to see a play
    steps:
      - app: com.android.chrome
        action: search
        said: look up theater and comedy tickets near me
        arguments: {query: theater and comedy tickets near me}
      - app: com.google.android.calendar
        action: add_event
        said: put the show on my calendar
        arguments: {title: Show, duration: 10800}
      - app: com.google.android.apps.messaging
        action: send_message
        said: invite them to the show
        arguments: {message: utter_invitation}

  - goal: visit a museum
    examples:
      - plan a day at the museum
      - see an art exhibition
      - go to a gallery this weekend
      - do something cultural
      - see the paintings downtown
      - spend the afternoon at the science museum
      - check out an exhibit
      - take my mother to an exhibition
      - let's look at some art on Sunday
      - museum trip with the class
      - I want to see the new gallery
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find museums nearby
        arguments: {place: museums}
      - app: com.google.android.calendar
        action: add_event
        said: put the museum on my calendar
        arguments: {title: Museum, duration: 10800}
      - app: com.google.android.apps.messaging
        action: send_message
        said: invite them to the museum
        arguments: {message: utter_invitation}

  - goal: plan a picnic
    examples:
      - have lunch in the park
      - organize a picnic with friends
      - spend the afternoon at the park
      - let's eat outside on a blanket
      - pack a basket and eat outdoors
      - plan a day in the park
      - picnic on Sunday with a friend
      - let's take sandwiches to the park
      - arrange an outdoor lunch on the grass
      - I want a picnic if the weather's nice
    steps:
      - {app: com.google.android.apps.weather, action: weather, said: check the weather}
      - app: com.google.android.apps.maps
        action: find_place
        said: find parks nearby
        arguments: {place: parks}
      - app: com.google.android.calendar
        action: add_event
        said: put the picnic on my calendar
        arguments: {title: Picnic, duration: 10800}
      - app: com.google.android.apps.messaging
        action: send_message
        said: invite them
        arguments: {message: utter_invitation}

  - goal: plan a beach day
    examples:
      - go to the beach
      - spend a day at the seaside
      - head to the lake for a swim
      - let's go to the coast this weekend
      - go surfing
      - lie on the sand by the ocean
      - go for a swim
      - let's hit the beach on Saturday
      - I want to go swimming in the sea
      - seaside outing with a friend
      - organise a trip to the shore
    steps:
      - {app: com.google.android.apps.weather, action: weather, said: check the weather}
      - app: com.google.android.apps.maps
        action: find_place
        said: find beaches nearby
        arguments: {place: beaches}
      - app: com.google.android.calendar
        action: add_event
        said: put the beach day on my calendar
        arguments: {title: Beach day, duration: 18000}
      - app: com.whatsapp
        action: send_message
        said: invite them
        arguments: {message: utter_invitation}

  - goal: plan a hike
    examples:
      - go hiking this weekend
      - find a trail to walk
      - organize a day in the mountains
      - I want to get out into nature
      - go for a walk in the woods
      - trek with friends on Saturday
      - go backpacking
      - explore a national park
      - walk up to the summit
      - go on a hike
      - I want to climb a mountain this weekend
      - hiking with a friend on Sunday
      - find a nice nature walk for us
      - let's go hill walking
    steps:
      - {app: com.google.android.apps.weather, action: weather, said: check the weather}
      - app: com.google.android.apps.maps
        action: find_place
        said: find hiking trails nearby
        arguments: {place: hiking trails}
      - app: com.google.android.calendar
        action: add_event
        said: put the hike on my calendar
        arguments: {title: Hike, duration: 14400}
      - app: com.google.android.apps.messaging
        action: send_message
        said: invite them
        arguments: {message: utter_invitation}

  - goal: plan a family outing
    examples:
      - take the kids out for the day
      - find something to do with the children
      - plan a trip to the zoo
      - have a family day out
      - keep the kids busy on Saturday
      - take the kids to an amusement park
      - visit the aquarium with the family
      - bring the children to the playground
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find family attractions nearby
        arguments: {place: family attractions}
      - app: com.google.android.calendar
        action: add_event
        said: put the family outing on my calendar
        arguments: {title: Family outing, duration: 14400}
      - {app: com.google.android.apps.weather, action: weather, said: check the weather}

  - goal: plan the weekend
    examples:
      - find something fun to do
      - figure out what to do this weekend
      - make weekend plans
      - hang out with friends
      - meet up with a friend
      - arrange a get together
      - I'd like to see my friends soon
    steps:
      - app: com.android.chrome
        action: search
        said: look up things to do near me
        arguments: {query: things to do near me}
      - app: com.google.android.calendar
        action: add_event
        said: put the meet up on my calendar
        arguments: {title: Meet up, duration: 7200}
      - app: com.google.android.apps.messaging
        action: send_message
        said: ask who is free
        arguments: {message: utter_invitation}

  - goal: watch the game with friends
    examples:
      - go to a football match
      - plan a game day
      - catch the big match at a sports bar
      - get people together for the playoffs
    steps:
      - app: com.yelp.android
        action: find_place
        said: find sports bars
        arguments: {place: sports bars}
      - app: com.google.android.calendar
        action: add_event
        said: put the watch the game on my calendar
        arguments: {title: Watch the game, duration: 10800}
      - app: com.whatsapp
        action: send_message
        said: invite them
        arguments: {message: utter_invitation}

  - goal: organize a game with friends
    examples:
      - play tennis this weekend
      - set up a pickup basketball game
      - get a soccer match together
      - book a court
      - play a round of golf
      - go bowling with friends
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find sports centers nearby
        arguments: {place: sports centers}
      - app: com.google.android.calendar
        action: add_event
        said: put the game on my calendar
        arguments: {title: Game, duration: 5400}
      - app: com.whatsapp
        action: send_message
        said: ask who wants to play
        arguments: {message: utter_invitation}
