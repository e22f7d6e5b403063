transcripts:
  - transcript: call and hang_up
    steps:
      - {user: call Mom, bot: "Call Mom with the Phone app?", commands: []}
      - {user: yes, bot: Calling Mom., phone: {call: "+12025550103"}}
      - {user: hang up, bot: Hanging up., phone: {call: null}}
      - {user: hang up, says: no call, actions: [{name: hang_up, status: failed}]}

  - transcript: An emergency number opens the dialler at once
    steps:
      - user: call an ambulance
        says: [Opening the dialler, 1 1 2, Press call]
        actions: [{name: call, status: drafted}]
        commands: tel:112

  - transcript: send_message
    steps:
      - {user: text Alex that I am late, bot: 'Send "I am late" to Alex Chen on Messages?', commands: []}
      - {user: yes, bot: Messaging Alex Chen. Sent., phone: {sent: [{text: I am late}]}}

  - transcript: A message stays a draft when the screen shows another chat
    given: {phone: {faults: [wrong_chat]}}
    steps:
      - user: text Alex that I am late
      - {user: yes, says: not sent, actions: [{status: drafted}], phone: {sent: []}}

  - transcript: send_email
    steps:
      - user: email Alice about the budget saying it looks fine
        bot: Email "it looks fine" to Alice Moreno with Gmail, under the subject "the budget"?
      - user: yes
        bot: Writing the email. Sent.
        phone: {sent: [{to: alice@example.com, subject: the budget, text: it looks fine}]}
