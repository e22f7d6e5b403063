version: "3.1"

rules:
  - rule: say where the password is
    steps:
      - intent: ask_wifi_password
      - action: utter_wifi_password
