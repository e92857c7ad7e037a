"""The Qt windows. Screens are given views of a game, never its state."""
