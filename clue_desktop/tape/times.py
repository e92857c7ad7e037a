"""Times on the tape, as people write and read them."""

import re

_TIME = re.compile(r"(?:(?:(\d{1,3}):)?(\d{1,4}):)?(\d{1,7}(?:[.,]\d*)?|\.\d+)", re.ASCII)
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")


def parse_time(typed: str) -> float:
    """Seconds from `90`, `1:30` or `0:01:30.5`. Raises `ValueError`, with the cause, otherwise."""
    match = _TIME.fullmatch(typed)
    if match is None:
        raise ValueError(f"'{typed[:40]}' is not a time; write seconds, m:ss or h:mm:ss")
    if _THOUSANDS.fullmatch(typed):
        whole, fraction = typed.replace(",", ""), typed.replace(",", ".")
        raise ValueError(f"'{typed}' could mean two times; write {whole} or {fraction}")
    hours, minutes = int(match[1] or 0), int(match[2] or 0)
    seconds = float(match[3].replace(",", "."))
    if (match[2] and seconds >= 60) or (match[1] and minutes >= 60):
        raise ValueError(f"'{typed}' is not a time; after a colon, 59 is the most")
    return round(hours * 3600 + minutes * 60 + seconds, 9)  # So that 1:18.942 == 78.942.


def format_time(seconds: float, decimals: int = 0) -> str:
    """`m:ss`, or `h:mm:ss` from an hour on."""
    minutes, rest = divmod(round(seconds, decimals), 60)
    hours, minutes = divmod(int(minutes), 60)
    tail = f"{rest:0{decimals + 3 if decimals else 2}.{decimals}f}"
    return f"{hours}:{minutes:02}:{tail}" if hours else f"{minutes}:{tail}"
