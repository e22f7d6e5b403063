transcripts:
  - transcript: take_photo and share_photo
    steps:
      - {user: take a photo, bot: Opening the camera. Got it., commands: STILL_IMAGE_CAMERA}
      - {user: send the photo to Alex on WhatsApp, bot: "Send the photo to Alex Chen on WhatsApp?"}
      - user: yes
        bot: Attaching the photo. I picked Alex Chen and pressed send.
        actions: [{name: share_photo, status: done}]
        phone: {foreground: com.whatsapp, sent: [{app: com.whatsapp}]}

  - transcript: take_selfie
    steps:
      - {user: take a selfie, bot: Opening the front camera. Got it., commands: FRONT}

  - transcript: take_screenshot and share_screenshot
    steps:
      - {user: take a screenshot, bot: Taking a screenshot. Got it., actions: [take_screenshot]}
      - {user: send the screenshot to Mom, bot: "Send the screenshot to Mom on Messages?"}
      - user: yes
        says: I picked Mom
        actions: [{name: share_screenshot, status: done}]
        commands: [android.intent.action.SEND, "content://media"]

  - transcript: A photo that wasn't taken is not replaced by an older one
    given: {phone: {faults: [no_shutter]}}
    steps:
      - {user: take a photo, says: Press the shutter}
      - {user: send the photo to Alex on WhatsApp}
      - {user: yes, says: wasn't taken, actions: [{status: failed}], phone: {draft: null}}
