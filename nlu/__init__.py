"""Text and context to a parse: intent, entities, ranked apps and a plan."""
