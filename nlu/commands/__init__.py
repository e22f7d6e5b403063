"""From one utterance and the open question to commands. `understanding.py` is the way in."""
