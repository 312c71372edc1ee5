"""This module writes the rulebook as docs/rules.md, which is in English like the rest of the manual."""

import textwrap
from collections.abc import Iterator

from paleo_desktop.words.rulebook.book import Book, BookEntry, EntryKind, Page
from paleo_desktop.words.rulebook.markup import RunKind, split_runs

_WIDTH = 104
_HEAD = """\
<!-- Made from paleo_desktop/words/rulebook by `{command}`. Edit that, not this. -->
# The rules as played

Paleo is a cooperative game by Peter Rustemeyer, published by Hans im Glück. This page describes, in
this project's words, the rules that Paleo Desktop enforces. The rulebook in the game has the same text,
with icons and pictures. Refusals, the source and the tests use the same rule numbers.

A dagger (†) marks a ruling of our own. [Our rulings](#our-rulings) lists them all."""


def as_markdown(book: Book, command: str) -> str:
    blocks = [_HEAD.format(command=command)]
    for page in book.pages:
        blocks += [f"## {page.title}", _wrap(_to_markdown(page.intro)), *_blocks(page)]
    return "\n\n".join(blocks) + "\n"


def _to_markdown(sentence: str) -> str:
    shown = (run for run in split_runs(sentence) if run.kind is not RunKind.ICON)
    return "".join(f"*{run.text}*" if run.kind is RunKind.TERM else run.text for run in shown)


def _wrap(text: str, first: str = "", rest: str = "") -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def _table(heads: tuple[str, ...], rows: list[tuple[str, ...]]) -> Iterator[str]:
    if rows:
        yield "\n".join(f"| {' | '.join(row)} |" for row in (heads, ("---",) * len(heads), *rows))


def _blocks(page: Page) -> Iterator[str]:
    icons, tools, rulings = (
        page.of_kind(kind) for kind in (EntryKind.ICON, EntryKind.TOOL, EntryKind.RULING)
    )
    yield from _table(("Icon", "Meaning", "Rule"), [(each.title, each.text, each.see) for each in icons])
    yield from _table(
        ("Tool", "In the box", "What it does"), [(each.title, str(each.count), each.text) for each in tools]
    )
    yield from _table(("Rule", "Subject"), [(each.see, each.title) for each in rulings])
    items = [_item(each) for each in page.entries if each not in (*icons, *tools, *rulings)]
    if items:
        yield "\n".join(items)


def _item(entry: BookEntry) -> str:
    lines = _to_markdown(entry.text).splitlines()
    if len(lines) > 1:
        return "\n".join([f"- **{entry.title}**", *(_wrap(line, "  - ", "    ") for line in lines)])
    heads = {EntryKind.RULE: f"**{entry.key}** **{entry.title}.**", EntryKind.QUESTION: f"**{entry.title}**"}
    parts = [heads.get(entry.kind, f"**{entry.title}.**"), *lines]
    parts += [f"†{_to_markdown(entry.ruling)}"] if entry.ruling else []
    parts += [f"See {entry.see}."] if entry.see else []
    examples = [_wrap(f"Example: {each.caption}", "  - ", "    ") for each in entry.figures if each.caption]
    return "\n".join([_wrap(" ".join(parts), "- ", "  "), *examples])
