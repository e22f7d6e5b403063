# A request about some other thing changes nothing here, and idle words stop nothing.
transcripts:
  - transcript: Another thing's volume is not the phone's
    given: {phone: {volume: 40}}
    steps:
      - {user: mute my father's harmonium, actions: []}
      - {user: turn the volume up on the ship's tannoy, actions: []}
      - {user: mute my laptop, says: my laptop, actions: [], awaiting: confirmation}
      - {user: "no", actions: [], phone: {volume: 40}}

  - transcript: After a yes it is done here all the same
    steps:
      - {user: set an alarm for 6 am on my echo dot, says: on this phone, actions: []}
      - {user: "yes", phone: {alarms: [{time: "06:00"}]}}

  - transcript: Alarms elsewhere are not the phone's to remove
    given: {phone: {alarms: [{time: "06:10"}]}}
    steps:
      - {user: cancel all the alarms on my uncle's tablet, actions: []}
      - phone: {alarms: [{time: "06:10"}]}

  - transcript: Only the request that doesn't fit is held back
    given: {phone: {bluetooth: false, volume: 40}}
    steps:
      - user: turn on bluetooth and mute my laptop
        actions: [switch_on]
        awaiting: confirmation
        phone: {bluetooth: true, volume: 40}

  - transcript: A thing in a reason is no misfit
    steps:
      - {user: turn the volume up because the cement mixer is going, actions: [volume_up]}
      - {user: turn off the wifi the modem's playing up again, actions: [switch_off]}
      - {user: take a photo of the projector, actions: [take_photo]}
      - {user: set a timer for nine minutes for the dumplings, actions: [set_timer]}

  - transcript: A routine doesn't take in a step that doesn't fit
    steps:
      - user: when I say wind down, turn on do not disturb and mute my laptop
        says: laptop
      - user: "yes"
      - {user: wind down, actions: [switch_on]}
