"""Puts a whole game into words for the screens."""

from collections.abc import Sequence
from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale, QTime

from paleo_desktop.files.saves.history import level_of
from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model.cards import Level
from paleo_desktop.model.config import HouseRule
from paleo_desktop.session.daily_deal import date_of, deal_of
from paleo_desktop.words.bidi import isolate
from paleo_desktop.words.ending.result_line import circumstances, result_line, result_sentence
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.nouns import cut_short, join_commas, join_sentences, shown_name
from paleo_desktop.words.printed import level_name

_LONGEST_MARK = 18


def scenario_name(levels: Sequence[Level], game: Summary) -> str:
    level = None if game.own_cards else level_of(game.modules, levels)
    return level_name(level) if level else " + ".join(map(isolate, game.modules)) or _("A set position")


def _box_mark(name: str) -> str:
    return isolate(cut_short(name, _LONGEST_MARK))


def tribe_names(game: Summary) -> str:
    return join_commas(shown_name(game.names, group) for group in range(game.groups))


def marks(game: Summary) -> list[str]:
    """Return a label for each thing that sets the game apart from a plain one between people."""
    possible = (
        (game.is_demonstration, _("Demonstration")),
        (date_of(game), _("Deal of the day")),
        (game.guided, pgettext("label on a game", "Guided")),
        (game.own_cards, _box_mark(game.box_name) if game.box else _("Own cards")),
        (game.house_rule is HouseRule.EASIER, _("Easier start")),
        (game.house_rule is HouseRule.HARDER, _("Harder start")),
        (game.assisted, pgettext("label on a game", "Assisted")),
        (game.computer and not game.is_demonstration, _("With computer")),
    )
    return [mark for holds, mark in possible if holds]


def when_played(time: datetime, today: date) -> str:
    local, locale = time.astimezone(), QLocale()
    clock = locale.toString(QTime(local.hour, local.minute), QLocale.FormatType.ShortFormat)
    match (today - local.date()).days:
        case 0:
            return _("Today, {time}").format(time=clock)
        case 1:
            return _("Yesterday")
        case _:
            # Translators: a date in Qt's notation: d is the day, MMM the month, and yyyy the year.
            return locale.toString(QDate(local.year, local.month, local.day), _("d MMM yyyy"))


def standing(game: Summary) -> str:
    """Say how the game stands. The move number tells it apart from a branch of its replay."""
    said = {"won": _("Won on day {day}"), "lost": _("Lost on day {day}"), None: _("Day {day}, move {moves}")}
    return said[game.outcome].format(day=game.day, moves=game.moves)


def daily_result(game: Summary, number: int | None) -> str:
    """Say how a deal of the day ended. `number` is which try it was, if that is known."""
    result = result_sentence(
        won=game.outcome == "won", day=game.day, victory=game.victory, skulls=game.skulls
    )
    return join_sentences(
        (result, circumstances(number, rewound=game.assisted, computer=bool(game.computer)))
    )


def line_for_a_friend(game: Summary, number: int | None) -> str:
    day = date_of(game)
    assert day is not None
    return result_line(day, daily_result(game, number), str(deal_of(day)))


def described(levels: Sequence[Level], game: Summary) -> str:
    """Return in words all that the game's row in a list shows."""
    lines = [
        _("{scenario}: {groups}").format(scenario=scenario_name(levels, game), groups=tribe_names(game)),
        _("{standing}. Victory tokens: {victory}. Skulls: {skulls}.").format(
            standing=standing(game), victory=game.victory, skulls=game.skulls
        ),
    ]
    if marked := marks(game):
        lines.append(join_commas(marked))
    if game.assisted:
        lines.append(_("It went back past something revealed."))
    return "\n".join(lines)
