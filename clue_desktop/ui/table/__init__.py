"""What the tables of both editions share: the curtain, sheets, the log and the menu."""
