"""The parts of `scripts/learn_speech.py`."""
