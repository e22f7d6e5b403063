version: "3.1"
nlu:
- intent: track
  examples: |
    - track [AB12](code)
    - track ab12
    - track [Mocha](drink)
    - track mocha
- intent: greet
  examples: |
    - hello
    - good morning
- regex: code
  examples: |
    - [A-Z]{2}\d\d
- lookup: drink
  examples: |
    - Mocha
