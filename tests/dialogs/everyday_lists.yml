# Model-written.
transcripts:
  - transcript: Items may follow the list that they are for
    steps:
      - user: put a couple of things on my to do list, ring the plumber, sort the loft and pay Ida
        says: ring the plumber, sort the loft and pay Ida
      - {user: "camping list, add pegs and gas", says: camping list with pegs and gas}
      - {user: "put flour on the shopping list, and yeast", says: flour and yeast}

  - transcript: A message after a run of items is no item
    steps:
      - user: add two things to the shopping list, leeks and rice, and text Alex I'm at the till
        says: [leeks and rice, Alex Chen]
        never_says: two things

  - transcript: A list's name may sound like anything
    steps:
      - {user: start a list called ideas for the garden, says: ideas for the garden list}
      - {user: add a pond, says: Added a pond}
      - wait: 20 minutes
      - {user: read me my ideas for the garden, says: a pond, actions: [show_list]}

  - transcript: An errand is added after another, and ticked off by saying that it is done
    steps:
      - user: add wash the van to my to do list
      - {user: also clean the gutters, says: Added clean the gutters}
      - wait: 20 minutes
      - {user: "I washed the van, cross it off", says: Took wash the van off}
