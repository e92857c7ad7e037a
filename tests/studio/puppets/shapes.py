"""The hands and mouths that every puppet must have a drawing of."""

HAND_SHAPES = ("relaxed", "open", "flat", "point", "grip", "fist")
MOUTHS = ("rest", "mbp", "etc", "ee", "eh", "ah", "oh", "oo", "fv", "l")
