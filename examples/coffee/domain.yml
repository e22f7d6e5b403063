version: "3.1"

intents:
  - orderDrink
  - greet
  - thanks
  - ask_menu

entities:
  - coffeeDrink
  - size
  - roast
  - numberOfShots
  - milkAmount
  - sugarAmount

slots:
  coffeeDrink:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: coffeeDrink

forms:
  order_form:
    required_slots:
      - coffeeDrink

responses:
  utter_greet:
    - text: Hello. What can I make you?
  utter_menu:
    - text: I make coffee, espresso, americano, cappuccino, latte and mocha.
  utter_ask_coffeeDrink:
    - text: Which drink would you like?
  utter_order:
    - text: One {coffeeDrink}, coming up.
  utter_welcome:
    - text: Enjoy.
  utter_default:
    - text: Sorry, I only take coffee orders.
