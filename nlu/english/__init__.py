"""Every English table and grammar: the one folder that a second language repeats."""
