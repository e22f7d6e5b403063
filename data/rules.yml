# The replies to small talk. An intent that is named after an action starts it without a rule, and
# policies/frames/transitions.py handles answers, corrections, plans and routines.
version: "3.1"

rules:
  - rule: greet
    steps: [{intent: greet}, {action: utter_greet}]
  - rule: thanks
    steps: [{intent: thanks}, {action: utter_welcome}]
  - rule: goodbye
    steps: [{intent: goodbye}, {action: utter_goodbye}]
  - rule: help
    steps: [{intent: help}, {action: utter_help}]
  - rule: affirm
    steps: [{intent: affirm}, {action: utter_nothing_to_confirm}]
  - rule: deny
    steps: [{intent: deny}, {action: utter_okay}]
  - rule: unsure
    steps: [{intent: unsure}, {action: utter_take_your_time}]
  - rule: correct
    steps: [{intent: correct}, {action: utter_nothing_to_correct}]
  - rule: how to
    steps: [{intent: how_to}, {action: utter_how_to}]
  - rule: unsupported
    steps: [{intent: unsupported}, {action: utter_unsupported}]
  - rule: out of scope
    steps: [{intent: out_of_scope}, {action: utter_out_of_scope}]
  - rule: negated
    steps: [{intent: negated}, {action: utter_negated}]
