"""Every challenge but Friendship: how one is chosen, set, played and judged."""
