"""The service: Rasa's REST API, streaming speech and the web console, for one profile."""
