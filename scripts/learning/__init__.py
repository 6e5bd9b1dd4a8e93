"""The parts of `scripts/learn_examples.py`."""
