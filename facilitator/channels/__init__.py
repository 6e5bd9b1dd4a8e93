"""The ways to reach a table. A channel knows its medium, and nothing of any game."""
