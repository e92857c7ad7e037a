import numpy as np
from PySide6.QtGui import QImage


def pixels(image):
    """Rows of (red, green, blue, alpha), signed so that pictures can be subtracted."""
    rgba = image.convertToFormat(QImage.Format.Format_RGBA8888)
    flat = np.frombuffer(rgba.constBits(), np.uint8)
    return flat.reshape(rgba.height(), rgba.width(), 4).astype(np.int16)


def difference(one, other):
    return np.abs(pixels(one) - pixels(other)).mean()
