transcripts:
  - transcript: A sum can go on from the last answer
    steps:
      - {user: what's 26 times 14, bot: That's 364., actions: [calculate], commands: []}
      - {user: divide that by 7, bot: That's 52.}
      - {user: and times 3, bot: That's 156.}
      - {user: what's 3 miles in kilometres, bot: 3 miles is about 4.83 kilometers.}
      - {user: and in yards, bot: "That's 5,280 yards."}

  - transcript: What can't be worked out is searched for
    steps:
      - user: what's 3 cups of rice in grams
        says: [can't work that out, Searching for]
        actions: [calculate, search]
        commands: rice

  - transcript: A huge sum is refused
    steps:
      - user: what's 99 to the power of 99999999
        says: hundred digits
        actions: [{name: calculate, status: failed}]

  - transcript: The time anywhere
    steps:
      - {user: what time is it in Bangalore, bot: It's 2:30 PM in Bangalore.}
      - {user: and in Honolulu, bot: It's 11:00 PM on Sunday in Honolulu.}
      - {user: "what's the time in Portland, Maine", says: "4:00 AM"}
      - {user: what's the time in Canada, bot: It's 4:00 AM in Ottawa. Canada has several time zones.}
      - {user: if it's 7 pm in Chicago what time is it in Lisbon, bot: That's 1:00 AM on Tuesday in Lisbon.}
      - {user: what's the date in Honolulu, says: "Sunday, March 1"}
      - {user: what year is it, bot: It's 2026.}

  - transcript: What's playing, and seeking in the app's own steps
    given:
      phone:
        playing: true
        player: {app: com.spotify.music, title: So What, artist: Miles Davis, album: Kind of Blue, position: 100, skips: 15}
    steps:
      - {user: what song is this, bot: "So What, by Miles Davis."}
      - {user: which album is this on, bot: It's from Kind of Blue.}
      - wait: 20 seconds
      - {user: jump ahead 45 seconds, bot: Now at 2 minutes and 45 seconds., phone: {player: {position: 165}}}
      - {user: undo, phone: {player: {position: 120}}}
      - {user: rewind 20 seconds, bot: "Now at 1 minute and 45 seconds, which is as near as I could get."}
      - {user: start this song over, bot: From the start., phone: {track: 1, player: {position: 0}}}

  - transcript: A player that ignores the keys
    given:
      phone: {playing: true, player: {app: com.spotify.music, title: Radio, skips: 0}}
    steps:
      - {user: skip ahead two minutes, says: didn't move, actions: [{name: seek_media, status: failed}]}

  - transcript: Nothing to name or to seek in
    steps:
      - {user: what song is this, bot: Nothing is playing.}
      - {user: rewind 40 seconds, actions: [{name: seek_media, status: failed}]}

  - transcript: A level is read, and "it" is that level
    given:
      phone: {volume: 35, brightness: 60, alarm_volume: 90}
    steps:
      - {user: what's the volume at, bot: The volume is at 35 percent.}
      - {user: how loud is my alarm volume, bot: The alarm volume is at 90 percent.}
      - {user: how bright is my screen, bot: The brightness is at 60 percent.}
      - {user: turn it down, phone: {volume: 35, brightness: 45}}

  - transcript: A journey is shown, and started only when asked
    steps:
      - {user: how long is the drive to Salem, commands: "destination=Salem&travelmode=driving"}
      - {user: take me there, commands: "google.navigation:q=Salem"}
      - {user: how far is it from Reno to Elko, bot: Here's the route from Reno to Elko in Maps.}
      - {user: how bad is the traffic, commands: layer=traffic}
      - user: If I leave at six, when will I get to Salem
        actions: [show_route]
        says: Set the time there

  - transcript: A repair counts, and an exception is not dropped
    steps:
      - {user: "what time is it in Lima, no, Nairobi", bot: It's 12:00 PM in Nairobi.}
      - {user: "how many days until Easter, not counting Sundays", never_says: "34"}

  - transcript: A remark beside a sum is no part of it, and a second request is heard
    steps:
      - {user: "what's 20 inches in centimetres, the shelf is metric", says: "50.8"}
      - {user: "what time is it in Oslo, and call Mom", says: [Oslo, Call Mom]}

  - transcript: A sum goes on with what each amount is for
    steps:
      - {user: what's 15 percent on top of 60, says: "69"}
      - {user: plus 8 for the delivery, says: "77"}
      - {user: subtract 10, says: "67"}

  - transcript: Areas, prices for several, and large decimals
    steps:
      - {user: what's 4 feet by 6 feet, says: 24 square feet}
      - {user: if slabs are 3 dollars each how much is 5 slabs, says: $15}
      - {user: what's two point five million divided by fifty, says: "50,000"}

  - transcript: Weekends are no working days
    given: {now: "2026-03-02T09:00:00"}
    steps:
      - {user: how many business days until March 13, says: 9 weekdays}

  - transcript: A price in cents, and a share of an amount
    steps:
      - {user: what's 140 miles at 45 cents a mile, says: $63}
      - {user: what's three quarters of 200 grams, says: 150 grams}
