"""The order of play for a table that holds its own cards: the program only prompts."""
