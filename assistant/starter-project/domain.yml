version: "3.1"

intents:
  - ask_wifi_password

responses:
  utter_wifi_password:
    - text: It's on the fridge.
