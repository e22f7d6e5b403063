transcripts:
  - transcript: A relation is used, listed and forgotten
    steps:
      - {user: Alex is my husband, bot: I'll remember that Alex Chen is your husband.}
      - restart: true
      - {user: call my husband, says: Call Alex Chen}
      - user: no
      - {user: what's my husband's number, says: 202 555 0101}
      - {user: what do you know about me, says: Alex Chen is your husband}
      - {user: forget who my husband is, says: forgotten}
      - {user: call my husband, says: can't find}

  - transcript: Two sisters
    steps:
      - user: Alice is my sister
      - user: Siobhan is my sister
      - {user: call my sister, says: [Alice Moreno, Siobhan], awaiting: contact}

  - transcript: A new address replaces the old, and undo brings that back
    steps:
      - user: my office is at 9 Kiln Road
      - {user: my office is at 40 Dock Street, says: [40 Dock Street, 9 Kiln Road]}
      - user: undo
      - {user: take me to work, says: 9 Kiln Road}

  - transcript: One Sam is written to on Telegram
    steps:
      - {user: always use Telegram for Sam, says: [Sam Lee, Sam Okafor]}
      - user: Lee
      - {user: text Sam Lee that it's raining, says: on Telegram}
      - user: no
      - {user: text Sam Lee on WhatsApp that it's raining, says: on WhatsApp}
      - user: no
      - {user: text Alex that it's raining, says: on Messages}

  - transcript: Forgetting one thing spares the others, and forgetting all needs a yes
    steps:
      - user: I parked on level 5
      - user: remember that the shed code is 8812
      - user: remember that the safe code is 1203
      - {user: forget that, says: forgotten that the safe code}
      - {user: forget the gate code, says: no record of that, actions: [{status: failed}]}
      - {user: purple monkeys, actions: []}
      - {user: forget everything you know about me, awaiting: confirmation, actions: []}
      - user: no
      - {user: where did I park, bot: You parked on level 5.}

  - transcript: A contact's details
    given:
      phone:
        contacts:
          - {name: Una Hart, numbers: {mobile: "+12025550140"}, addresses: {home: 3 Mill Lane}, birthday: "--06-14"}
    steps:
      - {user: when is Una's birthday, says: June 14}
      - {user: what's Una's address, says: 3 Mill Lane}
      - {user: take me there, says: 3 Mill Lane}
      - {user: what's Una's email, says: no email}

  - transcript: A locked phone takes facts in, and gives none out
    given: {phone: {lock: pin}}
    steps:
      - user: remember that the shed code is 8812
      - {user: remember that the shed code is 1000, says: in place of, never_says: "8812"}
      - {user: undo, says: locked, never_says: "8812", actions: [{status: failed}]}
      - {user: what's the shed code, says: locked, never_says: "1000", actions: [{status: failed}]}
      - {user: forget the shed code, says: locked, never_says: "1000", actions: [{status: failed}]}
      - {user: what's Alex's number, says: locked, never_says: "555", actions: [{status: failed}]}
      - user: I parked on level 5
      - {user: forget that, says: forgotten}

  - transcript: A name is no synonym, and a pet name is a relation
    given: {phone: {contacts: [{name: Max Ito, numbers: {mobile: "+1 202 555 0142"}}]}}
    steps:
      - {user: phone Max, says: Max Ito}
      - user: no
      - user: Max is my husband
      - {user: ring my hubby, says: Max Ito}
      - user: no
      - {user: call Max Ito Bear from now on, actions: [remember_fact]}
      - {user: call Bear, says: Max Ito}

  - transcript: A fact is corrected in a few words
    steps:
      - {user: I parked in bay twelve, actions: [remember_fact]}
      - {user: "sorry, it was bay twenty", actions: [forget_fact, remember_fact]}
      - {user: where did I park, bot: You parked in bay twenty.}

  - transcript: Asking not to keep a fact forgets it
    steps:
      - {user: remember my bike lock is 3306, actions: [remember_fact]}
      - {user: "oh, don't store that", actions: [forget_fact]}

  - transcript: A fact about yesterday keeps its date
    steps:
      - {user: remember that I descaled the kettle yesterday, says: "on Sunday, March 1"}

  - transcript: A fact can be passed on
    steps:
      - {user: remember the shed code is 7180, actions: [remember_fact]}
      - {user: text that to Alice, says: Send "the shed code is 7180" to Alice Moreno}
