"""A turn with everyone on one heart, in which a red back, a danger and a help given up can each kill."""

from tests.support.table import RED, Table, card, danger, group, human, table

WALKER, MAKER = human("walker", health=2), human("maker", health=2, skill=2)
PINE = card("pine", "pay.cards = 1, gain.wood = 2")
BLAZE = danger("blaze", "needs.skill = 2", "negative = true, suffer.damage = 2")


def on_the_brink(skulls: int = 4) -> Table:
    return table(
        group(BLAZE, humans=[WALKER], damage=[1]),
        group(PINE, humans=[MAKER], damage=[1], deck=[RED, PINE]),
        skulls=skulls,
    )
