"""The tape deck on screen: the picture, and a front panel of 1985 under it."""
