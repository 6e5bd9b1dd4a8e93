"""A fifth game, written from docs/adding-a-game.md. No channel has heard of it."""
