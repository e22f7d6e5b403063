transcripts:
  - transcript: A list is filled, heard, ticked off and sent
    steps:
      - {user: "add leeks, tofu and limes to my shopping list", says: "leeks, tofu and limes"}
      - {user: and capers too, bot: Added capers to your shopping list.}
      - {user: oh and some jam, bot: Added jam to your shopping list.}
      - restart: true
      - {user: what's on my shopping list, says: [5 items, Want the rest], never_says: capers}
      - {user: yes, says: capers and jam}
      - {user: take the lime off the list, bot: Took limes off your shopping list.}
      - {user: send it to Mom, says: "leeks, tofu, capers, jam", actions: []}
      - {user: yes, phone: {sent: [{text: "Shopping list: leeks, tofu, capers, jam"}]}}

  - transcript: What is cleared is named, and comes back
    steps:
      - user: put a torch and maps on my camping list
      - {user: clear the completed items from my camping list, says: nothing to clear}
      - {user: empty my camping list, says: a torch and maps}
      - user: undo
      - {user: read my camping list, says: a torch and maps}
      - {user: delete my wine list, says: no wine list, actions: [{status: failed}]}

  - transcript: An item may sound like a request
    steps:
      - {user: add something to my to do list, awaiting: item}
      - {user: call the roofer, says: call the roofer, actions: [{name: add_to_list}]}
      - {user: and turn on bluetooth, never_says: list}

  - transcript: Of two items that fit, it asks
    steps:
      - user: add oat milk to my shopping list
      - user: put goat milk on my shopping list
      - {user: take the milk off my shopping list, says: oat milk or goat milk}
      - {user: the second one, bot: Took goat milk off your shopping list.}

  - transcript: Items said in one breath are parted, and names stay whole
    steps:
      - user: put cashew milk leeks chocolate chips and dish soap on my shopping list
        says: cashew milk, leeks, chocolate chips and dish soap

  - transcript: The list at hand need not be named
    steps:
      - user: start a camping list
      - {user: add tent pegs, bot: Added tent pegs to your camping list.}
      - {user: change pegs to poles, says: tent poles}
      - {user: what's on there, bot: Your camping list has tent poles.}
      - {user: what's six times seven, says: "42"}
      - {user: move tent poles to my shopping list, says: from camping}
      - {user: read my camping list, says: empty}

  - transcript: A late addition keeps the items, and a correction reaches only the like one
    steps:
      - {user: "put leeks, rice and butter on the shopping list", actions: [add_to_list]}
      - {user: "no, I meant brown rice", says: "leeks, brown rice and butter"}
      - {user: hang on add mustard, actions: [add_to_list]}
      - {user: read it back, says: 4 items}

  - transcript: A reason is no item
    steps:
      - {user: add tofu and limes to the shopping list, actions: [add_to_list]}
      - {user: "not limes, Ann has some", says: with tofu.}
      - {user: "swap the tofu for halloumi, it's on offer", says: Added halloumi to}

  - transcript: Each clause keeps its own verb
    steps:
      - {user: add twine and glue to the craft list, actions: [add_to_list]}
      - {user: "tick off the glue, and add felt", actions: [remove_from_list, add_to_list]}

  - transcript: A bare number changes how many
    steps:
      - {user: add three lemons to the shopping list, actions: [add_to_list]}
      - {user: better make that five, says: five lemons}

  - transcript: All but one item can go
    steps:
      - {user: "add figs, oats and soap to the shopping list", actions: [add_to_list]}
      - {user: remove everything from the list apart from the oats, says: figs and soap}
