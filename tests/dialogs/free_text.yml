transcripts:
  - transcript: A long title keeps every word
    steps:
      - user: put the gutter inspection follow up in for thursday at 2
        says: gutter inspection follow up for 2 PM on Thursday

  - transcript: A time in the middle doesn't part a title
    steps:
      - user: set up a meeting at three about the boiler warranty
        says: meeting about the boiler warranty for 3 PM

  - transcript: Whoever an event is for is in its title, and is no guest
    steps:
      - {user: schedule physio for Mom on wednesday at 10, says: physio for Mom for 10 AM}

  - transcript: A second title borrows what the first one said
    steps:
      - user: put Noah's judo in on friday at 4 and Ida's at 5
        actions: [add_event, add_event]
        says: [Noah's judo for 4 PM, Ida's judo for 5 PM on Friday]

  - transcript: A reminder spells out what "them" was
    steps:
      - user: add batteries to the shopping list
      - {user: remind me at six to buy them, says: "6 PM today: buy batteries"}

  - transcript: A few words mend only their part of a reminder
    steps:
      - user: remind me at noon that the key is under the blue pot
      - {user: no say under the red pot, says: the key is under the red pot}

  - transcript: A question about the latest request changes nothing
    steps:
      - user: remind me at 5 to collect the dry cleaning
      - {user: is that today, says: 5 PM, never_says: replaces}

  - transcript: The kind that is wanted goes into the item
    steps:
      - {user: "add oat milk to the list, the barista kind", says: barista oat milk}

  - transcript: An item that isn't wanted after all comes off
    steps:
      - user: add glue and tinsel to the craft list
      - {user: no tinsel after all, actions: [remove_from_list], says: Took tinsel off}

  - transcript: A way to play that no player takes is asked about
    steps:
      - {user: shuffle my running playlist, actions: [], says: '"shuffle"'}

  - transcript: A condition is never cut off as if it were a reason
    steps:
      - {user: place a call to Alice when I reach the ferry, says: did nothing, awaiting: null}

  - transcript: An "if" after an errand is the user's to judge
    steps:
      - user: remind me to chase the glazier on Thursday at 10 if he hasn't called
        says: chase the glazier if he hasn't called

  - transcript: With a day, "after work" is kept and the hour is asked for
    steps:
      - {user: remind me to return the drill on Wednesday after work, awaiting: time}
      - {user: six, says: "6 PM on Wednesday: return the drill after work"}

  - transcript: The groceries are the shopping list
    steps:
      - user: add limes to the shopping list
      - {user: add tonic to the groceries, says: to your shopping list}

  - transcript: An event keeps whose it is, its weekday name and its party
    steps:
      - {user: "Noor has swimming on Thursday at 4 pm, add it", says: "Noor's swimming"}
      - {user: add waffle wednesday on Friday at 9 am, says: [waffle wednesday, Friday]}
      - {user: add lunch for three on Saturday at 1, says: [lunch for three, 1 PM]}

  - transcript: A route takes a stop, also as an afterthought
    steps:
      - {user: take me to the stadium but stop at a florist, says: [to stadium., by way of florist]}
      - user: walk to the harbour
      - {user: add a stop at the post office, actions: [navigate], says: by way of post office}
      - {user: directions to the tram stop at Elm Row, says: tram stop at Elm Row}

  - transcript: A call that is being read back takes its manner
    steps:
      - user: call Mom
      - {user: "oh, on speakerphone", actions: [], awaiting: confirmation}
