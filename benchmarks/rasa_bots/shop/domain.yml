# A bot made of Rasa's less common features.
version: "3.1"
intents: [greet, rich, rich_action, channels, echo, browse, complain, gift, bare, both, inform,
  chat, remind, ring, forget, hand_over, track, gone, pick, rename, undo_last, wipe, count]
entities: [code, drink, label, keep, shade, nickname]
slots:
  topic:
    type: text
    influence_conversation: false
    mappings:
    - type: from_trigger_intent
      intent: complain
      value: A complaint
      conditions: [{active_loop: ticket_form, requested_slot: topic}]
  details:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_text, intent: [inform, chat], conditions: [{active_loop: ticket_form, requested_slot: details}]}
  drink: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: drink}]}
  code: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: code}]}
  label: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: label}]}
  shade: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: shade}]}
  nickname: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: nickname}]}
  first: {type: text, influence_conversation: false, mappings: [{type: from_text, intent: both}]}
  second: {type: text, influence_conversation: false, mappings: [{type: from_text, intent: both}]}
forms:
  ticket_form: {required_slots: [topic, details], ignored_intents: [chat, greet]}
  gift_form: {required_slots: [label]}
  bare_form: {required_slots: [shade]}
  both_form: {required_slots: [first, second]}
responses:
  utter_greet: [{text: Welcome in.}]
  utter_default: [{text: Not here.}]
  utter_quick:
  - text: Hot or cold?
    quick_replies: [{title: "Hot {drink}", payload: /inform}, {title: Cold, payload: /inform}]
    buttons: [{title: Neither, payload: /greet}]
  utter_attachment:
  - {text: The menu., attachment: {type: video, payload: {src: "menu-{drink}.mp4"}}}
  utter_picture: [{image: shop.png, attachment: {src: shop.pdf}, custom: {map: here}}]
  utter_elements:
  - text: On offer.
    elements:
    - {title: Tea, subtitle: Green, buttons: [{title: Order, payload: /inform}]}
    - {title: Coffee}
  utter_channels:
  - {text: For anyone.}
  - {text: For REST., channel: rest}
  - {text: For Slack., channel: slack}
  - {text: For the callback., channel: callback}
  utter_collected:
  - {text: Not collected.}
  - {text: Collected., channel: collector}
  utter_ask_topic: [{text: "What about?"}]
  utter_ask_details: [{text: Tell me more.}]
  utter_ask_label: [{text: "What label?"}]
  utter_ask_shade: [{text: "What shade?"}]
  utter_ask_first: [{text: "First?"}]
  utter_ask_second: [{text: "Second?"}]
  utter_ticket: [{text: "{topic}: {details}"}]
  utter_gift: [{text: "Wrapped for {label}."}]
  utter_bare: [{text: "Painted {shade}."}]
  utter_both: [{text: "{first} and {second}"}]
  utter_ring: [{text: "Time for {label}."}]
  utter_track: [{text: "Parcel {code}, {drink}."}]
  utter_named: [{text: "Hello {nickname}."}]
  utter_before: [{text: Before.}]
actions: [action_rich, action_echo, action_query_knowledge_base, action_remind, action_forget,
  action_hand_over, action_validate_slot_mappings, action_wipe, action_count]
