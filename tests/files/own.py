"""A user's own files, for tests."""

import struct
import zlib

MODULE = """format = 1

[set]
id = "K"
name = "The Shore"
kind = "module"

[[card]]
id = "spring-tide"
title = "Spring Tide"
back = "camp"
start = "mission"

[[card.action]]
when = "night"
negative = true
suffer = { damage = 1 }

[[card]]
id = "seal"
title = "Basking Seal"
back = "river"
art = { figures = ["fish"], picture = "seal.png" }

[[card.action]]
pay = { cards = 1 }
gain = { food = 3, hand_axe = 1 }
"""
SECRETS = """[set]
id = "my-secrets"
name = "My secrets"
kind = "secrets"

[[card]]
id = "whale"
title = "Whale"
back = "secret"
number = 23
"""
WITH_SECRET = MODULE.replace('"module"', '"module"\nsecrets = [23]').replace("food = 3", "secret = 23")


def png(width=2, height=2, colour=b"\x10\xc0\x20") -> bytes:
    """A large one has only its head."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    pixels = (b"\0" + colour * width) * height if width * height < 1000 else b""
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b"")


def put(root, name, content):
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
