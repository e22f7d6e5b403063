"""App prediction, after Chen, Sun, Rudnicky and Gershman, "Leveraging Behavioral Patterns of
Mobile Applications for Personalized Spoken Language Understanding" (2015)."""
