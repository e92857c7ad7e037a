"""Spoils a YAML file, by its bytes or by its values, and hands it to its reader."""

from functools import cache
from random import Random

import yaml

from clue_desktop.core.errors import InputError
from tests.fuzz.mangling import mangled_bytes, mangled_value

_LONGEST_CAUSE = 800


def outcome(path, read, seed):
    """Whether it was "read" or "refused", with the file put back. Any exception is a fault."""
    sound, random = path.read_bytes(), Random(seed)
    if seed % 2:
        path.write_bytes(mangled_bytes(sound, random))
    else:
        spoilt = mangled_value(_values(sound), random)
        path.write_bytes(yaml.dump(spoilt, Dumper=yaml.CSafeDumper, encoding="utf-8"))
    try:
        read()
    except InputError as error:
        assert error.path.parent == path.parent
        assert 0 < len(error.cause) < _LONGEST_CAUSE, error.cause[:_LONGEST_CAUSE]
        str(error).encode()  # It can be printed.
        return "refused"
    finally:
        path.write_bytes(sound)
    return "read"


@cache
def _values(content):
    return yaml.load(content, yaml.CBaseLoader)
