# Model-written conversations that are played to both Rasa and Helpr. A step is a message, or a
# request; `wait` lets seconds pass, until that many `callbacks` have come.
ferry:
  rules:
  - /greet
  - /menu
  - /price
  - /check_note
  - /weather
  - /check_deck{"deck":"upper"}
  - /weather
  - /check_deck{"deck":"LOWER"}
  - /check_deck{"deck":"car"}
  - /snack{"snack":["tea","bun"]}
  - /snack{"snack":"pie"}
  - /yes
  - /nlu_fallback
  - "/greet@0.4"
  a booking:
  - /book
  - /inform{"port":"Oban"}
  - /inform{"seats":12}
  - /inform{"seats":2}
  - /book
  - /restart
  - /book{"port":"Mull"}
  - /inform{"seats":3}
  too many seats at once:
  - /book{"seats":30}
  - /inform{"port":"Iona","seats":4}
  - /greet
  asides in a form:
  - /book
  - /greet
  - /menu
  - /price
  - /inform{"deck":"upper"}
  - /inform{"port":"Tiree"}
  - /nlu_fallback
  - /weather
  - /inform{"seats":1}
  a cancelled form:
  - /book{"port":"Coll"}
  - /cancel
  - /cancel
  - /book
  - /cancel{"seats":5}
  - /greet
  a story:
  - /survey
  - /yes
  - /greet
  - /session_start
  - /survey
  - /greet
  - /no
  sessions:
  - /snack{"snack":"tea"}
  - /book{"port":"Barra"}
  - /session_start
  - /inform{"seats":2}
  - /snack
  - /restart
  - /snack
  going back:
  - /check_deck{"deck":"upper"}
  - /check_deck{"deck":"lower"}
  - /back
  - /check_deck
  an action that never ends:
  - /spin
  - /greet
  a crash:
  - /crash
  a story told twice:
  - /survey
  - /no
  - /survey
  a form's own intent again:
  - /book
  - /book
financial-demo:
  small talk:
  - /greet
  - /affirm
  - /help
  - /check_human
  - /out_of_scope
  - /nlu_fallback
  - /thankyou
  - /handoff
  - /goodbye
  - /inform
  questions:
  - /check_balance
  - /affirm
  - /check_balance{"account_type":"credit"}
  - /check_balance{"credit_card":"gringots"}
  - /check_recipients
  - /affirm
  - /ask_transfer_charge
  - /thankyou
  a transfer:
  - /transfer_money
  - /affirm
  - /inform{"PERSON":"Zed"}
  - /inform{"PERSON":"Ann"}
  - /inform{"number":40}
  - /affirm
  - /thankyou
  - /transfer_money{"PERSON":"Bo","amount-of-money":9}
  - /affirm
  - /deny
  a payment:
  - /pay_cc{"credit_card":"gringots"}
  - /affirm
  - /check_balance
  - /inform{"amount-of-money":75}
  - /help
  - /inform{"time":"2027-03-01"}
  - /affirm
  - /goodbye
  a payment with wrong answers:
  - /pay_cc
  - /affirm
  - /inform{"credit_card":"tin"}
  - /inform
  - /inform{"credit_card":"iron bank"}
  - /inform
  - /out_of_scope
  - /inform
  - /deny
  a payment given up:
  - /pay_cc
  - /deny
  - /greet
  searches:
  - /search_transactions{"vendor_name":"Target"}
  - /affirm
  - /inform{"time":"2027-01-01"}
  - /affirm
  - /check_earnings{"time":"2026-12-01"}
  - /affirm
  - /check_recipients
  - /affirm
  a switch refused:
  - /transfer_money
  - /affirm
  - /pay_cc
  - /deny
  - /inform{"PERSON":"Bo"}
  - /inform{"number":5}
  - /affirm
  a switch, and no way back:
  - /pay_cc
  - /affirm
  - /transfer_money
  - /affirm
  - /inform{"PERSON":"Ann"}
  - /inform{"number":12}
  - /affirm
  - /deny
  a switch and back:
  - /search_transactions
  - /affirm
  - /pay_cc
  - /affirm
  - /inform{"credit_card":"gringots"}
  - /inform{"number":3}
  - /inform{"time":"2027-02-02"}
  - /affirm
  - /affirm
  - /affirm
  - /inform{"time":"2027-01-05"}
  - /affirm
  hand-offs:
  - /human_handoff
  - /deny
  - /human_handoff
  - /trigger_handoff{"handoff_to":"helpdesk"}
  - /trigger_handoff
  a restart:
  - /transfer_money{"PERSON":"Ann"}
  - /restart
  - /greet
  - /transfer_money
  - /session_start
  - /check_balance
