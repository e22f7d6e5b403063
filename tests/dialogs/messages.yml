transcripts:
  - transcript: A message keeps its last words, whatever they name
    steps:
      - {user: tell Mom that I'm having dinner with Siobhan, says: "\"I'm having dinner with Siobhan\" to Mom"}
      - {user: text Alice that I think that it went well with Alex, says: '"I think that it went well with Alex"'}
      - {user: email Alice that I am worried about the budget, says: '"I am worried about the budget"'}
      - {user: "text Alex are you coming?", says: '"are you coming?"'}
      - {user: "could you tell Mom that I am late?", says: '"I am late" to'}

  - transcript: A message keeps its first words, even when they name a contact
    steps:
      - user: text Sam that Lee is here
      - {user: Okafor, says: '"Lee is here" to Sam Okafor'}

  - transcript: A message arrives as it was said
    steps:
      - user: text Alex it's $5 & a coffee; ls | wc
      - {user: yes, phone: {sent: [{text: "it's $5 & a coffee; ls | wc"}]}}
      - user: message Mom on WhatsApp saying שלום אמא 😀
      - {user: yes, phone: {sent: [{}, {text: שלום אמא 😀}]}}
      - user: text Alice look at https://example.com/a?b=1&c=2#d
      - {user: yes, phone: {sent: [{}, {}, {text: "look at https://example.com/a?b=1&c=2#d"}]}}

  - transcript: Each of two recipients gets a read-back
    steps:
      - {user: text Alex and Alice that the soup is ready, says: '"the soup is ready" to Alex Chen'}
      - {user: yes, says: '"the soup is ready" to Alice Moreno', phone: {sent: [{}]}}
      - {user: no, actions: [], phone: {sent: [{}]}}

  - transcript: Dictation that begins like "cancel" or "help" is still the message
    steps:
      - user: text Mom
      - {user: cancel the order, says: '"cancel the order"'}
      - user: change the message
      - {user: help me, says: '"help me"'}
      - user: change the message
      - {user: say hi to Dad, says: '"say hi to Dad"'}
      - user: change the message
      - {user: tell her I am fine, says: '"I am fine"'}

  - transcript: A message can be reworded and added to
    steps:
      - user: text Mom hello
      - {user: "no, say good night instead", says: '"good night" to Mom'}
      - {user: add that I love her, says: '"good night. I love you" to Mom', actions: []}
      - {user: change it to I am with Alex on WhatsApp, says: '"I am with Alex on WhatsApp" to Mom on Messages'}
      - {user: change it to Alice, says: '"I am with Alex on WhatsApp" to Alice Moreno'}

  - transcript: A complaint without the new value gets a question
    steps:
      - user: text Mom hello
      - {user: wrong person, awaiting: contact}
      - user: Alice
      - {user: not on Messages, says: [WhatsApp, Telegram], awaiting: app}
      - {user: Telegram, bot: 'Send "hello" to Alice Moreno on Telegram?'}

  - transcript: The person and the words carry over to another way of reaching them
    steps:
      - user: text Mom hello
      - {user: email it instead, bot: 'Email "hello" to Mom with Gmail?'}
      - {user: call her instead, says: Call Mom, actions: []}

  - transcript: Of several numbers, the one read back can be changed
    given:
      phone:
        contacts:
          - {name: Priya Nair, numbers: {work: "+442079460001", mobile: "+447700900001", home: "+442079460002"}}
          - {name: Work, numbers: {work: "555 0111"}}
    steps:
      - {user: text Priya I am at work, says: Priya Nair (mobile)}
      - {user: call Priya at the office, says: Priya Nair (work)}
      - {user: the other number, says: Priya Nair (home)}
      - {user: "no, her work number", says: Priya Nair (work)}
      - {user: yes, commands: "442079460001"}

  - transcript: What "send it" sends depends on what came before
    steps:
      - user: take a selfie
      - {user: send it to Alex on Telegram, bot: "Send the photo to Alex Chen on Telegram?"}
      - user: take a screenshot
      - {user: send it to Mom, says: Send the screenshot to Mom}

  - transcript: A second reader may follow the first one's message
    steps:
      - {user: "tell Mom that the bus is late and Alice that I've left", says: "\"the bus is late\" to Mom"}
      - {user: "yes", says: "\"I've left\" to Alice Moreno"}

  - transcript: All that follows a colon is the message
    steps:
      - {user: "message Mom: sorry, not today, maybe Sunday", says: "\"sorry, not today, maybe Sunday\""}

  - transcript: Two changes in one breath are read back once
    steps:
      - {user: text Mom that dinner is ready, awaiting: confirmation}
      - user: "send it to Alice instead, and use Telegram"
        bot: Send "dinner is ready" to Alice Moreno on Telegram?

  - transcript: The last digits of a number can be said again
    steps:
      - {user: "call two oh two five five five oh one six one, sorry, seven two", says: "2025550172"}
