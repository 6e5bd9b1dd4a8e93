"""Play in a terminal: people at one keyboard, or a program speaking JSON."""
