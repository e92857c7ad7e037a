"""The suspects, weapons and rooms of the VCR edition, by id."""

SUSPECTS = {
    "mustard": "Col. Mustard",
    "plum": "Prof. Plum",
    "rose": "Madam Rose",
    "green": "Mr. Green",
    "brunette": "M. Brunette",
    "gray": "Sgt. Gray",
    "peacock": "Mrs. Peacock",
    "peach": "Miss Peach",
    "scarlet": "Miss Scarlet",
    "white": "Mrs. White",
}
WEAPONS = {
    "candlestick": "Candlestick",
    "gun": "Gun",
    "knife": "Knife",
    "poison": "Poison",
    "rope": "Rope",
}
ROOMS = {
    "conservatory": "Conservatory",
    "dining-room": "Dining Room",
    "hall": "Hall",
    "kitchen": "Kitchen",
    "library": "Library",
}
NAMES = SUSPECTS | WEAPONS | ROOMS
