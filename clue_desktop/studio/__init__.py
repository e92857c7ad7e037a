"""Turns the screenplay into the film and what can be observed in it. The game never imports it."""
