# The built-in assistant. docs/configuration.md lists every component and setting.
recipe: default.v1
assistant_id: helpr
language: en

pipeline:
  - name: IntentClassifier
  - name: EntityTagger
  - name: LookupExtractor
  - name: QuantityExtractor
  - name: SynonymMapper
  - name: QueryEnrichment
  - name: IntentionRealization
  - name: AppPrediction

policies:
  - name: RulePolicy
  - name: MemoizationPolicy
