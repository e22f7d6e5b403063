version: "3.1"

rules:
  - rule: take an order
    steps:
      - intent: orderDrink
      - action: order_form
      - active_loop: order_form

  - rule: make the drink
    condition:
      - active_loop: order_form
    steps:
      - action: order_form
      - active_loop: null
      - action: utter_order
      - action: action_restart

  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: read the menu
    steps:
      - intent: ask_menu
      - action: utter_menu

  - rule: thanks
    steps:
      - intent: thanks
      - action: utter_welcome
