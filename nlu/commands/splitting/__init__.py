"""From an utterance to its clauses, without fillers and repairs."""
