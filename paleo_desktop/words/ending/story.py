"""Tells a tribe's story in sentences. What happens often has several wordings, which are used in turn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.spots import TEAM
from paleo_desktop.words.ending.beats import Beat, BeatKind, Story, Tableau
from paleo_desktop.words.i18n import N_, Nn_, _, ngettext
from paleo_desktop.words.nouns import group_names, join_and
from paleo_desktop.words.printed import on_card, title_of

_WOUNDS_WORTH_TELLING = 4
# A wording has a singular and a plural if its verb must agree with the number of groups.
_Wording = str | tuple[str, str]
_WORDINGS: dict[BeatKind, tuple[_Wording, ...]] = {
    BeatKind.NEWCOMER: (
        # Translators: In the story {card} and {name} are already quoted, but for humans, of either sex.
        N_("A stranger named {name} came to the fire, and joined {groups}."),
        N_("Room was made for {name}, who joined {groups}."),
        N_("Then {name} came, and threw in with {groups}."),
        N_("{groups} took in a wanderer called {name}."),
        N_("There was one more at the fire when {name} joined {groups}."),
    ),
    BeatKind.REPLACEMENT: (
        N_("Nobody was left of {groups}, until {name} took up the name."),
        N_("It fell to {name} to carry on for {groups}, alone."),
    ),
    BeatKind.RESCUE: (
        N_("The long wait ended for {name}, who was rescued and joined {groups}."),
        N_("Rescue came for {name} too, who found a place with {groups}."),
    ),
    BeatKind.DIED_OF_WOUNDS: (
        N_("{name} died of wounds from {card}."),
        N_("The wounds from {card} were more than {name} could survive."),
        N_("{card} dealt {name} a last wound."),
    ),
    BeatKind.DIED_OF_RED_BACKS: (
        N_("{name} met danger while toiling at {card}, and died of it."),
        N_("The toil at {card} led into danger, and cost the life of {name}."),
    ),
    BeatKind.DIED_OUTRIGHT: (
        N_("{card} took the life of {name}."),
        N_("{name} was lost to {card}."),
    ),
    BeatKind.DIED_WAITING: (
        N_("{name} died still waiting for rescue."),
        N_("No rescue came in time for {name}."),
    ),
    BeatKind.DEPARTURE: (N_("{name} left the tribe."),),
    BeatKind.SECRET: (
        N_("{card} led {groups} to a secret: {name}."),
        N_("Behind {card} lay another secret, {name}."),
        # Translators: Where a sentence has {groups} as its subject, their number picks the plural.
        Nn_(
            "Through {card}, {groups} came upon the secret of {name}.",
            "Through {card}, {groups} came upon the secret of {name}.",
        ),
    ),
    BeatKind.FINALE: (
        N_("The painting was whole, but the tribe had still to face {name}."),
        N_("Again the tribe stood up to {name}."),
    ),
    BeatKind.FINALE_FAILED: (N_("That stand did not end it."), N_("Once more the tribe fell short.")),
    BeatKind.WINNING_DEED: (
        Nn_(
            "At {card}, {groups} did the deed that settled it.",
            "At {card}, {groups} did the deed that settled it.",
        ),
    ),
}
# These are for a beat that came of no card.
_WITHOUT_A_CARD = {
    BeatKind.DIED_OF_WOUNDS: N_("{name} died of wounds."),
    BeatKind.DIED_OF_RED_BACKS: N_("{name} met danger while calling for help, and died of it."),
    BeatKind.DIED_OUTRIGHT: N_("{name} died."),
    BeatKind.SECRET: N_("A secret came to light: {name}."),
}
_SKULLS = {
    BeatKind.HUNGER: (
        Nn_("There was too little to eat, and hunger brought a skull.",
            "There was too little to eat, and hunger brought {count} skulls."),
        Nn_("Again the food ran short, and that was one more skull.",
            "Again the food ran short, and that was {count} more skulls."),
    ),
    BeatKind.MISSION_FAILED: (
        # Translators: {card} may list several missions.
        Nn_("The tribe had no answer to {card}, and took a skull.",
            "The tribe had no answer to {card}, and took {count} skulls."),
        Nn_("Another skull was the price of failing {card}.",
            "Another {count} skulls were the price of failing {card}."),
    ),
    BeatKind.SKULL: (Nn_("{card} cost the tribe a skull.", "{card} cost the tribe {count} skulls."),),
    BeatKind.SKULL_BACK: (
        Nn_("Thanks to {card}, the tribe was rid of a skull.",
            "Thanks to {card}, the tribe was rid of {count} skulls."),
    ),
}  # fmt: skip
# There is one for each piece. The deed is the label of the action that won it.
_PIECES: tuple[_Wording, ...] = (
    # Translators: {deed} is the label of an action.
    Nn_(
        "“{deed}!” So {groups} won the first piece of the painting, from {card}.",
        "“{deed}!” So {groups} won the first piece of the painting, from {card}.",
    ),
    N_("The second piece came from {card}, and was the work of {groups}: “{deed}.”"),
    Nn_(
        "“{deed}” was the word at {card}, and {groups} brought home the third piece.",
        "“{deed}” was the word at {card}, and {groups} brought home the third piece.",
    ),
    N_("{card} gave {groups} the fourth piece: “{deed}.”"),
    Nn_(
        "Last came {card}. “{deed}!” And {groups} set the fifth piece in the wall.",
        "Last came {card}. “{deed}!” And {groups} set the fifth piece in the wall.",
    ),
)
# These follow the sentence that has named the secret.
_PIECES_OF_SECRETS: dict[int, _Wording] = {
    2: Nn_(
        "From it {groups} won the second piece: “{deed}.”", "From it {groups} won the second piece: “{deed}.”"
    ),
    3: Nn_(
        "There {groups} found the way to the third piece: “{deed}.”",
        "There {groups} found the way to the third piece: “{deed}.”",
    ),
    4: N_("That secret gave {groups} the fourth piece: “{deed}.”"),
}


class Sentence(NamedTuple):
    """A sentence of the story, with what the cave shows while it is told."""

    text: str
    tableau: Tableau
    beats: tuple[Beat, ...] = ()
    is_closing: bool = False


class Passage(NamedTuple):
    """A passage tells of one day or night, of the beginning or of the end."""

    heading: str
    sentences: tuple[Sentence, ...]


def passages(story: Story) -> list[Passage]:
    """Return the story. A day or a night in which nothing worth telling happened is left out."""
    told: Counter[BeatKind] = Counter()
    # Translators: This heads the opening of the story.
    result = [Passage(_("At first"), tuple(Sentence(text, story.opening) for text in _opening(story)))]
    for (day, night), beats in groupby(story.beats, lambda beat: (beat.day, beat.night)):
        sentences = []
        for run in _runs(list(beats)):
            last = run[-1]
            sentences.append(Sentence(_tell(story, run, told[last.kind]), last.after, tuple(run)))
            told[last.kind] += 1
        heading = _("Night {day}") if night else _("Day {day}")
        result.append(Passage(heading.format(day=day), tuple(sentences)))
    closing = (Sentence(text, story.closing, is_closing=True) for text in _closing(story))
    # Translators: This heads the close of the story.
    result.append(Passage(_("At last"), tuple(closing)))
    return [passage for passage in result if passage.sentences]


def _runs(beats: Sequence[Beat]) -> Iterator[list[Beat]]:
    """Yield the beats of each sentence. Newcomers in a row share one, and so do missions that fail."""
    for kind, same in groupby(beats, lambda beat: beat.kind):
        run = list(same)
        yield from [run] if kind in (BeatKind.NEWCOMER, BeatKind.MISSION_FAILED) else ([each] for each in run)


def _quoted(card: Card) -> str:
    """A title is quoted, since it may read as part of the sentence, or as a person who did the deed."""
    return _("“{title}”").format(title=title_of(card))


def _named(card: Card) -> str:
    return title_of(card) if card.human else _quoted(card)


def _deed(beat: Beat) -> str:
    """Return the label of the beat's action, without the marks that would clash with the sentence's own."""
    action, card = beat.action.action if beat.action else None, beat.source
    return (
        on_card(card.id, action.label).lstrip("¡").rstrip(".!… \N{NO-BREAK SPACE}") if action and card else ""
    )


def _tell(story: Story, run: list[Beat], earlier: int) -> str:
    beat, count = run[-1], sum(each.count for each in run)
    deed, groups = _deed(beat), _groups(story, beat.groups)

    def worded(wording: _Wording) -> str:
        return _(wording) if isinstance(wording, str) else ngettext(*wording, len(groups))

    if beat.kind in _SKULLS:
        wordings = _SKULLS[beat.kind]
        said = ngettext(*wordings[min(earlier, len(wordings) - 1)], count)
    elif beat.kind is BeatKind.NEWCOMER and count > 1:
        said = (
            # Translators: {name} lists several humans.
            _("The tribe grew again, by {name}.")
            if earlier
            # Translators: {name} lists several humans.
            else _("{name} came to the fire, and were taken in.")
        )
    elif beat.kind is BeatKind.PIECE and deed and count == 1 and _follows_its_secret(story, beat):
        said = worded(_PIECES_OF_SECRETS[beat.after.victory])
    elif beat.kind is BeatKind.PIECE and deed and count == 1:
        said = worded(_PIECES[beat.after.victory - 1])
    elif beat.kind is BeatKind.PIECE:
        said = ngettext(
            "From {card}, {groups} won {pieces}.", "From {card}, {groups} won {pieces}.", len(groups)
        )
    elif beat.kind is BeatKind.WINNING_DEED and deed:
        said = ngettext(
            "“{deed}!” With that, {groups} made an end of {card}.",
            "“{deed}!” With that, {groups} made an end of {card}.",
            len(groups),
        )
    elif beat.source is None and beat.kind in _WITHOUT_A_CARD:
        said = _(_WITHOUT_A_CARD[beat.kind])
    else:
        said = worded(_WORDINGS[beat.kind][earlier % len(_WORDINGS[beat.kind])])
    return said.format(
        name=join_and(_named(each.subject) for each in run if each.subject),
        card=join_and(dict.fromkeys(_quoted(each.source) for each in run if each.source)) or _("a card"),
        groups=join_and(groups),
        pieces=ngettext("a piece of the painting", "{count} pieces of the painting", count).format(
            count=count
        ),
        deed=deed,
        count=count,
    )


def _follows_its_secret(story: Story, piece: Beat) -> bool:
    """Return whether a piece, not the first or the last, came of the secret that has just been named."""
    before = next((one for one, other in pairwise(story.beats) if other is piece), None)
    if before is None or (before.day, before.night) != (piece.day, piece.night):
        return False
    is_named = before.kind is BeatKind.SECRET and before.subject == piece.source
    return is_named and piece.after.victory in _PIECES_OF_SECRETS


def _groups(story: Story, groups: Sequence[int]) -> list[str]:
    if len(groups) == len(story.view.groups) > 2:
        return [_("the whole tribe")]
    return group_names(story.view, sorted(group for group in groups if group != TEAM) or [TEAM])


def _names(story: Story, humans: frozenset[int]) -> str:
    return join_and(title_of(story.cast[human]) for human in sorted(humans))


def _opening(story: Story) -> Iterator[str]:
    start = story.opening
    if start.living:
        said = ngettext(
            "It began with {names}, alone at a small fire.",
            "It began with {names}, around one small fire.",
            len(start.living),
        )
        yield said.format(names=_names(story, start.living))
    if start.victory:
        yield ngettext(
            "One piece of the painting was already on the wall.",
            "Already {count} pieces of the painting were on the wall.",
            start.victory,
        ).format(count=start.victory)
    if start.skulls:
        yield ngettext(
            "One skull already lay in the cave.", "Already {count} skulls lay in the cave.", start.skulls
        ).format(count=start.skulls)


def _closing(story: Story) -> Iterator[str]:
    end, won = story.closing, story.view.outcome == "won"
    if story.helps:
        yield ngettext(
            "Along the way, one group had once gone to another’s aid.",
            "Along the way, the groups had gone to each other’s aid {count} times.",
            story.helps,
        ).format(count=story.helps)
    yield from _most_wounded(story)
    if won and end.skulls >= GOAL - 1:
        yield _("It was a near thing.")
    elif won and story.beats and not any(beat.after.skulls for beat in story.beats):
        yield _("Nobody died, and nobody went hungry.")
    if not won and end.victory == GOAL - 1:
        yield _("One more piece would have finished the painting.")
    if not won and end.skulls >= GOAL:
        yield _("Five skulls were more than the tribe could bear.")
    if end.dead and end.living:
        yield _("The living mourned {names}.").format(names=_names(story, end.dead))
    count = len(end.living)
    if not count:
        said = _("Nobody was left to tend the fire.")
    elif won:
        said = ngettext("Only {names} lived to tell of it.", "{names} lived to tell of it.", count)
    else:
        said = ngettext("{names} was left alone in the dark.", "{names} were left in the dark.", count)
    yield said.format(names=_names(story, end.living))


def _most_wounded(story: Story) -> Iterator[str]:
    most = max(story.wounds, default=0)
    if most >= _WOUNDS_WORTH_TELLING and story.wounds.count(most) == 1:
        human = story.wounds.index(most)
        if human in story.closing.living:
            yield ngettext(
                "{name} had borne the most, {count} wound in all, and still stood.",
                "{name} had borne the most, {count} wounds in all, and still stood.",
                most,
            ).format(name=title_of(story.cast[human]), count=most)
