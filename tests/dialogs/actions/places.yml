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
