"""Clue on the living-room TV: the board game and the VCR Mystery Game."""
