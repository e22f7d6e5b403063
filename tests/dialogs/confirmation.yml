transcripts:
  - transcript: A photo is taken, read back, redirected and shared
    steps:
      - {user: take a photo, actions: [{name: take_photo, status: done}]}
      - {user: send it to Alex, bot: "Send the photo to Alex Chen on Messages?", actions: []}
      - {user: "no, use WhatsApp", says: [Alex Chen, WhatsApp], awaiting: confirmation}
      - user: yes
        actions: [{name: share_photo, app: com.whatsapp, status: done}]
        commands: android.intent.action.SEND

  - transcript: There are many ways to say yes
    steps:
      - user: call Mom
      - {user: confirm, actions: [call]}
      - user: call Alex
      - {user: sure, actions: [call]}
      - user: call Alice
      - {user: go ahead, actions: [call]}
      - user: call Mom
      - {user: "yes, call Mom", actions: [call]}

  - transcript: An unclear answer is asked again, but not for ever
    steps:
      - user: call Mom
      - {user: maybe, says: Call Mom, awaiting: confirmation, actions: []}
      - {user: asdkjh qwe, says: Call Mom, awaiting: confirmation, actions: []}
      - {user: hmm, awaiting: null, actions: []}
      - {user: yes, actions: []}

  - transcript: A yes with a reservation is no yes
    steps:
      - user: text Alex see you at six
      - {user: yes actually no, actions: []}
      - user: text Alex see you at six
      - {user: "yes wait don't send it", actions: []}
      - user: text Alex see you at six
      - {user: yes if he is awake, actions: []}
      - user: call Mom
      - {user: "Yes, actually.", actions: []}
      - user: call Mom
      - {user: yes and, actions: []}

  - transcript: A confirmation lapses after thirty seconds
    steps:
      - user: call Mom
      - wait: 31 seconds
      - {user: yes, says: did nothing, actions: []}

  - transcript: A confirmation lapses on a change of subject
    steps:
      - user: call Mom
      - {user: what time is it, awaiting: null}
      - {user: yes, actions: []}
      - user: call Mom
      - {user: how much battery do I have, awaiting: null}
      - {user: yes, actions: []}

  - transcript: A confirmation lapses on a restart
    steps:
      - user: call Mom
      - restart: true
      - {user: yes, actions: []}

  - transcript: Help, repeat and why leave the question open
    steps:
      - user: text Alex good night
      - {user: help, says: [cancel, good night], awaiting: confirmation}
      - {user: say that again, says: good night, awaiting: confirmation}
      - {user: why Messages, says: [usual app, good night], awaiting: confirmation}
      - {user: yes, actions: [{name: send_message, status: done}]}

  - transcript: Negated and retracted requests do nothing
    steps:
      - {user: "don't call Mom", awaiting: null, actions: []}
      - {user: do not message Alex on Telegram saying hello, awaiting: null, actions: []}
      - {user: never turn off the wifi, actions: []}
      - {user: "leave the Bluetooth alone, don't turn it off", actions: []}
      - {user: open Maps actually never mind, actions: []}
      - {user: "don't let me forget to feed the cat at 6 pm", actions: [set_reminder]}

  - transcript: Noise and requests out of scope do nothing
    steps:
      - {user: "", intent: nlu_fallback, actions: []}
      - {user: asdkjh qwe, intent: nlu_fallback, actions: []}
      - {user: dim the bedroom lights to ten percent, actions: [], awaiting: null}

  - transcript: A question about the read-back is no yes
    steps:
      - user: text Mom hello
      - {user: "is that right?", awaiting: confirmation, actions: []}
      - {user: should I, actions: []}

  - transcript: In a plan, "next" neither sends nor drops a message that was read back
    steps:
      - user: text Mom hello and then open Maps
      - {user: next, says: yes or a no, awaiting: confirmation, actions: []}
