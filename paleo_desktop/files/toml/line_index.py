"""Finds what tomllib does not report: each key's line, and a text's sections, comments and depth."""

import re
from typing import NamedTuple

from paleo_desktop.files.base.diagnostics import KeyPath
from paleo_desktop.files.base.names import fold

# An unclosed string still matches, so that no scan ever starts over and takes quadratic time.
STRING = "|".join(
    [
        r'"""(?:[^"\\]|\\[\s\S]?|"(?!""))*"{0,5}',
        r"'''(?:[^']|'(?!''))*'{0,5}",
        r'"(?:[^"\\\n]|\\.)*"?',
        r"'[^'\n]*'?",
    ]
)
COMMENT = r"#[^\n]*"
_TOKEN = re.compile(rf"""{STRING}|{COMMENT}|[\n\[\]{{}}=,.]|[^\s\[\]{{}}=,.#"']+""")


def nesting_depth(text: str) -> int:
    """Return how deeply brackets and dotted keys nest.

    tomllib recurses on deep brackets, and is slow on long dotted keys.
    """
    depth = dots = most = 0
    for token in _TOKEN.findall(text):
        if token == ".":
            dots += 1
        elif token in ("[", "{"):
            depth += 1
        elif token in ("]", "}"):
            depth = max(depth - 1, 0)
        elif token in ("\n", "=", ","):
            dots = 0
        most = max(most, depth + dots)
    return most


def comments(text: str) -> list[str]:
    return [token.rstrip() for token in _TOKEN.findall(text) if token[0] == "#"]


class Section(NamedTuple):
    """One table header of a TOML text, with the keys below it."""

    keys: tuple[str, ...]  # These are the header's keys, folded.
    repeats: bool  # The header has double brackets.
    text: str  # This includes the comments and blank lines above the header.


def sections(text: str) -> list[Section]:
    """Split the text into sections that add up to all of it. The first is what precedes any header."""
    found: list[tuple[int, list[str]]] = [(0, [])]
    depth = last_line_end = 0
    fresh_line, in_header = True, False
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            if not fresh_line and depth == 0:
                last_line_end, fresh_line, in_header = match.end(), True, False
        elif token[0] != "#":
            if fresh_line and token == "[":
                found.append((last_line_end, []))
                in_header = True
            if in_header:
                found[-1][1].append(token)
            depth = max(depth + (token in ("[", "{")) - (token in ("]", "}")), 0)
            fresh_line = False
    ends = [start for start, _ in found[1:]] + [len(text)]
    return [
        Section(
            tuple(fold(token.strip("\"'")) for token in header if token not in ("[", "]", ".")),
            header[:2] == ["[", "["],
            text[start:end],
        )
        for (start, header), end in zip(found, ends, strict=True)
    ]


def key_lines(text: str) -> dict[KeyPath, int]:
    """Return the line on which each key and list item of a valid document first appears, by folded keys."""
    return _Scanner(text).document()


class _Scanner:
    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self.last_index: dict[KeyPath, int] = {}
        self.tokens: list[tuple[str, int]] = []
        line = 1
        for token in _TOKEN.findall(text):
            if token[0] != "#":
                self.tokens.append((token, line))
            line += token.count("\n")
        self.tokens.reverse()

    def peek(self) -> str:
        return self.tokens[-1][0] if self.tokens else ""

    def take(self, wanted: str) -> bool:
        found = self.peek() == wanted
        if found:
            self.tokens.pop()
        return found

    def mark(self, path: KeyPath) -> KeyPath:
        if self.tokens:
            self.lines.setdefault(path, self.tokens[-1][1])
        return path

    def document(self) -> dict[KeyPath, int]:
        table: KeyPath = ()
        while self.tokens:
            if self.take("["):
                table = self.header()
            elif not self.take("\n"):
                self.value(self.key(table))
        return self.lines

    def header(self) -> KeyPath:
        is_list = self.take("[")
        path = self.key(())
        if is_list:
            self.last_index[path] = self.last_index.get(path, -1) + 1
            path = self.mark((*path, self.last_index[path]))
        while self.take("]"):
            pass
        return path

    def key(self, path: KeyPath) -> KeyPath:
        while self.tokens:
            path = self.mark((*path, fold(self.tokens.pop()[0].strip("\"'"))))
            if not self.take("."):
                break
            if path in self.last_index:
                path = (*path, self.last_index[path])
        self.take("=")
        return path

    def value(self, path: KeyPath) -> None:
        if self.take("["):
            index = 0
            while self.more_before("]"):
                self.value(self.mark((*path, index)))
                index += 1
        elif self.take("{"):
            while self.more_before("}"):
                self.value(self.key(path))
        elif self.tokens:
            self.tokens.pop()
            while self.peek() not in ("", "\n", ",", "]", "}"):
                self.tokens.pop()

    def more_before(self, closer: str) -> bool:
        while self.take("\n") or self.take(","):
            pass
        return bool(self.tokens) and not self.take(closer)
