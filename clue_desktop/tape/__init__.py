"""The tape: its index, its counter, the deck and the player behind it."""
