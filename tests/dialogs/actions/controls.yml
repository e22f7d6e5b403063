transcripts:
  - transcript: The volume
    steps:
      - {user: set the volume to 40, bot: Setting the volume. It's at 40 percent., phone: {volume: 40}}
      - {user: turn the volume up, bot: Volume up. It's at 55 percent., phone: {volume: 55}}
      - {user: mute, bot: Muting., phone: {volume: 0}}
      - {user: unmute, bot: Unmuting. It's at 55 percent., phone: {volume: 55}}
      - {user: turn the volume down, bot: Volume down. It's at 40 percent., phone: {volume: 40}}

  - transcript: The brightness
    steps:
      - {user: set the brightness to 30, says: It's at 30 percent, phone: {brightness: 30}}
      - {user: make the screen brighter, says: It's at 45 percent, phone: {brightness: 45}}
      - {user: dim the screen, says: It's at 30 percent, phone: {brightness: 30}}

  - transcript: The switches
    steps:
      - {user: turn off wifi, bot: Turning off Wi-Fi. It's off now., phone: {wifi: false}}
      - {user: is bluetooth on, bot: Bluetooth is on., actions: [switch_status]}
      - {user: turn on airplane mode, says: It's on now, phone: {airplane: true}}
      - {user: do not disturb, says: alarms will still ring, phone: {dnd: true, alarms_silenced: false}}

  - transcript: A switch that doesn't move is reported
    given: {phone: {faults: [stuck_switches]}}
    steps:
      - {user: turn off bluetooth, says: didn't change, never_says: off now, actions: [{status: failed}]}

  - transcript: It warns before cutting its own connection
    given: {phone: {connection: wifi}}
    steps:
      - {user: turn off wifi, says: lose the connection, awaiting: confirmation, phone: {wifi: true}}
      - {user: yes, says: cut my connection, phone: {wifi: false}}

  - transcript: battery and read_notifications
    given: {phone: {battery: 15, charging: true}}
    steps:
      - {user: how much battery do I have, bot: The battery is at 15 percent and charging.}
      - {user: read my notifications, says: ["WhatsApp, Alice Moreno: Are we still on for lunch?", City Library]}