helpdesk-assistant:
  small talk:
  - /greet
  - /bot_challenge
  - /help
  - /thank
  - /out_of_scope
  - /nlu_fallback
  - /handoff
  - /goodbye
  an incident:
  - /open_incident
  - /inform{"email":"a@example.com"}
  - /inform{"priority":"urgent"}
  - /inform{"priority":"high"}
  - /inform
  - /thank
  - /affirm
  - /thank
  a password:
  - /password_reset
  - /inform{"email":"b@example.com"}
  - /inform{"priority":"low"}
  - /inform
  - /deny
  mail trouble, all said at once:
  - /problem_email{"email":"c@example.com","priority":"medium"}
  - /inform
  - /affirm
  - /incident_status
  - /incident_status
  - /affirm
  help in a form:
  - /open_incident
  - /help
  - /inform{"email":"d@example.com"}
  - /bot_challenge
  - /inform{"priority":"low"}
  - /inform
  - /inform
  - /affirm
  off the subject in a form:
  - /incident_status
  - /out_of_scope
  - /inform{"email":"e@example.com"}
  - /incident_status
  - /deny
  - /inform{"email":"f@example.com"}
  a status in an incident:
  - /password_reset
  - /incident_status
  - /inform{"email":"g@example.com"}
  - /goodbye
  an incident in a status:
  - /incident_status
  - /problem_email
  - /inform{"email":"h@example.com"}
  - /inform{"priority":"high"}
  - /inform
  - /affirm
  a hand-off:
  - /human_handoff
  - /trigger_handoff{"handoff_to":"financial_demo"}
  - /restart
  - /human_handoff
  - /deny
  two answers at once:
  - /open_incident{"email":"i@example.com"}
  - /problem_email{"priority":"medium"}
  no hand-off:
  - /human_handoff
  - /bot_challenge
  - /trigger_handoff
  - /inform
shop:
  rich messages:
  - /rich{"drink":"tea"}
  - /rich_action
  the events that an action sees:
  - /count
  - /count{"code":"X"}
  a knowledge base:
  - /browse
  - /browse
  a trigger intent:
  - /complain
  - /greet
  - /inform
  an ignored intent that a mapping names:
  - /complain
  - /chat
  a submit rule with no form step:
  - /gift
  - /inform{"label":"Ann"}
  - /greet
  a submit rule with no condition:
  - /bare
  - /inform{"shade":"red"}
  two slots from the same text:
  - /both
  case:
  - "track AB12"
  - "track Mocha"
  - /wipe
  - "track ab12"
  - "track mocha"
  a validated mapping:
  - /rename{"nickname":"big al"}
  channels:
  - /channels
  - {post: /webhooks/rest/webhook, json: {message: /channels, input_channel: slack}}
  - {post: /webhooks/callback/webhook, json: {message: /channels}, callbacks: 2}
  metadata:
  - {post: /webhooks/rest/webhook, json: {message: /echo, metadata: {user: Ann, tier: 2}}}
  - {post: /webhooks/rest/webhook, json: {message: /echo, input_channel: kiosk}}
  - {post: /webhooks/rest/webhook, json: {message: /session_start, metadata: {user: Bo}}}
  - /echo
  - {post: /conversations/ID/trigger_intent, json: {name: echo}}
  a person takes over:
  - /hand_over
  - /inform{"shade":"red"}
  - {post: /conversations/ID/tracker/events, json: {event: bot, text: Sam here.}}
  - post: /conversations/ID/tracker/events
    json: [{event: slot, name: code, value: ZZ99}, {event: resume}, {event: action, name: action_listen}]
  - /track
  events before any message:
  - {post: /conversations/ID/tracker/events, json: {event: slot, name: drink, value: chai}}
  - /track
  - {post: /conversations/ID/tracker/events, json: {event: nonsense}}
  - {post: /conversations/ID/tracker/events, json: {event: restart}}
  - /track
  events with side effects:
  - {post: /webhooks/callback/webhook, json: {message: /greet}, callbacks: 1}
  - post: /conversations/ID/tracker/events?execute_side_effects=true&output_channel=latest
    json: {event: bot, text: Sam here.}
    callbacks: 1
  - post: /conversations/ID/trigger_intent?output_channel=latest
    json: {name: ring, entities: {label: lunch}}
    callbacks: 1
  replaced events:
  - /track{"code":"AA11"}
  - put: /conversations/ID/tracker/events
    json:
    - {event: action, name: action_session_start}
    - {event: session_started}
    - {event: action, name: action_listen}
    - {event: slot, name: drink, value: cola}
  - /track
  a reminder:
  - {post: /webhooks/callback/webhook, json: {message: '/remind{"label":"tea"}'}, callbacks: 1}
  - {wait: 4, callbacks: 1}
  reminders that a message ends, that are cancelled and that stay:
  - {post: /webhooks/callback/webhook, json: {message: '/remind{"label":"a"}'}, callbacks: 1}
  - {post: /webhooks/callback/webhook, json: {message: '/remind{"label":"b","keep":1}'}, callbacks: 1}
  - {post: /webhooks/callback/webhook, json: {message: '/remind{"label":"c","keep":1}'}, callbacks: 1}
  - {post: /webhooks/callback/webhook, json: {message: '/forget{"label":"b"}'}}
  - {wait: 4, callbacks: 1}
  the domain:
  - {get: /domain}
