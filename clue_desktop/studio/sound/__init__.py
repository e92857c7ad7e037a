"""The soundtrack: recorded lines, synthesised effects and music, and the mix of them."""
