"""The screens of the board game."""
