"""For owners of the boxed game: opening their own tape, and finding its scenes."""
