"""Puts a scenario's record into words."""

from collections.abc import Sequence

from paleo_desktop.files.saves.history import level_of
from paleo_desktop.model.cards import Box
from paleo_desktop.model.scenarios import scenario
from paleo_desktop.session.valley_record import Modules, ScenarioRecord, ValleyRecord
from paleo_desktop.words.bidi import isolate
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.nouns import join_and, join_commas, join_sentences
from paleo_desktop.words.printed import level_name, set_name

_LONGEST_ID = 2


def title_of(box: Box, modules: Modules) -> str:
    level = level_of(modules, box.levels)
    return level_name(level) if level else " + ".join(map(isolate, modules))


def initials_of(box: Box, modules: Modules) -> str:
    """Return a name that fits a small stone. A module with a long id gives the first letter of its name."""
    sets = {each.id: each for each in scenario(box, modules)}
    names = (name if len(name) <= _LONGEST_ID else set_name(sets[name])[:1].upper() for name in modules)
    return "+".join(map(isolate, names))


def standing_of(record: ScenarioRecord) -> str:
    tally = record.tally
    said = _("Won {won} of {played}") if tally.played else _("Not played")
    return said.format(won=tally.won, played=tally.played)


def secrets_heading(secrets: Sequence[str | None]) -> str:
    if not secrets:
        return _("No secrets")
    said = ngettext("{found} of {count} secret found", "{found} of {count} secrets found", len(secrets))
    return said.format(found=sum(map(bool, secrets)), count=len(secrets))


def secrets_text(secrets: Sequence[str | None]) -> str:
    if found := [title for title in secrets if title]:
        return join_commas(found)
    return _("Their names will stand here once you have found them.") if secrets else ""


def described(valley: ValleyRecord, modules: Modules) -> str:
    """Return a scenario's modules and record, for a tooltip and a screen reader."""
    record = valley.of(modules)
    names = join_and(set_name(each) for each in scenario(valley.box, modules))
    sentences = [_("{modules}: {standing}.").format(modules=names, standing=standing_of(record))]
    if (skulls := record.fewest_skulls) and (days := record.fewest_days):
        said = _("Won with this many groups: {groups}. Fewest skulls: {skulls}. Fewest days: {days}.")
        groups = join_commas(map(str, record.groups_that_won))
        sentences.append(said.format(groups=groups, skulls=skulls.figure, days=days.figure))
    return join_sentences(sentences)


def totals(valley: ValleyRecord) -> str:
    secrets = valley.secrets()
    said = _(
        "Levels {levels} of {all_levels} · Scenarios {won} of {scenarios} · Secrets {found} of {secrets}"
    )
    return said.format(
        levels=valley.levels_won,
        all_levels=len(valley.box.levels),
        won=valley.scenarios_won,
        scenarios=len(valley.scenarios),
        found=sum(map(bool, secrets)),
        secrets=len(secrets),
    )
