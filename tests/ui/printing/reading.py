"""Reads a PDF as a person with a ruler would. Lengths are in millimetres from the top left."""

import ctypes
import re

import numpy as np
import pypdfium2 as pdfium

POINTS = 72 / 25.4
SIZES = {"A4": (210, 297), "Letter": (215.9, 279.4)}


def squeezed(text):
    """Without what line breaks change: spaces, and hyphens, which the reader marks or drops."""
    return re.sub(r"[\s\-\x02\ufffe]", "", text)


def size_of(page):
    return tuple(side / POINTS for side in page.get_size())


def text_of(page, box=None):
    """All the text, or that within (left, top, right, bottom)."""
    if box is None:
        return page.get_textpage().get_text_range()
    left, top, right, bottom = (edge * POINTS for edge in box)
    height = page.get_height()
    return page.get_textpage().get_text_bounded(left, height - bottom, right, height - top)


def smallest_type(page):
    """In points."""
    text, matrix = page.get_textpage(), pdfium.raw.FS_MATRIX()
    sizes = []
    for index in range(text.count_chars()):
        if chr(pdfium.raw.FPDFText_GetUnicode(text, index)).isalnum():
            pdfium.raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            sizes.append(pdfium.raw.FPDFText_GetFontSize(text, index) * abs(matrix.a))
    return min(sizes)


def picture_of(page, per_mm=2):
    """Rows of RGB pixels."""
    return np.array(page.render(scale=per_mm / POINTS, rev_byteorder=True).to_numpy()[..., :3])


def runs_of(inked, per_mm):
    """The middle of each run of true values."""
    edges = np.flatnonzero(np.diff(inked, prepend=False, append=False))
    return list(edges.reshape(-1, 2).mean(axis=1) / per_mm)
