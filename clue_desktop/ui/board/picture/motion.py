"""A clock for one animation at a time, which can be skipped."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QVariantAnimation

Then = Callable[[], object]


class Motion(QObject):
    """Calls `show` with the share of the animation that has passed, ending with exactly 1."""

    def __init__(self, owner: QObject, show: Callable[[float], None]) -> None:
        super().__init__(owner)
        self._show = show
        self._then: Then | None = None
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self.finish)

    @property
    def running(self) -> bool:
        return self._then is not None

    def start(self, milliseconds: int, then: Then) -> None:
        """`then` is called once, at the end, and never from within this call."""
        self._clock.setDuration(max(1, milliseconds))
        self._then = then
        self._clock.start()
        self._show(0)

    def finish(self) -> None:
        """Skip to the end. Does nothing when nothing runs."""
        then = self._then
        self.drop()
        if then:
            then()

    def drop(self) -> None:
        """Skip to the end without calling `then`."""
        if self.running:
            self._then = None
            self._clock.stop()
            self._show(1)

    def _tick(self, share: float) -> None:
        if self.running:
            self._show(share)
