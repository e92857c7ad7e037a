"""The rules of the board edition."""
