"""Every word of a game comes from a catalogue, and the game itself is the same in every language."""

import json

import pytest
from attrs import evolve

from paleo_desktop import Game, IllegalMove, load_box, load_game, save_game
from paleo_desktop.coach.teaching.hint import hint
from paleo_desktop.model.config import HouseRule
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.session.new_game import new_session
from paleo_desktop.session.session import Session
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.i18n import in_language
from paleo_desktop.words.nouns import card_title, group_name, listed_titles
from paleo_desktop.words.table.screen_reader import staying
from tests.playthroughs import sweep
from tests.playthroughs.sample import sample
from tests.support.pseudo_language import pseudo, pseudo_language, unmarked_words
from tests.support.sessions import game_in


def unmarked(lines):
    with pseudo_language():
        said = set(lines)
    assert len(said) > 100
    return sorted(line for line in said if unmarked_words(line))


def test_the_bundled_cards_have_no_unmarked_words():
    assert unmarked(sweep.on_the_cards()) == []


def test_no_token_brings_unmarked_words():
    assert unmarked(sweep.with_every_token()) == []


def test_a_game_of_each_level_has_no_unmarked_words():
    assert unmarked(sweep.in_the_games(one_in=100)) == []


def test_a_users_card_with_a_bundled_title_is_not_translated():
    box = load_box()
    view = Referee(Game.new(box, box.levels[0].modules, 2, 1)).view
    mission = view.missions[0]
    bundled, own = mission.card, evolve(mission.card, id="my-mission")
    title, action = bundled.title, bundled.actions[0]
    with pseudo_language():
        assert card_title(view, bundled.id) == pseudo(title)
        assert action_label(action, bundled) == pseudo(action.label)
        view = evolve(view, missions=(evolve(mission, card=own),))
        assert card_title(view, own.id) == title
        assert action_label(action, own) == action.label
        assert title in listed_titles([own])[0]
        assert title in staying(view, Spot(Zone.MISSIONS), view.missions[0])


def played_by_the_hints(path):
    """Play and save the start of a game, and return all of it that must not depend on the language."""
    box = load_box()
    session = new_session(
        box, box.levels[0].modules, 2, 5, names=["", "Ada"], computer=(), house_rule=HouseRule.NONE
    )
    offers = []
    for _ in range(12):
        for move, refusal in session.referee.offers:
            offers.append(str(move))
            if refusal:
                with pytest.raises(IllegalMove) as refused:
                    game_in(session).copy().play(move)
                offers.append(refused.value.reason)
        session.play(hint(game_in(session), deep=False).move)
    save_game(game_in(session), path)
    saved = json.loads(path.read_text("utf-8"))
    del saved["saved"]  # This is the time.
    return offers, saved


def test_a_game_and_its_save_are_the_same_in_every_language(tmp_path):
    with pseudo_language():
        abroad = played_by_the_hints(tmp_path / "abroad.paleo")
    assert abroad == played_by_the_hints(tmp_path / "home.paleo")

    session = Session(load_game(tmp_path / "abroad.paleo"))
    english = list(session.log)
    assert english[1].line.text.startswith("Fox revealed")
    with pseudo_language():
        words = {word for entry in session.log for word in unmarked_words(entry.line.text)}
        assert (words, len(session.log)) == ({"Ada"}, len(english))
    assert session.log == english


def test_a_default_name_in_an_old_save_follows_the_language():
    box = load_box()
    view = Referee(Game.new(box, box.levels[0].modules, 3, 1, names=["Fox", "Lynx", ""])).view
    with pseudo_language():
        assert [group_name(view, group) for group in range(3)] == [pseudo("Fox"), "Lynx", pseudo("Bison")]


def test_the_sample_shows_each_wording_a_few_times():
    with in_language("en"):
        everything = set(sweep.with_every_token())
    lines = sample("en", sweep.with_every_token(), each=2)
    assert set(lines) < everything
    assert 2 <= sum(line.startswith("We are keeping the ") for line in lines) < 10
