"""Keeps a few pictures that are no longer wanted, so that new ones of the same size can take their memory.

The system clears fresh memory page by page, which for a large card takes as long as painting it.
"""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

_BUDGET = 6 << 20
_SMALLEST = 128 << 10  # The allocator itself reuses smaller blocks.
_spares: list[QImage] = []


def recycle(image: QImage) -> None:
    """Offer an image's memory. If something still shows it, Qt copies it before it is painted over."""
    if _SMALLEST <= image.sizeInBytes() <= _BUDGET // 2:
        _spares.append(image)
        while sum(each.sizeInBytes() for each in _spares) > _BUDGET:
            del _spares[0]


def new_image(size: QSize, image_format: QImage.Format) -> QImage:
    """Return an image whose pixels may be anything."""
    for index, spare in enumerate(_spares):
        if spare.size() == size and spare.format() == image_format:
            return _spares.pop(index)
    if 4 * size.width() * size.height() > _BUDGET:
        clear_spares()  # Such a picture is a change of scene, and needs the room.
    return QImage(size, image_format)


def clear_spares() -> None:
    _spares.clear()
