"""Marks from lists that others made: chapters inside the video files, or pasted timestamps."""

from clue_desktop.tape.listing.chapters import chapters_in
from clue_desktop.tape.listing.matching import Listing
from clue_desktop.tape.listing.pasted import parse_listing

__all__ = ["Listing", "chapters_in", "parse_listing"]
