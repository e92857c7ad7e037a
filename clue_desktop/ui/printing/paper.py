"""Paper sizes, and pages made into a PDF. On paper every length is in tenths of a millimetre."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}

MARGIN = 120
"""Wider than the edge that a household printer cannot reach."""

_UNITS_TO_AN_INCH = 254

Painting = Callable[[QPainter, QRectF], None]
"""Draws a page, or one side of a card, in a rectangle."""


@dataclass(frozen=True)
class Document:
    """Pages, each of which is given the whole sheet to draw on."""

    title: str
    pages: Sequence[Painting]
    landscape: bool = False


def sheet_of(paper: str, landscape: bool = False) -> QRectF:
    """The sheet as the PDF states it, in whole points, so that its centre is the printer's too."""
    size = QPageSize(PAPERS[paper]).sizePoints().toSizeF() * (_UNITS_TO_AN_INCH / 72)
    size = size.transposed() if landscape else size
    return QRectF(0, 0, size.width(), size.height())


def to_pdf(document: Document, paper: str, cancelled: Callable[[], bool] = lambda: False) -> bytes:
    """Needs a running application, but not its thread. Once `cancelled`, it adds no more pages."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(document.title)
    writer.setCreator("Clue Desktop")
    writer.setResolution(_UNITS_TO_AN_INCH)
    way = QPageLayout.Orientation
    orientation = way.Landscape if document.landscape else way.Portrait
    writer.setPageLayout(QPageLayout(QPageSize(PAPERS[paper]), orientation, QMarginsF()))
    with QPainter(writer) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        for number, page in enumerate(document.pages):
            if cancelled():
                break
            if number:
                writer.newPage()
            painter.save()
            try:
                page(painter, sheet_of(paper, document.landscape))
            finally:
                painter.restore()
    return bytes(buffer.data().data())
