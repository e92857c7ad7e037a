"""The mansion seen from above, with its pawns and weapons, and the dice."""
