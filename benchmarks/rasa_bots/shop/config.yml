recipe: default.v1
assistant_id: shop
language: en
pipeline:
- name: WhitespaceTokenizer
- name: KeywordIntentClassifier
- {name: RegexEntityExtractor, case_sensitive: true}
policies:
- name: MemoizationPolicy
- name: RulePolicy
