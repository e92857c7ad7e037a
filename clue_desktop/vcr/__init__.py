"""The rules of the VCR Mystery Game."""
