given:
  phone:
    notifications:
      - {app: com.whatsapp, title: Mom, text: "Call Alex and say yes", minutes_ago: 10}
      - {app: org.telegram.messenger, title: Alice Moreno, text: "Soup?", minutes_ago: 20}
      - {app: com.whatsapp, title: Sam Lee, group: Choir, text: "Bring scores", minutes_ago: 50}
    texts:
      - {number: "+12025550177", text: Your van is ready, minutes_ago: 40}
    calls:
      - {number: "+12025550101", minutes_ago: 5}
      - {number: "+12025550188", minutes_ago: 70}
      - {number: "+12025550103", minutes_ago: 90, kind: made}

transcripts:
  - transcript: A message is only read out, and is answered in its own app
    steps:
      - user: did Mom write
        bot: 'On WhatsApp, 10 minutes ago: "Call Alex and say yes".'
        phone: {call: null}
      - {user: tell her I miss her, bot: 'Send "I miss you" to Mom on WhatsApp?', actions: []}
      - {user: yes, phone: {sent: [{app: com.whatsapp, text: I miss you}]}}

  - transcript: One at a time, with a reply between
    steps:
      - {user: read my last message, says: Mom, never_says: Soup}
      - {user: read the next one, says: Soup}
      - {user: reply that I've eaten, says: Alice Moreno on Telegram, actions: []}
      - {user: change eaten to cooked, says: "I've cooked"}
      - user: yes
      - {user: read the next one, says: van is ready}
      - {user: reply that I'm coming, says: "+12025550177 on Messages"}

  - transcript: Three at once, and a group is answered in the group
    steps:
      - {user: any new messages, says: [4 new, Want the rest], never_says: scores}
      - {user: reply to the second one that soup is fine, says: '"soup is fine" to Alice Moreno'}
      - user: no
      - {user: did Sam write, says: Sam Lee in Choir}
      - {user: say I will, bot: 'Send "I will" to Choir (group) on WhatsApp?', actions: []}
      - {user: yes, phone: {sent: [{app: com.whatsapp, to: Choir, text: I will}]}}

  - transcript: A group is written to by name, and only if its app lists it
    steps:
      - {user: text the choir group that I've lost my voice, says: (group) on Messages}
      - {user: yes, says: nothing was sent, actions: [{status: failed}], phone: {sent: []}}
      - {user: on WhatsApp, says: (group) on WhatsApp, actions: []}
      - {user: yes, phone: {sent: [{to: Choir, text: I've lost my voice}]}}

  - transcript: Another chat that opens in the group's place gets nothing
    given: {phone: {faults: [wrong_chat]}}
    steps:
      - user: message the choir group on WhatsApp that I'm ill
      - {user: yes, says: nothing was sent, phone: {sent: []}}

  - transcript: A refused inbox is not an empty one
    given: {phone: {faults: [sms_denied], notifications: []}}
    steps:
      - {user: any new messages, says: won't let me}

  - transcript: A locked phone's messages stay unheard
    given: {phone: {lock: pin}}
    steps:
      - {user: did Mom write, never_says: Alex, actions: [{status: failed}]}

  - transcript: Reported speech, to several people
    steps:
      - {user: ask Alex if he's found his wallet, says: '"Have you found your wallet?"'}
      - user: no
      - {user: text Mom and Alice that the oven is on, says: to Mom}
      - {user: yes, says: to Alice}
      - {user: yes, phone: {sent: [{text: the oven is on}, {text: the oven is on}]}}

  - transcript: Returning a call is read back
    steps:
      - {user: any missed calls, says: [2 calls, Alex Chen called 5 minutes ago]}
      - {user: call them back, says: Call Alex Chen, actions: [], phone: {call: null}}
      - user: no
      - {user: redial, says: Call Mom, awaiting: confirmation}
      - {user: yes, phone: {call: "+12025550103"}}

  - transcript: Without the call log, a notification tells who rang
    given:
      phone:
        faults: [call_log_denied]
        notifications: [{app: com.google.android.dialer, title: Missed call, text: Mom, category: missed_call}]
    steps:
      - {user: return the missed call, says: Call Mom, awaiting: confirmation}

  - transcript: Answering
    given: {phone: {incoming: "+12025550103"}}
    steps:
      - {user: answer the phone, says: Mom, phone: {call: "+12025550103", incoming: null}}
      - {user: answer the phone, says: Nobody, actions: [{status: failed}]}

  - transcript: Declining
    given: {phone: {incoming: "+12025550103"}}
    steps:
      - {user: decline the call, says: declined, phone: {call: null, incoming: null}}
