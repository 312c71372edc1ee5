"""How each kind of page is laid out. A page is a column of blocks, each of which is one table."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple, TypeVar

from paleo_desktop.ui.art.cache import look
from paleo_desktop.ui.art.cards.icon_row import action_width, paint_action
from paleo_desktop.ui.art.cards.small import paint_heap
from paleo_desktop.ui.art.text import SANS
from paleo_desktop.ui.rulebook import figures, vignettes
from paleo_desktop.ui.rulebook import icons as signs
from paleo_desktop.ui.rulebook.rich_text import BODY, SOFT_INK, RichText
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.rulebook.book import Book, BookEntry, EntryKind, Page
from paleo_desktop.words.rulebook.overview import OTHER_BACKS
from paleo_desktop.words.rulebook.parts import BACK, RuleFigure
from paleo_desktop.words.rulebook.search import SearchResult, starters

T = TypeVar("T")

MOST_HITS = 20
_EDGE, _MARGIN = 10, 54  # before an entry's number or icon, and before its text
_OURS_WASH = "rgba(168, 72, 42, 11%)"


class Block(NamedTuple):
    """`key` is that of the entry that it shows, if any."""

    html: str
    key: str = ""


def page_blocks(case: RichText, book: Book, page: Page) -> Iterator[Block]:
    if page.key == "reference":
        yield from _reference(case, book, page)
        return
    if page.of_kind(EntryKind.TOPIC):
        yield _banner(case, page.title, "", page.frieze)
        yield from _topics(case, page)
    else:
        yield _banner(case, page.title, page.intro, page.frieze)
        if page.of_kind(EntryKind.TOOL):
            heads = (
                case.paragraph(f"<b>{case.words(head)}</b>", 16, colour=SOFT_INK) for head in _tool_heads()
            )
            yield Block(_row(case, "", *heads))
        for chapter, entries in groupby(page.entries, key=lambda entry: _chapter_of(book, entry)):
            if chapter:
                title = f"{case.sign(chapter.icon, 30)}&nbsp; {case.words(chapter.title)}"
                yield Block(case.table([case.cell("", _EDGE + 6), case.cell(case.heading(title, 24), pad=9)]))
            yield from (_entry(case, entry) for entry in entries)
    if page in book.chapters:
        following = book.pages[book.pages.index(page) + 1]
        link = case.link(
            f"page:{following.key}", case.words(_("Next: {title}").format(title=following.title))
        )
        words = case.sentence(page.intro, 16) if page.of_kind(EntryKind.TOPIC) else ""
        cells = [
            case.cell("", _EDGE),
            case.cell(case.paragraph(words, 16), middle=True),
            case.cell(
                case.paragraph(link, 19), 150 if words else 400, middle=True, pad=6, more='align="right"'
            ),
            case.cell("", _EDGE),
        ]
        yield Block(case.table(cells))


def _chapter_of(book: Book, entry: BookEntry) -> Page | None:
    """The long lists of questions and rulings are parted by the chapters that they are about."""
    return book.page_with(entry.see) if entry.kind in (EntryKind.QUESTION, EntryKind.RULING) else None


def found_blocks(case: RichText, book: Book, query: str, found: SearchResult) -> Iterator[Block]:
    count = len(found.hits)
    if not count:
        yield _banner(case, _("No tracks here"), "", ("tracker", "footprints"))
        said = _("The rulebook has nothing on “{words}”.")
    elif found.whole:
        title = ngettext("{count} match", "{count} matches", count).format(count=count)
        yield _banner(case, title, "", ("tracker", "hoofprints"))
        said = ""
    else:
        yield _banner(case, _("The nearest matches"), "", ("tracker", "hoofprints"))
        said = _("Nothing has all of “{words}”. These have a part of it.")
    lines = [case.words(said.format(words=query))] if said else []
    if found.suggestions:
        lines.append(case.words(_("Did you mean {words}?")).format(words=_searches(case, found.suggestions)))
    if not count:
        lines.append(
            case.words(_("Try one word, such as {words}.")).format(words=_searches(case, starters()))
        )
        lines.append(case.sentence(_("A rule’s number works too, such as A1.")))
        lines.append(case.words(_("Or choose the sign that you are wondering about.")))
    if lines:
        yield _note(case, lines)
    if not count:
        icons = _common_icons(book)
        yield from _grid(
            case, icons, 185, lambda icon: case.link(f"entry:{icon.key}", case.words(icon.title))
        )
    yield from (_entry(case, hit.entry, hit.page) for hit in found.hits[:MOST_HITS])
    if count > MOST_HITS:
        more = _("These are the best {count}. Type another word to narrow them down.")
        yield _note(case, [case.words(more.format(count=MOST_HITS))])


def _searches(case: RichText, queries: list[str]) -> str:
    return case.words(_(", ")).join(case.link(f"find:{each}", case.words(each)) for each in queries)


def _note(case: RichText, lines: list[str]) -> Block:
    inner = "".join(case.paragraph(line, 19, above=8) for line in lines)
    return Block(case.table([case.cell("", _EDGE), case.cell(inner, pad=6)]))


def _dots(case: RichText) -> str:
    return case.paragraph(case.picture(look(signs.paint_dotted_line), case.width - 2 * _EDGE - 4, 10), 10)


def _banner(case: RichText, title: str, intro: str, frieze: tuple[str, ...]) -> Block:
    words = case.heading(case.words(title), 32)
    if intro:
        words += case.paragraph(f"<i>{case.sentence(intro)}</i>", colour=SOFT_INK)
    room = case.width * 0.22
    picture = case.picture(look(signs.paint_frieze, frieze), room - _EDGE, 72 if intro else 46)
    head = case.table([case.cell(words, middle=True), case.cell(picture, room, middle=True)])
    return Block(case.table([case.cell("", _EDGE), case.cell(head + _dots(case))]))


def _tool_heads() -> tuple[str, str, str]:
    return _("Tool"), _("What it does"), _("In the box")


def _row(case: RichText, picture: str, name: str, meaning: str, last: str) -> str:
    return case.table(
        [
            case.cell("", _EDGE),
            case.cell(picture, _MARGIN, middle=True, pad=4),
            case.cell(name, min(case.width * 0.24, 190), middle=True),
            case.cell(meaning, middle=True, pad=4),
            case.cell(last, 84, middle=True, more='align="center"'),
        ]
    )


def _entry(case: RichText, entry: BookEntry, found_in: Page | None = None) -> Block:
    """Among the results of a search it has no pictures, and its title leads to its place."""
    title = case.words(entry.title)
    if found_in:
        title = case.link(f"entry:{entry.key}", title)
    if entry.kind is EntryKind.KEY:
        meaning = case.paragraph(case.words(entry.text), 17)
        keys = case.cell(case.heading(title, 18), min(case.width * 0.28, 210), middle=True)
        return Block(
            case.table([case.cell("", _EDGE), keys, case.cell(meaning, middle=True, pad=3)]), entry.key
        )
    if entry.kind in (EntryKind.ICON, EntryKind.TOOL):
        tool = entry.kind is EntryKind.TOOL
        picture = case.picture(look(paint_heap, entry.icon, 1), 42, 42) if tool else case.sign(entry.icon, 38)
        tokens = case.words(_("× {count}").format(count=entry.count))
        meaning = case.paragraph(case.words(entry.text), 17)
        last = case.paragraph(tokens if tool else case.sentence(entry.see))
        return Block(_row(case, picture, case.heading(title, 19), meaning, last), entry.key)
    if found_in:
        place = (
            f"font-family: '{SANS}'; font-size: {case.text_px(15)}px; font-weight: normal; color: {SOFT_INK}"
        )
        title += f'<span style="{place}"> &nbsp; {escape(found_in.title)}</span>'
    number = (
        entry.see if entry.kind is EntryKind.RULING else entry.key if entry.kind is EntryKind.RULE else "?"
    )
    see = " " + _("See {rule}.").format(rule=entry.see) if entry.see else ""
    inner = case.heading(title, 21 if entry.kind is EntryKind.RULE else 19, above=0)
    if entry.text:
        inner += case.paragraph(case.sentence(entry.text + see), above=2)
    for figure in entry.figures:
        inner += _caption(case, figure) if found_in else _figure(case, figure)
    if entry.ours:
        inner += _ours(case, entry.ours + see)
    badge = case.picture(look(signs.paint_number, number), 42, 27)
    cells = [case.cell("", _EDGE), case.cell(badge, _MARGIN, pad=10), case.cell(inner, pad=10)]
    return Block(case.table([*cells, case.cell("", _EDGE)]), entry.key)


def _ours(case: RichText, text: str) -> str:
    words = case.paragraph(f"<b>{case.words(_('Our ruling:'))}</b> {case.sentence(text, 16)}", 16)
    hand = case.cell(case.sign("ours", 22), 40, pad=4, more='align="center"')
    return case.table(
        [hand, case.cell(words, middle=True, pad=4), case.cell("", 8)], above=7, wash=_OURS_WASH
    )


def _caption(case: RichText, figure: RuleFigure) -> str:
    if not figure.caption:
        return ""
    words = f"<b>{case.words(_('Example:'))}</b> <i>{case.sentence(figure.caption, 17)}</i>"
    return case.paragraph(words, 17, above=4, colour=SOFT_INK)


def _figure(case: RichText, figure: RuleFigure) -> str:
    width = case.width - _MARGIN - 2 * _EDGE - 4
    size = figures.figure_size(figure.name)
    height = size.height() * min(1, width / size.width())
    picture = case.picture(look(figures.paint_figure, figure.name), width, height)
    return case.paragraph(picture, above=8) + _caption(case, figure)


def _in_rows(things: Sequence[T], columns: int) -> list[Sequence[T]]:
    return [things[start : start + columns] for start in range(0, len(things), columns)]


def _topics(case: RichText, page: Page) -> Iterator[Block]:
    columns = 3 if case.width > 800 else 2
    width = (case.width - _EDGE * (columns + 1) - 6 * (columns - 1) - 4) / columns
    height = width * (vignettes.FRAME.height() + 4) / vignettes.FRAME.width()
    for row in _in_rows(page.entries, columns):
        cells: list[str] = []
        for topic in row:
            picture = case.picture(look(vignettes.paint_vignette, topic.figures[0].name), width, height)
            title = case.heading(case.words(topic.title), 21, above=2)
            inner = case.paragraph(picture) + title + case.paragraph(case.sentence(topic.text, 17), 17)
            cells += [case.cell("", _EDGE + (6 if cells else 0)), case.cell(inner, width, pad=6)]
        yield Block(case.table([*cells, case.cell("")]), row[-1].key)


def _reading_a_row(case: RichText, size: float) -> str:
    row = case.picture(look(paint_action, vignettes.HUNT, 22), action_width(vignettes.HUNT, 22) + 1, 24)
    said = case.sentence(_("*An action,* {row}, reads: have 2 strength, pay 1 card, and gain 3 food."), size)
    return case.paragraph(said.format(row=f"&nbsp;{row}"), size)


def _reference(case: RichText, book: Book, page: Page) -> Iterator[Block]:
    size = 16
    goal = case.cell(case.paragraph(case.sentence(page.intro)), middle=True, more='align="right"')
    title = case.cell(case.heading(case.words(page.title), 28), middle=True)
    yield Block(case.table([case.cell("", _EDGE), title, goal, case.cell("", _EDGE)]))
    cells: list[str] = []
    for topic in page.entries:
        lines = (case.paragraph(case.sentence(each, size), size, above=3) for each in topic.text.splitlines())
        inner = case.heading(case.words(topic.title), BODY + 2) + "".join(lines)
        cells += [case.cell("", _EDGE + (8 if cells else 0)), case.cell(inner, (case.width - 64) / 3, pad=3)]
    yield Block(case.table([*cells, case.cell("")]))
    yield Block(case.table([case.cell("", _EDGE), case.cell(_reading_a_row(case, size), pad=3)]))
    yield from _grid(case, _common_icons(book), 158, lambda icon: case.words(icon.title))
    yield from _grid(
        case,
        book.page("tools").of_kind(EntryKind.TOOL),
        190,
        lambda tool: f"<b>{case.words(tool.title)}</b>&nbsp; {case.sentence(tool.brief, 15)}",
    )


def _common_icons(book: Book) -> list[BookEntry]:
    rare = [BACK + back for back in OTHER_BACKS]
    return [entry for entry in book.page("icons").entries if entry.key not in rare]


def _grid(
    case: RichText, entries: list[BookEntry], least: float, say: Callable[[BookEntry], str]
) -> Iterator[Block]:
    """In as many columns of at least that width as there is room for."""
    yield Block(case.table([case.cell("", _EDGE), case.cell(_dots(case))]))
    columns, rows = max(1, int(case.width / least)), []
    for row in _in_rows(entries, columns):
        cells = [case.cell("", _EDGE)]
        for entry in row:
            width = (case.width - _EDGE - 8) / columns - 28
            cells.append(case.cell(case.sign(entry.icon, 24), 28, middle=True, pad=2))
            cells.append(case.cell(case.paragraph(say(entry), 15), width, middle=True))
        rows.append(cells)
    if rows:
        yield Block(case.table(*rows))
