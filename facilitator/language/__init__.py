"""Words to moves, and events to sentences. All the English is in `wording.yaml` files."""
