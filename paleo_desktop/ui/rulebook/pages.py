"""Builds the HTML of each kind of page, as a column of blocks that are one table each."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple, TypeVar

from paleo_desktop.ui.art.cards.icon_row import action_width, paint_action
from paleo_desktop.ui.art.cards.small import paint_heap
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.text import SANS
from paleo_desktop.ui.rulebook import figures, icons, vignettes
from paleo_desktop.ui.rulebook.rich_text import BODY, SOFT_INK, RichText
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.letters import without_soft_hyphens
from paleo_desktop.words.rulebook.book import Book, BookEntry, EntryKind, Page
from paleo_desktop.words.rulebook.markup import BACK_PREFIX
from paleo_desktop.words.rulebook.overview import OTHER_BACKS
from paleo_desktop.words.rulebook.parts import RuleFigure
from paleo_desktop.words.rulebook.search import SearchResult, sample_queries

T = TypeVar("T")

MAX_HITS = 20
_SLOT = "\ufffc"  # This keeps the place of some HTML in a sentence while that is escaped.
_EDGE, _MARGIN = 10, 54  # These come before an entry's number or icon, and before its text.
_RULING_BACKGROUND = "rgba(168, 72, 42, 11%)"


class Block(NamedTuple):
    """A block is one HTML table, with the key of the entry that it shows, if any."""

    html: str
    key: str = ""


def page_blocks(html: RichText, book: Book, page: Page) -> Iterator[Block]:
    if page.key == "reference":
        yield from _reference(html, book, page)
        return
    if page.of_kind(EntryKind.TOPIC):
        yield _banner(html, page.title, "", page.frieze)
        yield from _topics(html, page)
    else:
        yield _banner(html, page.title, page.intro, page.frieze)
        if page.of_kind(EntryKind.TOOL):
            heads = (
                html.paragraph(f"<b>{html.words(head)}</b>", 16, colour=SOFT_INK) for head in _tool_heads()
            )
            yield Block(_table_row(html, "", *heads))
        for chapter, entries in groupby(page.entries, key=lambda entry: _chapter_of(book, entry)):
            if chapter:
                title = f"{html.icon(chapter.icon, 30)}&nbsp; {html.words(chapter.title)}"
                yield Block(html.table([html.cell("", _EDGE + 6), html.cell(html.heading(title, 24), pad=9)]))
            yield from (_entry(html, entry) for entry in entries)
    if page in book.chapters:
        following = book.pages[book.pages.index(page) + 1]
        link = html.link(
            f"page:{following.key}", html.words(_("Next: {title}").format(title=following.title))
        )
        words = html.sentence(page.intro, 16) if page.of_kind(EntryKind.TOPIC) else ""
        cells = [
            html.cell("", _EDGE),
            html.cell(html.paragraph(words, 16), middle=True),
            html.cell(
                html.paragraph(link, 19),
                150 if words else 400,
                middle=True,
                pad=6,
                attributes='align="right"',
            ),
            html.cell("", _EDGE),
        ]
        yield Block(html.table(cells))


def _chapter_of(book: Book, entry: BookEntry) -> Page | None:
    """Return the chapter under which a question or ruling is listed, or None for any other entry."""
    return book.page_with(entry.see) if entry.kind in (EntryKind.QUESTION, EntryKind.RULING) else None


def result_blocks(html: RichText, book: Book, query: str, found: SearchResult) -> Iterator[Block]:
    count = len(found.hits)
    if not count:
        yield _banner(html, _("No tracks here"), "", ("tracker", "footprints"))
        message = _("The rulebook has nothing on “{words}”.")
    elif found.complete:
        title = ngettext("{count} match", "{count} matches", count).format(count=count)
        yield _banner(html, title, "", ("tracker", "hoofprints"))
        message = ""
    else:
        yield _banner(html, _("The nearest matches"), "", ("tracker", "hoofprints"))
        message = _("Nothing has all of “{words}”. These have a part of it.")
    lines = [html.words(message.format(words=query))] if message else []
    if found.suggestions:
        lines.append(_with_links(html, _("Did you mean {words}?"), found.suggestions))
    if not count:
        lines.append(_with_links(html, _("Try one word, such as {words}."), sample_queries()))
        lines.append(html.sentence(_("A rule’s number works too, such as A1.")))
        lines.append(html.words(_("Or choose the sign that you are wondering about.")))
    if lines:
        yield _note(html, lines)
    if not count:
        common = _common_icons(book)
        yield from _grid(
            html, common, 185, lambda icon: html.link(f"entry:{icon.key}", html.words(icon.title))
        )
    yield from (_entry(html, hit.entry, hit.page) for hit in found.hits[:MAX_HITS])
    if count > MAX_HITS:
        note = _("These are the best {count}. Type another word to narrow them down.")
        yield _note(html, [html.words(note.format(count=MAX_HITS))])


def _with_links(html: RichText, sentence: str, queries: list[str]) -> str:
    links = html.words(_(", ")).join(html.link(f"find:{each}", html.words(each)) for each in queries)
    return html.words(sentence.format(words=_SLOT)).replace(_SLOT, links)


def _note(html: RichText, lines: list[str]) -> Block:
    inner = "".join(html.paragraph(line, 19, above=8) for line in lines)
    return Block(html.table([html.cell("", _EDGE), html.cell(inner, pad=6)]))


def _dots(html: RichText) -> str:
    return html.paragraph(html.picture(look(icons.paint_dotted_line), html.width - 2 * _EDGE - 4, 10), 10)


def _banner(html: RichText, title: str, intro: str, frieze: tuple[str, ...]) -> Block:
    words = html.heading(html.words(title), 32)
    if intro:
        words += html.paragraph(f"<i>{html.sentence(intro)}</i>", colour=SOFT_INK)
    room = html.width * 0.22
    picture = html.picture(look(icons.paint_frieze, frieze), room - _EDGE, 72 if intro else 46)
    head = html.table([html.cell(words, middle=True), html.cell(picture, room, middle=True)])
    return Block(html.table([html.cell("", _EDGE), html.cell(head + _dots(html))]))


def _tool_heads() -> tuple[str, str, str]:
    return _("Tool"), _("What it does"), _("In the box")


def _table_row(html: RichText, picture: str, name: str, meaning: str, last: str) -> str:
    return html.table(
        [
            html.cell("", _EDGE),
            html.cell(picture, _MARGIN, middle=True, pad=4),
            html.cell(name, min(html.width * 0.24, 190), middle=True),
            html.cell(meaning, middle=True, pad=4),
            html.cell(last, 84, middle=True, attributes='align="center"'),
        ]
    )


def _entry(html: RichText, entry: BookEntry, found_in: Page | None = None) -> Block:
    """Return an entry's block. In search results it has no figures, and its title links to its page."""
    title = html.words(entry.title)
    if found_in:
        title = html.link(f"entry:{entry.key}", title)
    if entry.kind is EntryKind.KEY:
        meaning = html.paragraph(html.words(entry.text), 17)
        keys = html.cell(html.heading(title, 18), min(html.width * 0.28, 210), middle=True)
        return Block(
            html.table([html.cell("", _EDGE), keys, html.cell(meaning, middle=True, pad=3)]), entry.key
        )
    if entry.kind in (EntryKind.ICON, EntryKind.TOOL):
        tool = entry.kind is EntryKind.TOOL
        picture = html.picture(look(paint_heap, entry.icon, 1), 42, 42) if tool else html.icon(entry.icon, 38)
        tokens = html.words(_("× {count}").format(count=entry.count))
        meaning = html.paragraph(html.words(entry.text), 17)
        last = html.paragraph(tokens if tool else html.sentence(entry.see))
        return Block(_table_row(html, picture, html.heading(title, 19), meaning, last), entry.key)
    if found_in:
        place = (
            f"font-family: '{SANS}'; font-size: {html.text_px(15)}px; font-weight: normal; color: {SOFT_INK}"
        )
        title += f'<span style="{place}"> &nbsp; {escape(without_soft_hyphens(found_in.title))}</span>'
    number = (
        entry.see if entry.kind is EntryKind.RULING else entry.key if entry.kind is EntryKind.RULE else "?"
    )
    see = " " + _("See {rule}.").format(rule=entry.see) if entry.see else ""
    inner = html.heading(title, 21 if entry.kind is EntryKind.RULE else 19, above=0)
    if entry.text:
        inner += html.paragraph(html.sentence(entry.text + see), above=2)
    for figure in entry.figures:
        inner += _caption(html, figure) if found_in else _figure(html, figure)
    if entry.ruling:
        inner += _ruling(html, entry.ruling + see)
    badge = html.picture(look(icons.paint_number, number), 42, 27)
    cells = [html.cell("", _EDGE), html.cell(badge, _MARGIN, pad=10), html.cell(inner, pad=10)]
    return Block(html.table([*cells, html.cell("", _EDGE)]), entry.key)


