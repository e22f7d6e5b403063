version: "3.1"
rules:
- {rule: greet, steps: [{intent: greet}, {action: utter_greet}]}
- rule: rich
  steps: [{intent: rich}, {action: utter_quick}, {action: utter_attachment}, {action: utter_picture}, {action: utter_elements}]
- {rule: rich action, steps: [{intent: rich_action}, {action: action_rich}]}
- {rule: channels, steps: [{intent: channels}, {action: utter_channels}, {action: utter_collected}]}
- {rule: echo, steps: [{intent: echo}, {action: action_echo}]}
- {rule: count, steps: [{intent: count}, {action: action_count}]}
- {rule: browse, steps: [{intent: browse}, {action: action_query_knowledge_base}]}
- {rule: remind, steps: [{intent: remind}, {action: action_remind}]}
- {rule: ring, steps: [{intent: ring}, {action: utter_ring}]}
- {rule: forget, steps: [{intent: forget}, {action: action_forget}]}
- {rule: hand over, steps: [{intent: hand_over}, {action: action_hand_over}]}
- {rule: track, steps: [{intent: track}, {action: utter_track}]}
- {rule: rename, steps: [{intent: rename}, {action: utter_named}]}
- {rule: wipe, steps: [{intent: wipe}, {action: action_wipe}]}
- {rule: ticket, steps: [{intent: complain}, {action: ticket_form}, {active_loop: ticket_form}]}
- rule: file the ticket
  condition: [{active_loop: ticket_form}]
  steps: [{action: ticket_form}, {active_loop: null}, {action: utter_ticket}]
- {rule: gift, steps: [{intent: gift}, {action: gift_form}, {active_loop: gift_form}]}
- rule: wrap, with steps that start where the form ends
  condition: [{active_loop: gift_form}]
  steps: [{active_loop: null}, {slot_was_set: [{requested_slot: null}]}, {action: utter_gift}]
- {rule: bare, steps: [{intent: bare}, {action: bare_form}, {active_loop: bare_form}]}
- rule: paint, with no condition
  steps: [{action: bare_form}, {active_loop: null}, {action: utter_bare}]
- {rule: both, steps: [{intent: both}, {action: both_form}, {active_loop: both_form}]}
- rule: say both
  condition: [{active_loop: both_form}]
  steps: [{action: both_form}, {active_loop: null}, {action: utter_both}]
