"""Seeded ways to spoil a file: its bytes, its lines, or the values that it holds."""

import copy

_SCRAPS = [
    *(bytes([byte]) for byte in b":-,[]{}&*!|>'\"#%?\\\t\r\n\0\xff 0"),
    *(b"&a ", b"*a", b"!!python/name:os.getcwd ", b"!%ff ", b"<<: ", b"? ", b"\n---\n", b"\n..."),
    *(b"\xff\xfe", b"\xef\xbb\xbf", b"\xed\xa0\x80", b'"\\ud800"', b'"\\0"', b"9" * 5000),
    *(scrap.encode() for scrap in ("\x85", "\u2028", "\xa0", "²", "٣", "İ", "[" * 2000)),
]
_NUMBERS = [-1, 0, 1, 2, 3, 6, 13, 99, 2**31, 2**63, -(2**63), 10**30, 0.5, -1e300, 1e300]
_TEXTS = [
    "",
    " ",
    "x",
    "0",
    "-1",
    "yes",
    "nan",
    "1e999",
    "1:30",
    "{0}",
    "\0",
    "²",
    "a\nb",
    "é" * 5000,
]
_ANYTHING = [None, True, False, [], {}, [[]], {"x": 1}, *_NUMBERS, *_TEXTS]


def mangled_bytes(content, random):
    """One to three slips of the keyboard or of the disk."""
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(content))
        lines = content.splitlines(keepends=True) or [b""]
        line, other = random.randrange(len(lines)), random.randrange(len(lines))
        match random.randrange(8):
            case 0:
                content = content[:at]
            case 1:
                content = content[:at] + content[at + random.randint(1, 12) :]
            case 2:
                content = content[:at] + random.randbytes(1) + content[at + 1 :]
            case 3:
                content = b"".join([*lines[:line], *lines[line + 1 :]])
            case 4:
                content = b"".join([*lines[:line], lines[other], *lines[line:]])
            case _:
                content = content[:at] + random.choice(_SCRAPS) + content[at:]
    return content


def mangled_value(document, random):
    """A copy of plain data with one value changed, mostly for another of its kind."""
    root = [copy.deepcopy(document)]
    places = {}
    for route, holder, key in _places(root, ()):
        places.setdefault(route, []).append((holder, key))
    # By route, so that a lone field is hit as often as one that a long list repeats.
    holder, key = random.choice(places[random.choice(list(places))])
    value = holder[key]
    kin = [h[k] for same in places.values() for h, k in same if type(h[k]) is type(value)]
    roll = random.random()
    if roll < 0.1 and holder is not root:
        del holder[key]
    elif roll < 0.2:
        holder[key] = random.choice(_ANYTHING)
    elif roll < 0.45:
        holder[key] = copy.deepcopy(random.choice(kin))
    else:
        holder[key] = _like(value, random)
    return root[0]


def _places(holder, route):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        here = (*route, key if isinstance(holder, dict) else None)
        yield here, holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key], here)


def _like(value, random):
    match value:
        case bool():
            return not value
        case int() | float():
            return random.choice([*_NUMBERS, value + 1, value - 1])
        case str():
            return random.choice([*_TEXTS, value.upper(), value[:-1]])
        case list():
            return random.choice(
                [[], value[:1], value[1:], value[::-1], value + value[:1], value * 9]
            )
    return random.choice(_ANYTHING)
