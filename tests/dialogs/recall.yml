transcripts:
  - transcript: A figure is kept, replaced, and found by other words
    steps:
      - {user: for the record my monthly rent is 900 dollars, says: I'll remember}
      - {user: my monthly rent went up to 950 dollars, says: [950, no longer, 900]}
      - {user: how much rent am I paying each month, says: 950 dollars}
      - {user: my knee is acting up again, actions: []}

  - transcript: Days until a birthday that was told, and one in the contacts
    given:
      phone: {contacts: [{name: Ida Berg, birthday: "--04-01", numbers: {mobile: +1 202 555 0150}}]}
    steps:
      - {user: my cousin Theo's birthday is on March twentieth, says: I'll remember}
      - {user: how many days before Theo's birthday, says: [18 days, March 20]}
      - {user: when is Ida's birthday, says: April 1}
      - {user: how many weeks off is that, says: 4 weeks and 2 days}

  - transcript: An event answers when, and a fact about the same thing doesn't
    given:
      phone: {events: [{title: Visa application due, start: 1772816400000, end: 1772820000000}]}
    steps:
      - user: remember that my visa number is 5521
      - {user: when's the visa application due, says: 5 PM on Friday}
      - {user: how many days until my visa application, says: 4 days}
      - {user: what's the capital of Peru, says: Searching}

  - transcript: A locked phone doesn't tell what it holds
    given:
      phone: {lock: pin, awake: false}
    steps:
      - user: I parked behind the bakery
      - {user: where'd we leave the car, says: locked, actions: [{name: recall_fact, status: failed}]}
      - {user: where'd we leave the canoe, says: locked, actions: [{name: recall_fact, status: failed}]}

  - transcript: One notification among several
    given:
      phone:
        notifications:
          - {app: com.example.post, title: Courier, text: Your parcel is at the depot}
          - {app: com.example.bank, title: Bank, text: A statement is ready}
    steps:
      - user: has my parcel turned up
        bot: "Checking your notifications. Post, Courier: Your parcel is at the depot."

  - transcript: A phone's notes are left to their app
    steps:
      - {user: go through my notes, says: [can't read, Opening Keep]}

  - transcript: Everyday sums, and going on from them
    steps:
      - {user: three pints is how many liters, says: 1.42 liters}
      - {user: how about five, says: 2.37 liters}
      - {user: "we drove 210 miles in 3 hours, what's that per hour", says: 70 miles per hour}
      - {user: and a quarter of that, says: "17.5"}
      - {user: "I scored 18 out of 24, what's that as a percentage", says: 75 percent}
      - {user: triple two thirds of a cup of rice, says: 2 cups}
      - {user: six tickets at fourteen dollars each, says: $84}

  - transcript: Where a thing is kept
    steps:
      - {user: we keep the fuses behind the freezer, says: I'll remember}
      - {user: where would I find the fuses, says: behind the freezer}
