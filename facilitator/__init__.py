"""A referee, by voice and text, for tabletop story games."""
