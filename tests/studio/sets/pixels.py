import numpy as np
from PySide6.QtGui import QImage, QPainter, QTransform


def pixels(image):
    """Rows of (red, green, blue, alpha), signed so that pictures can be subtracted."""
    rgba = image.convertToFormat(QImage.Format.Format_RGBA8888)
    flat = np.frombuffer(rgba.constBits(), np.uint8)
    return flat.reshape(rgba.height(), rgba.width(), 4).astype(np.int16)


def difference(one, other):
    return np.abs(pixels(one) - pixels(other)).mean()


def alone(piece, view):
    image = QImage(view.pixels, view.pixels * 9 // 16, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.translate(3, 4)
        piece.draw(painter, view)
        assert painter.transform() == QTransform.fromTranslate(3, 4)
    return image
