"""Says which modules make a scenario, and which card sets a game of it uses."""

from collections.abc import Iterable, Sequence

from paleo_desktop.model.cards import Box, CardSet, SetKind


def scenario(box: Box, modules: Iterable[str]) -> list[CardSet]:
    """S3: return the named modules, or raise ValueError if they are no scenario.

    A scenario is any two modules, and at most one of those that can only be added as a third.
    """
    known = {each.id.casefold(): each for each in box.sets if each.kind is SetKind.MODULE}
    names = [str(name).strip() for name in modules]
    for name in names:
        if name.casefold() not in known:
            have = ", ".join(module.id for module in known.values())
            raise ValueError(f"S3: the box has no module {name!r}; it has {have}")
    chosen = sorted((known[name] for name in {name.casefold() for name in names}), key=lambda each: each.id)
    thirds = sum(module.third for module in chosen)
    last = " or ".join(module.id for module in known.values() if module.third)
    third = f", and {last} can only be added to those" if last else ""
    if len(chosen) != len(names) or len(chosen) - thirds != 2 or thirds > 1:
        raise ValueError(f"S3: a scenario is two different modules{third}; got {', '.join(names) or 'none'}")
    return chosen


def own_sets(box: Box, modules: Sequence[CardSet]) -> list[CardSet]:
    """Return those of the user's own sets that a game with these modules uses."""
    numbers = {number for module in modules for number in module.secrets}

    def is_used(card_set: CardSet) -> bool:
        if card_set.kind is SetKind.SECRETS:
            return any(card.number in numbers for card in card_set.cards)
        return card_set.kind is not SetKind.MODULE or card_set in modules

    return [each for each in box.sets if each.own and is_used(each)]
