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
      - {user: delete the compost one, says: cancelled the compost timer}
      - user: set an alarm for 9:20 pm
      - wait: 10 minutes
      - {user: cancel the 9:20 pm thing, says: "Cancel the alarm for 9:20 PM"}
      - {user: "yes", actions: [cancel_alarm]}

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

  - transcript: What follows a request without a verb of its own completes it
    steps:
      - {user: "start a beach list. towels, sunscreen, hats", says: "towels, sunscreen and hats"}
      - wait: 10 minutes
      - user: "create a contact, Ines Duarte, her number is 312 555 0164"
        says: [Ines Duarte, 312 555 0164]

  - transcript: One list is changed twice in a breath, and an item moves to another
    steps:
      - user: put lentils and basil on the shopping list
      - wait: 10 minutes
      - user: "take basil off the shopping list, Rosa's got plenty, and add thyme"
        actions: [remove_from_list, add_to_list]
      - user: put mend the gate on the shopping list
      - {user: "sorry, that goes on the to do list", says: Moved mend the gate}

  - transcript: A slip between two lengths is mended in a message, but not within a number
    steps:
      - {user: "text Alex I need five, um, ten minutes", says: '"I need ten minutes"'}
      - user: cancel
      - {user: "set a timer for thirty, um, five minutes", says: 35 minutes}

  - transcript: A duty with a time is a reminder, and a fact keeps only its own words
    steps:
      - {user: "I have to turn the compost at 4 pm, don't let me forget", actions: [set_reminder]}
      - {user: "Alex Chen is my nephew, I need you to remember that", says: is your nephew.}
      - {user: remember that my gym locker is 212}
      - {user: "forget my gym locker, I've quit the place", says: I've forgotten}

  - transcript: An event is found by the long form of a short word
    steps:
      - user: add Dr. Novak on Thursday at 11 am
      - wait: 10 minutes
      - {user: when is the doctor, says: Dr. Novak at 11 AM}

  - transcript: A dial is the one that was wanted, and goes all the way
    steps:
      - {user: "not the sound, the brightness, put it up", actions: [brightness_up]}
      - user: turn the volume down
      - {user: go all the way, phone: {volume: 0}}

  - transcript: A message keeps a second verb of its own
    steps:
      - {user: email Alex that I'm away on Friday and will call on Monday, says: will call on Monday}

  - transcript: A hesitation takes no name back, and a reason for giving up is no new message
    steps:
      - {user: "ring Alice, um, on her mobile", says: Call Alice Moreno}
      - user: cancel
      - user: text Alex that I've lost my badge
      - {user: "oh wait, never mind, here it is under the desk", awaiting: null, actions: []}

  - transcript: A count of days is not looked up in a list
    steps:
      - user: put paint two chairs on my to do list
      - wait: 10 minutes
      - {user: what's the date two weeks from today, says: March 16}

  - transcript: A day that was never spoken of is asked for
    steps:
      - {user: remind me to post the form that day at 8 pm, actions: [], says: Which day}
      - {user: Thursday, says: "8 PM on Thursday: post the form."}

  - transcript: The day of an event that was just made goes into a reminder
    steps:
      - user: add recital on Friday at 6 pm
      - {user: remind me to buy tulips that day at 9 am, says: "9 AM on Friday: buy tulips."}
