# The built-in assistant. docs/configuration.md lists every component and setting.
recipe: default.v1
assistant_id: helpr
language: en

pipeline:
  - name: IntentClassifier
    threshold: 0.6  # It acts on what it hears, so it would rather ask again.
  - name: EntityTagger
  - name: LookupExtractor
    verbatim: [message, subject, title, query, place, contact, app, item]
  - name: QuantityExtractor
  - name: SynonymMapper
    verbatim: [message, subject, title, query, place, contact, item]  # Max is no 100.
  - name: QueryEnrichment
  - name: IntentionRealization
  - name: AppPrediction
  - name: HabitMining

policies:
  - name: RulePolicy
  - name: MemoizationPolicy
