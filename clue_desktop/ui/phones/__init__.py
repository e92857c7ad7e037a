"""The TV's side of playing on phones."""
