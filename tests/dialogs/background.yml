# Model-written.
transcripts:
  - transcript: What is said first fills what the request lacks
    steps:
      - {user: "Milo gets twenty minutes of cartoons, set a timer", says: timer for 20 minutes}
      - wait: 10 minutes
      - {user: "my permit expires at six pm, remind me half an hour before", actions: [set_reminder], says: "5:30 PM"}
      - {user: "the label says 500 grams, what's that in pounds", says: 1.1 pounds}
      - {user: "we raised 840 in all, what's that divided by seven", says: "120"}

  - transcript: News of a move is the request
    steps:
      - user: add osteopath on Friday at 3 pm
      - wait: 10 minutes
      - user: they've moved my osteopath to Thursday at 4 pm, change that in the calendar
        actions: [change_event]
        says: 4 PM on Thursday

  - transcript: A thing that is no event may be on the clock
    steps:
      - user: start a compost timer for 50 minutes
      - wait: 10 minutes
      - {user: delete the compost one, says: Cancel the compost timer?}
      - {user: "yes", actions: [cancel_timer]}

  - transcript: A new alarm is named in the same breath
    steps:
      - user: wake me at 6:20 am and call it rowing
        phone: {alarms: [{title: rowing}]}

  - transcript: A list of jobs takes one more, and keeps its whole name
    steps:
      - user: add renew the lease to my to do list
      - {user: and email the letting agent, says: Added email the letting agent}
      - user: make a list called songs to learn
      - wait: 10 minutes
      - {user: put Blackbird on my songs to learn list, says: Added Blackbird to your songs to learn list}

  - transcript: Numbers and waits as people say them
    steps:
      - {user: what's two hundred times point three five, says: "70"}
      - {user: what's twenty dollars minus twelve sixty, says: $7.40}
      - {user: how long till 11 pm, actions: [calculate]}
      - {user: let me know once it's been eight minutes, says: timer for 8 minutes}
