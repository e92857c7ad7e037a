"""The screens of the VCR Mystery Game."""
