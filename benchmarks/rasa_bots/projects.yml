# Small projects that Rasa trains or refuses. Each is `base` with some files replaced, and is then
# sent its `messages`.
base:
  config.yml: |
    assistant_id: small
    language: en
    pipeline: [{name: WhitespaceTokenizer}, {name: KeywordIntentClassifier}]
    policies: [{name: MemoizationPolicy}, {name: RulePolicy}]
  domain.yml: |
    intents: [greet, order]
    entities: [drink]
    responses: {utter_hi: [{text: Hi}], utter_ok: [{text: OK}]}
  data/nlu.yml: |
    nlu:
    - {intent: greet, examples: "- hello\n- hi there\n"}
    - {intent: order, examples: "- a tea\n- a coffee\n"}
  data/rules.yml: |
    rules: [{rule: hi, steps: [{intent: greet}, {action: utter_hi}]}]
cases:
  annotations that aren't whole:
    config.yml: |
      assistant_id: small
      language: en
      pipeline: [{name: WhitespaceTokenizer}, {name: CountVectorsFeaturizer}, {name: LogisticRegressionClassifier}]
      policies: [{name: RulePolicy}]
    data/more.yml: |
      nlu:
      - intent: order
        examples: |
          - a [latte](drink
          - [](drink)
          - a [mocha]()
          - a [chai]{"entity": "drink"
          - [one](drink) [flat white](drink
  an annotation that isn't JSON:
    data/more.yml: |
      nlu: [{intent: order, examples: "- a [latte]{entity: drink}"}]
  an undeclared response in a rule:
    data/more.yml: |
      rules: [{rule: gone, steps: [{intent: order}, {action: utter_gone}, {action: utter_ok}]}]
  an undeclared response in a story:
    data/more.yml: |
      stories: [{story: gone, steps: [{intent: order}, {action: utter_gone}, {action: utter_ok}]}]
  an undeclared action in a story:
    data/more.yml: |
      stories: [{story: gone, steps: [{intent: order}, {action: action_gone}]}]
  an undeclared intent in a rule:
    data/more.yml: |
      rules: [{rule: gone, steps: [{intent: gone}, {action: utter_ok}]}]
  an undeclared slot in a rule:
    data/more.yml: |
      rules: [{rule: gone, steps: [{intent: order}, {action: utter_ok}, {slot_was_set: [{gone: x}]}]}]
  a data file of Rasa 2:
    data/more.yml: |
      version: "2.0"
      rules: [{rule: ok, steps: [{intent: order}, {action: utter_ok}]}]
  a domain of Rasa 2:
    domain.yml: |
      version: "2.0"
      intents: [greet, order]
      entities: [drink]
      slots: {drink: {type: text, auto_fill: true}}
      forms: {order_form: {required_slots: {drink: [{type: from_entity, entity: drink}]}}}
      responses: {utter_hi: [{text: Hi}]}
  an empty domain:
    domain.yml: ""
  a Markdown fence:
    data/more.yml: |
      ```yaml
      rules: [{rule: ok, steps: [{intent: order}, {action: utter_ok}]}]
      ```
  a button with keys of its own:
    data/more.yml: |
      responses: {utter_more: [{text: More, buttons: [{title: Go, payload: /order, colour: red}]}]}
  Chinese:
    config.yml: |
      assistant_id: small
      language: zh
      pipeline:
      - name: JiebaTokenizer
      - name: CountVectorsFeaturizer
      - name: LexicalSyntacticFeaturizer
      - {name: DIETClassifier, epochs: 100, number_of_transformer_layers: 0, learning_rate: 0.01, random_seed: 1}
      policies: [{name: RulePolicy}]
    data/nlu.yml: |
      nlu:
      - {intent: greet, examples: "- 你好\n- 早上好\n"}
      - intent: order
        examples: |
          - 我要一杯[绿茶](drink)
          - 我要一杯[咖啡](drink)
          - 请给我[红茶](drink)
          - 请给我[牛奶](drink)
          - 来一杯[咖啡](drink)吧
          - 来一杯[奶茶](drink)吧
    messages: [我要一杯绿茶, 请给我红茶]
  a test story whose sentence gets another intent:
    tests/test_stories.yml: |
      stories: [{story: misread, steps: [{user: a tea, intent: greet}, {action: utter_hi}]}]
  a test story whose sentence lacks its entity:
    data/more.yml: |
      rules: [{rule: ok, steps: [{intent: order}, {action: utter_ok}]}]
    tests/test_stories.yml: |
      stories: [{story: missed, steps: [{user: "a [tea](drink)", intent: order}, {action: utter_ok}]}]
  a test story that is read as it says:
    tests/test_stories.yml: |
      stories: [{story: read, steps: [{user: hello, intent: greet}, {action: utter_hi}]}]
