"""This module has the sentences of the review after a game."""

from collections import Counter
from collections.abc import Iterator

from paleo_desktop.model.config import GOAL
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.nouns import counted, group_names, join_and
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.review_moments import Moment, Review, Turn
from paleo_desktop.words.table.finale import won_by_painting

_DEATHS = (Turn.WOUNDS, Turn.RED_BACKS, Turn.DEATH)
_SKULLS_OF_A_BAD_DAY = 3


def headline(review: Review) -> str:
    """Return the line that says how the game ended, and on which day."""
    view = review.view
    if view.outcome == "won":
        sentence = _("Won on day {day}")
    else:
        sentence = _("Lost on day {day}") if view.outcome else _("Day {day}, and still going")
    return sentence.format(day=view.day)


def score(review: Review) -> str:
    view = review.view
    return _("{victory} of {goal} victory tokens, {skulls} of {goal} skulls").format(
        victory=view.victory, skulls=view.skulls, goal=GOAL
    )


def moment_title(moment: Moment) -> str:
    """Return a title that says when the moment came, and what it brought."""
    when = (_("Night {day}") if moment.night else _("Day {day}")).format(day=moment.day)
    if moment.turn is Turn.SKULL_BACK:
        what = ngettext("a skull put back", "{count} skulls put back", moment.count).format(
            count=moment.count
        )
    else:
        what = counted("skull" if moment.is_skull else "victory", moment.count)
    return _("{when}: {what}").format(when=when, what=what)


def moment_tag(moment: Moment) -> str:
    """Return a word or two that label the moment on the chart."""
    if moment.human:
        # Translators: This labels a point on a chart. The human may be of either sex.
        return _("{human} died").format(human=title_of(moment.human))
    return title_of(moment.card) if moment.card else _("Hunger") if moment.turn is Turn.HUNGER else ""


def moment_cause(review: Review, moment: Moment) -> str:
    return _cause(moment).format(
        card=_("“{title}”").format(title=title_of(moment.card)) if moment.card else _("a card"),
        party=join_and(group_names(review.view, moment.party)) or _("The tribe"),
        human=title_of(moment.human) if moment.human else "",
        damage=counted("damage", moment.damage),
        count=moment.damage,
        humans=counted("human", moment.mouths),
        food=counted("food", moment.food),
        hungry=moment.mouths - moment.food,
    )


def _cause(moment: Moment) -> str:
    """Return the template for a moment's cause. It names no hungry human, as the rules only count them."""
    groups = len(moment.party) or 1  # A verb agrees with these.
    match moment.turn:
        case Turn.VICTORY if moment.count == 1:
            # Translators: In this file {party} picks the plural, and {card} is already quoted.
            return ngettext(
                "{party} earned a piece of the painting with {card}.",
                "{party} earned a piece of the painting with {card}.",
                groups,
            )
        case Turn.VICTORY:
            return ngettext(
                "{party} earned more of the painting with {card}.",
                "{party} earned more of the painting with {card}.",
                groups,
            )
        case Turn.SKULL_BACK if moment.count == 1:
            return ngettext(
                "{party} got rid of it with {card}.", "{party} got rid of it with {card}.", groups
            )
        case Turn.SKULL_BACK:
            return ngettext(
                "{party} got rid of them with {card}.", "{party} got rid of them with {card}.", groups
            )
        case Turn.HUNGER if moment.food:
            hungry = moment.mouths - moment.food
            return ngettext(
                "Only {food} for {humans}: one went hungry.",
                "Only {food} for {humans}: {hungry} went hungry.",
                hungry,
            )
        case Turn.HUNGER:
            return ngettext(
                "No food was left: one human went hungry.",
                "No food was left: all {hungry} went hungry.",
                moment.mouths,
            )
        case Turn.MISSION if moment.setback:
            return _("The mission {card} was not met.")
        case Turn.CARD if moment.setback:
            return ngettext(
                "{party} took the setback of {card}.", "{party} took the setback of {card}.", groups
            )
        case Turn.CARD | Turn.MISSION:
            return ngettext(
                "{party} chose an action of {card} that costs a skull.",
                "{party} chose an action of {card} that costs a skull.",
                groups,
            )
        case Turn.WOUNDS:
            return _("{human} ({party}) died of {damage} from {card}.")
        case Turn.RED_BACKS if moment.card:
            return ngettext(
                "{human} ({party}) died of a red back, paid for {card}.",
                "{human} ({party}) died of {count} red backs, paid for {card}.",
                moment.damage,
            )
        case Turn.RED_BACKS:
            return ngettext(
                "{human} ({party}) died of a red back, paid to call for help.",
                "{human} ({party}) died of {count} red backs, paid to call for help.",
                moment.damage,
            )
        case Turn.DEATH:
            return _("{human} ({party}) was lost to {card}.")


