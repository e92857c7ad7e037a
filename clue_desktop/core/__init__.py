"""What both editions stand on: the game interface, sessions, saves and file reading."""
