version: "3.1"

responses:
  utter_want_the_rest:
    - text: "Want the rest?"