def _ruling(html: RichText, text: str) -> str:
    words = html.paragraph(f"<b>{html.words(_('Our ruling:'))}</b> {html.sentence(text, 16)}", 16)
    asterisk = html.cell(html.icon("ours", 22), 40, pad=4, attributes='align="center"')
    return html.table(
        [asterisk, html.cell(words, middle=True, pad=4), html.cell("", 8)],
        above=7,
        background=_RULING_BACKGROUND,
    )


def _caption(html: RichText, figure: RuleFigure) -> str:
    if not figure.caption:
        return ""
    words = f"<b>{html.words(_('Example:'))}</b> <i>{html.sentence(figure.caption, 17)}</i>"
    return html.paragraph(words, 17, above=4, colour=SOFT_INK)


def _figure(html: RichText, figure: RuleFigure) -> str:
    width = html.width - _MARGIN - 2 * _EDGE - 4
    size = figures.figure_size(figure.name)
    height = size.height() * min(1, width / size.width())
    picture = html.picture(look(figures.paint_rule_figure, figure.name), width, height)
    return html.paragraph(picture, above=8) + _caption(html, figure)


def _in_rows(items: Sequence[T], columns: int) -> list[Sequence[T]]:
    return [items[start : start + columns] for start in range(0, len(items), columns)]