def observations(review: Review) -> list[str]:
    """Return up to two remarks, on the skulls and on the painting, about what happened in the game."""
    return [each for each in (next(_on_skulls(review), ""), next(_on_painting(review), "")) if each]


def _on_skulls(review: Review) -> Iterator[str]:
    skulls = [moment for moment in review.moments if moment.is_skull for _each in range(moment.count)]
    total = len(skulls)
    if not total and not review.skulls_at_start and (len(review.days) > 1 or review.view.outcome):
        yield _("Not one skull: nobody died, and nobody went hungry.")

    if total == 1 and not review.skulls_at_start and review.view.outcome:
        yield _("The tribe took only one skull in the whole game.")

    def share(*turns: Turn) -> int:
        """Return how many skulls had these causes if that is several and a majority, or else 0."""
        count = sum(moment.turn in turns for moment in skulls)
        return count if count > 1 and 2 * count > total else 0

    patterns = (
        (
            share(Turn.HUNGER),
            # Translators: {share} is "every skull" or "3 of the 5 skulls taken".
            _("Hunger brought {share}. Each human eats 1 food a night, so watch tonight’s bill as you go."),
        ),
        (share(Turn.RED_BACKS), _("Red backs brought {share}. Look at your deck before you pay cards.")),
        (
            share(*_DEATHS),
            _("Deaths brought {share}. Pelts, healing and helpers all keep humans alive."),
        ),
        (share(Turn.MISSION), _("Missions brought {share}. What they will ask at night is on show all day.")),
        (
            share(Turn.CARD),
            _("Actions that show a skull brought {share}. Help or tools may bring another in reach."),
        ),
    )
    for count, sentence in patterns:
        if count:
            part = _("every skull") if count == total else _("{count} of the {total} skulls taken")
            yield sentence.format(share=part.format(count=count, total=total))
    for day, count in Counter(moment.day for moment in skulls).most_common(1):
        if count >= _SKULLS_OF_A_BAD_DAY and len(review.days) > 1:
            yield _("Day {day} and its night were the hardest, with {skulls}.").format(
                day=day, skulls=counted("skull", count)
            )
    if total > 2 and max(Counter(moment.turn for moment in skulls).values()) * 2 <= total:
        yield _("The skulls had no one cause: they came from several sides.")


def _on_painting(review: Review) -> Iterator[str]:
    view = review.view
    days = [moment.day for moment in review.moments if moment.turn is Turn.VICTORY]
    if view.outcome == "won":
        if view.skulls == GOAL and won_by_painting(view):
            yield _("The last piece came with the last skull. It cannot be closer than that.")
        elif view.skulls == GOAL:
            yield _("The win came with the last skull. It cannot be closer than that.")
        if view.skulls == GOAL - 1:
            yield _("One more skull would have ended it. That was close.")
        if days and not review.victory_at_start and days[0] < days[-1]:
            yield _("The first piece came on day {first}, and the last on day {last}.").format(
                first=days[0], last=days[-1]
            )
        yield _("The painting is finished.") if won_by_painting(view) else _("One last deed won the game.")
    if view.victory >= GOAL and view.outcome == "lost":
        yield _("You finished the painting, and only the finale stood between you and the win.")
    if view.victory >= GOAL:
        yield _("The painting is finished, and the finale is still to be won.")
    if view.outcome and view.victory == GOAL - 1:
        yield _("You were one piece short of the painting.")
    if view.outcome and len(view.groups) > 1 and not review.helps:
        yield _("No group helped another. Together, groups can take cards that are too much for one.")
    if view.outcome and not view.victory:
        yield _("The wall stayed bare, but you know more of the cards now. The pieces are among them.")
    if view.outcome:
        yield ngettext(
            "You found one piece of the painting, and know where to look next time.",
            "You found {count} pieces of the painting, and know where to look next time.",
            view.victory,
        ).format(count=view.victory)
    yield ngettext(
        "One piece of the painting is still to be found.",
        "{count} pieces of the painting are still to be found.",
        GOAL - view.victory,
    ).format(count=GOAL - view.victory)
