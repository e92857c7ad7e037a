"""Widgets that every screen is made of, laid out in design units and painted by us."""
