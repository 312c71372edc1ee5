"""Keeps pictures compressed, without loss, for screens on which they do not all fit in memory."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import NamedTuple

from lz4 import block
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

_PART = 256 << 10  # Unpacking this much at a time seldom needs fresh memory from the system.


class _Packed(NamedTuple):
    parts: list[bytes]
    size: QSize
    image_format: QImage.Format

    @property
    def byte_size(self) -> int:
        return sum(map(len, self.parts))


class PackedImages:
    """This store evicts the least recently used. Unpacking a picture is far quicker than painting it."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._packed: OrderedDict[Hashable, _Packed] = OrderedDict()
        self._bytes = 0

    def touch(self, key: Hashable) -> int:
        """Mark a picture as wanted, and return the bytes that it takes, or 0 if it is not here."""
        if key not in self._packed:
            return 0
        self._packed.move_to_end(key)
        return self._packed[key].byte_size

    def add(self, key: Hashable, image: QImage) -> int:
        """Pack a new picture, and return the bytes that it takes."""
        pixels = memoryview(image.constBits())
        parts = [
            block.compress(pixels[start : start + _PART], mode="high_compression", compression=6)
            for start in range(0, len(pixels), _PART)
        ]
        packed = self._packed[key] = _Packed(parts, image.size(), image.format())
        self._bytes += packed.byte_size
        while self._bytes > self.budget:
            self._bytes -= self._packed.popitem(last=False)[1].byte_size
        return packed.byte_size

    def unpack(self, key: Hashable) -> QImage | None:
        if (packed := self._packed.get(key)) is None:
            return None
        image = QImage(packed.size, packed.image_format)
        pixels = memoryview(image.bits())
        for index, part in enumerate(packed.parts):
            pixels[index * _PART : (index + 1) * _PART] = block.decompress(part)
        return image

    def clear(self) -> None:
        self._packed.clear()
        self._bytes = 0
