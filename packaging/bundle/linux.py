"""The shared libraries of a Linux bundle: all that its code links to, down to glibc."""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

_LEFT_TO_THE_SYSTEM = re.compile(
    # ALSA's library works only with the configuration and plugins of its own system.
    r"(ld-linux.*|lib(anl|asound|c|dl|m|mvec|pthread|resolv|rt|util))\.so(\.\d+)?"
)


def linked_libraries(files: Iterable[str]) -> dict[str, str]:
    """By name, every library that `files` load, directly or not. Exits if one is missing."""
    return parse_ldd(_output("ldd", *files))


def parse_ldd(listing: str) -> dict[str, str]:
    """The libraries to bundle, from what `ldd` prints."""
    found = dict(re.findall(r"^\t(\S+) => (/.*) \(0x", listing, re.MULTILINE))
    # A wheel's library may find its neighbours only when loaded by the wheel's own module.
    missing = set(re.findall(r"^\t(\S+) => not found", listing, re.MULTILINE)) - found.keys()
    if missing:
        raise SystemExit(f"Install these, so that they can be bundled: {' '.join(sorted(missing))}")
    return {name: path for name, path in found.items() if not _LEFT_TO_THE_SYSTEM.fullmatch(name)}


def glibc_floor(folder: Path) -> str:
    """The oldest glibc that has every symbol version that the libraries in `folder` ask for."""
    files = [str(file) for file in folder.rglob("*.so*") if not file.is_symlink()]
    versions = re.findall(r"\bGLIBC_(\d+)\.(\d+)", _output("objdump", "-p", *files))
    return ".".join(max(versions, key=lambda version: tuple(map(int, version))))


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout
