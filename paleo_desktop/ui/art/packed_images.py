"""Keeps pictures compressed, without loss, for screens on which they do not all fit in memory."""

import zlib
from collections import OrderedDict
from collections.abc import Hashable

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from paleo_desktop.ui.art.spare_images import new_image

_PART = 8 << 10  # Unpacking this much at a time seldom needs fresh memory from the system.


class PackedImages:
    """This store evicts the least recently used. Unpacking a picture is far quicker than painting it."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._packed: OrderedDict[Hashable, tuple[bytes, QSize, QImage.Format]] = OrderedDict()
        self._bytes = 0

    def touch(self, key: Hashable) -> int:
        """Mark a picture as wanted, and return the bytes that it takes, or 0 if it is not here."""
        if key not in self._packed:
            return 0
        self._packed.move_to_end(key)
        return len(self._packed[key][0])

    def add(self, key: Hashable, image: QImage) -> int:
        """Pack a new picture, and return the bytes that it takes."""
        data = zlib.compress(image.constBits(), zlib.Z_BEST_SPEED)
        self._packed[key] = data, image.size(), image.format()
        self._bytes += len(data)
        while self._bytes > self.budget:
            self._bytes -= len(self._packed.popitem(last=False)[1][0])
        return len(data)

    def unpack(self, key: Hashable) -> QImage | None:
        if key not in self._packed:
            return None
        data, size, image_format = self._packed[key]
        image = new_image(size, image_format)
        pixels, unpacker, filled = memoryview(image.bits()), zlib.decompressobj(), 0
        for start in range(0, len(data), _PART):
            part = unpacker.decompress(data[start : start + _PART])
            pixels[filled : filled + len(part)] = part
            filled += len(part)
        return image

    def clear(self) -> None:
        self._packed.clear()
        self._bytes = 0
