transcripts:
  - transcript: find_place and navigate
    steps:
      - {user: find the nearest pharmacy, bot: Looking up pharmacy on Maps., phone: {showing: "geo:0,0?q=pharmacy"}}
      - {user: navigate to Union Station, bot: Getting directions to Union Station., commands: "google.navigation:q=Union%20Station"}

  - transcript: order_ride never books
    steps:
      - user: get me a ride to Union Station
        bot: Setting up a ride to Union Station. Check it and book it in Uber.
        actions: [{name: order_ride, status: drafted}]
        phone: {foreground: com.ubercab}

  - transcript: weather
    steps:
      - {user: what's the weather in Oslo, says: in Chrome, commands: Oslo}

  - transcript: A place keeps the user's spelling
    steps:
      - {user: navigate to IKEA, bot: Getting directions to IKEA.}

  - transcript: Looking up the weather is no web search
    steps:
      - {user: look up the weather in Bergen, actions: [weather], commands: Bergen}

  - transcript: A maker's name means its usual app for the job
    steps:
      - {user: search for otters on Google, bot: Searching for otters in Chrome.}

  - transcript: Directions go the way that was asked for
    steps:
      - {user: directions to the botanic garden on foot, commands: "mode=w", says: walking}
      - {user: "navigate to Lowell, avoiding tolls and ferries", commands: "avoid=tf"}

  - transcript: Which branch is added to the place
    steps:
      - {user: take me to Target, actions: [navigate]}
      - {user: "sorry, the one on Ridge Road", says: Target on Ridge Road}

  - transcript: A home without an address is asked for
    steps:
      - {user: navigate to Alice's house, says: no address for Alice Moreno, actions: []}
      - {user: it's at 31 Ferry Street, says: to 31 Ferry Street}
