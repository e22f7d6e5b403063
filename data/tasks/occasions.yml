# Parties, gifts and keeping in touch. Model-written; docs/plans.md describes the format.
tasks:
  - goal: plan a party
    examples:
      - throw a party
      - organize a celebration
      - host a housewarming
      - put together a surprise party
      - I'm having people over for a party
      - arrange a baby shower
      - set up a holiday party
      - host a Halloween bash
      - get a party going
      - invite everyone over to celebrate
      - organize a reunion
      - I want to have a party next Saturday
      - help me host a New Year's bash
      - let's throw a graduation party
      - organise a housewarming for a friend
    steps:
      - app: com.google.android.calendar
        action: add_event
        said: put the party on my calendar
        arguments: {title: Party, duration: 14400}
      - app: com.whatsapp
        action: send_message
        said: invite them
        arguments: {message: utter_invitation_home}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to shop for the party
        arguments: {title: Shop for the party, time: -14400}

  - goal: plan a birthday party
    examples:
      - organize a birthday celebration
      - throw a surprise birthday bash
      - celebrate my friend's birthday
      - my daughter's birthday party needs planning
      - arrange something for a birthday
      - my friend is turning forty
      - throw a kids' birthday party
      - plan a birthday surprise
      - a friend turns thirty and we should celebrate
      - set up a party for my mother's birthday
      - I want to do something for a friend's birthday
      - organise my son's birthday
    steps:
      - app: com.yelp.android
        action: find_place
        said: find party venues
        arguments: {place: party venues}
      - app: com.google.android.calendar
        action: add_event
        said: put the birthday party on my calendar
        arguments: {title: Birthday party, duration: 10800}
      - app: com.whatsapp
        action: send_message
        said: send the invitation
        arguments: {message: utter_invitation}

  - goal: plan a farewell party
    examples:
      - organize a leaving do for a colleague
      - throw a going away party
      - arrange a send-off for my lab mate
      - celebrate a retirement at work
      - say goodbye to a teammate who is leaving
      - mark a colleague's last day
      - a friend is leaving the company so let's give him a send-off
      - organise goodbye drinks for a coworker
      - leaving party for a friend
    steps:
      - app: com.yelp.android
        action: find_place
        said: find restaurants for groups
        arguments: {place: restaurants for groups}
      - app: com.google.android.calendar
        action: add_event
        said: put the farewell party on my calendar
        arguments: {title: Farewell party, duration: 10800}
      - app: com.google.android.apps.messaging
        action: send_message
        said: send the invitation
        arguments: {message: utter_invitation}

  - goal: plan a barbecue
    examples:
      - host a cookout
      - have friends over to grill
      - organize a BBQ in the backyard
      - fire up the grill this weekend
      - cook steaks and sausages outside with friends
      - have a barbecue
      - let's grill some burgers with the neighbours
      - barbecue at mine on Sunday
      - invite people for a BBQ
      - I want to do a cookout for the fourth of July
    steps:
      - app: com.google.android.calendar
        action: add_event
        said: put the barbecue on my calendar
        arguments: {title: Barbecue, duration: 14400}
      - app: com.whatsapp
        action: send_message
        said: invite them
        arguments: {message: utter_invitation_home}
      - {app: com.google.android.apps.weather, action: weather, said: check the weather}

  - goal: host a dinner at home
    examples:
      - have friends over for a meal
      - cook for guests
      - organize a potluck
      - get ready for Thanksgiving dinner
      - people are coming over to eat
    steps:
      - app: com.google.android.calendar
        action: add_event
        said: put the dinner on my calendar
        arguments: {title: Dinner, time: "19:00", duration: 10800}
      - app: com.google.android.apps.messaging
        action: send_message
        said: invite them
        arguments: {message: utter_invitation_home}
      - app: com.android.chrome
        action: search
        said: look up dinner party recipes
        arguments: {query: dinner party recipes}

  - goal: host a movie night
    examples:
      - plan a movie night with friends
      - have people over to watch a film on Saturday
      - organise a film night at my place
      - invite a friend round for a movie
      - set up a movie night with my sister on Friday
    steps:
      - app: com.google.android.calendar
        action: add_event
        said: put the movie night on my calendar
        arguments: {title: Movie night, time: "20:00", duration: 10800}
      - app: com.google.android.apps.messaging
        action: send_message
        said: invite them over
        arguments: {message: utter_invitation_home}

  - goal: host a game night
    examples:
      - plan a board game evening
      - have friends over for cards
      - organize a poker night
      - set up a gaming session with friends
      - board games at my place on Friday
      - get the gang over for poker
      - let's play Catan with friends tonight
      - invite everyone for an evening of games
    steps:
      - app: com.google.android.calendar
        action: add_event
        said: put the game night on my calendar
        arguments: {title: Game night, time: "19:00", duration: 10800}
      - app: com.whatsapp
        action: send_message
        said: invite them to game night
        arguments: {message: utter_invitation_home}

  - goal: buy a gift
    examples:
      - find a birthday present
      - shop for Christmas presents
      - get something for Mother's Day
      - I need gift ideas
      - pick out a present for a friend
      - do my holiday shopping
      - choose a wedding present
      - go gift shopping
      - get my nephew a toy
      - I need a present for my mother
      - what should I get a friend for Christmas
      - help me shop for an anniversary gift
      - find something to give a friend for his birthday
    steps:
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to buy the gift
        arguments: {title: utter_buy_the_gift, time: 86400}
      - app: com.android.chrome
        action: search
        said: look up gift ideas
        arguments: {query: gift ideas}

  - goal: send flowers
    examples:
      - order a bouquet
      - get roses delivered
      - surprise someone with flowers
      - buy flowers for my mother
    steps:
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to order the flowers
        arguments: {title: Order the flowers, time: 3600}
      - app: com.yelp.android
        action: find_place
        said: find florists
        arguments: {place: florists}

  - goal: catch up with family
    examples:
      - check in on my parents
      - keep in touch with my relatives
      - reconnect with an old friend
      - arrange a call with the family
      - I haven't talked to my sister in ages
      - schedule a chat with my grandparents
      - get back in touch with someone
      - set up a video call with my folks
    steps:
      - app: com.google.android.calendar
        action: add_event
        said: put the catch-up call on my calendar
        arguments: {title: Catch-up call, duration: 1800}
      - app: com.google.android.apps.messaging
        action: send_message
        said: invite them
        arguments: {message: utter_invitation}

  - goal: share a picture
    examples:
      - take a picture and share it
      - show a friend what I'm looking at
      - snap a pic for the family
      - capture this moment and send it
      - share a photo of my meal
      - let everyone see this view
      - share a photo
      - send a picture to a friend
      - photograph this for someone
      - post a snapshot
      - snap this and show it to a friend
      - get a shot of the sunset to my friends
      - let a friend see a pic of this
    steps:
      - {app: com.google.android.GoogleCamera, action: take_photo, said: take a picture}
      - {app: com.google.android.apps.messaging, action: share_photo, said: share the picture}

  - goal: share a selfie
    examples:
      - take a selfie for my friends
      - show off my new haircut
      - send a picture of myself
      - show someone my outfit
    steps:
      - {app: com.google.android.GoogleCamera, action: take_selfie, said: take a selfie}
      - {app: com.google.android.apps.messaging, action: share_photo, said: share the picture}

  - goal: send a receipt
    examples:
      - scan a document and email it
      - submit my expenses
      - claim back a work expense
      - send a copy of this paperwork
      - get this signed form to the office
    steps:
      - {app: com.google.android.GoogleCamera, action: take_photo, said: take a picture}
      - {app: com.google.android.gm, action: share_photo, said: email the picture}

  - goal: plan a wedding
    examples:
      - start the wedding planning
      - look for a wedding venue
      - organize our engagement party
      - we're getting married
    steps:
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to book wedding venue visits
        arguments: {title: Book wedding venue visits, time: 86400}
      - app: com.google.android.apps.maps
        action: find_place
        said: find wedding venues nearby
        arguments: {place: wedding venues}
