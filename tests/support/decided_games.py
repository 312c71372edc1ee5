"""Short games that one decision, one reveal or one roll decides. Their play-outs take a few moves each."""

from attrs import evolve

from paleo_desktop.coach.review.search import Depth
from tests.support.table import BLANK, FRAIL, card, danger, group, table

QUICK = Depth(work=4_000, suspects=4, tries=24)
PRIZE = card("Last Mammoth", 'label = "Paint it", gain.victory = 1')
DOOM = danger("Rockfall", "negative = true, suffer.skull = 1", back="forest")
_ON_THE_BRINK = {"victory": 4, "skulls": 4}


def named(played, *names, computer=()):
    game = played.game
    for state in (game.state, game.start):
        state.deal = evolve(state.deal, names=names, computer=computer)
    return game


def to_the_end(played):
    """Nobody has food, so the first night brings the last skull."""
    while not played.outcome:
        legal = played.game.legal_moves()
        quickest = [move for move in legal if move.verb in ("sleep", "feed", "end_turn", "ignore")]
        played.game.play((quickest or legal)[0])
    return played


def thrown_away(deck=(BLANK,), **keys):
    """The last victory token lies on the table, and is ignored."""
    return to_the_end(table(group(PRIZE, deck=list(deck)), **_ON_THE_BRINK, **keys).play("ignore"))


def won_at_once():
    return table(group(PRIZE), **_ON_THE_BRINK).play("take action 1")


def unlucky_reveal():
    """Seven of the eight cards behind the chosen back would have won."""
    played = table(group(deck=[DOOM]), face_down=[PRIZE] * 7, **_ON_THE_BRINK)
    return played.play("explore card 1", "reveal", "take action 1")


def doomed():
    return to_the_end(table(group(BLANK, humans=[FRAIL]), **_ON_THE_BRINK))
