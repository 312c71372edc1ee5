"""A harm that takes tokens away takes no more than there are, and the log says that they were lost."""

from paleo_desktop import Game, load_box
from paleo_desktop.model.events import Cause
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.rules.tokens import give_back
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.words.log import log_lines


def test_tokens_lost_to_a_harm():
    game = Game.new(load_box())
    give_back(game.state, Spot(Zone.STORAGE, token="food"), 9, Cause.SUFFERED)
    assert game.state.storage["food"] == 0
    assert [line.text for line in log_lines(Referee(game).view, game.state.events)] == [
        "The tribe lost 5 food."
    ]