def _topics(html: RichText, page: Page) -> Iterator[Block]:
    columns = 3 if html.width > 800 else 2
    width = (html.width - _EDGE * (columns + 1) - 6 * (columns - 1) - 4) / columns
    height = width * (vignettes.FRAME.height() + 4) / vignettes.FRAME.width()
    for row in _in_rows(page.entries, columns):
        cells: list[str] = []
        for topic in row:
            picture = html.picture(look(vignettes.paint_vignette, topic.figures[0].name), width, height)
            title = html.heading(html.words(topic.title), 21, above=2)
            inner = html.paragraph(picture) + title + html.paragraph(html.sentence(topic.text, 17), 17)
            cells += [html.cell("", _EDGE + (6 if cells else 0)), html.cell(inner, width, pad=6)]
        yield Block(html.table([*cells, html.cell("")]), row[-1].key)


def _action_example(html: RichText, size: float) -> str:
    row = html.picture(look(paint_action, vignettes.HUNT, 22), action_width(vignettes.HUNT, 22) + 1, 24)
    message = html.sentence(
        # Translators: {row} is a picture of the action's icons.
        _("*An action,* {row}, reads: have 2 strength, pay 1 card, and gain 3 food.").format(row=_SLOT),
        size,
    )
    return html.paragraph(message.replace(_SLOT, f"&nbsp;{row}"), size)


def _reference(html: RichText, book: Book, page: Page) -> Iterator[Block]:
    size = 16
    goal = html.cell(html.paragraph(html.sentence(page.intro)), middle=True, attributes='align="right"')
    title = html.cell(html.heading(html.words(page.title), 28), middle=True)
    yield Block(html.table([html.cell("", _EDGE), title, goal, html.cell("", _EDGE)]))
    cells: list[str] = []
    for topic in page.entries:
        lines = (html.paragraph(html.sentence(each, size), size, above=3) for each in topic.text.splitlines())
        inner = html.heading(html.words(topic.title), BODY + 2) + "".join(lines)
        cells += [html.cell("", _EDGE + (8 if cells else 0)), html.cell(inner, (html.width - 64) / 3, pad=3)]
    yield Block(html.table([*cells, html.cell("")]))
    yield Block(html.table([html.cell("", _EDGE), html.cell(_action_example(html, size), pad=3)]))
    yield from _grid(html, _common_icons(book), 158, lambda icon: html.words(icon.title))
    yield from _grid(
        html,
        book.page("tools").of_kind(EntryKind.TOOL),
        190,
        lambda tool: f"<b>{html.words(tool.title)}</b>&nbsp; {html.sentence(tool.brief, 15)}",
    )


def _common_icons(book: Book) -> list[BookEntry]:
    rare = [BACK_PREFIX + back for back in OTHER_BACKS]
    of_modules = [rule.key for rule in book.page("modules").entries]
    return [
        each for each in book.page("icons").entries if each.key not in rare and each.see not in of_modules
    ]


def _grid(
    html: RichText, entries: list[BookEntry], min_width: float, label: Callable[[BookEntry], str]
) -> Iterator[Block]:
    """Yield a grid of labelled icons, in as many columns of at least `min_width` as fit."""
    yield Block(html.table([html.cell("", _EDGE), html.cell(_dots(html))]))
    columns, rows = max(1, int(html.width / min_width)), []
    for row in _in_rows(entries, columns):
        cells = [html.cell("", _EDGE)]
        for entry in row:
            width = (html.width - _EDGE - 8) / columns - 28
            cells.append(html.cell(html.icon(entry.icon, 24), 28, middle=True, pad=2))
            cells.append(html.cell(html.paragraph(label(entry), 15), width, middle=True))
        rows.append(cells)
    if rows:
        yield Block(html.table(*rows))
