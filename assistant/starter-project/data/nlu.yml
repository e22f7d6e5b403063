version: "3.1"

nlu:
  - intent: ask_wifi_password
    examples: |
      - what's the wifi password
      - how do guests get on the network
      - I need the password for the internet
      - where can I find the network key
