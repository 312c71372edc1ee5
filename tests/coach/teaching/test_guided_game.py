"""What the guided game's notes say is true of the bundled cards, at every number of groups."""

import re
from functools import cache
from typing import NamedTuple

import pytest
from attrs import evolve

from paleo_desktop import load_box
from paleo_desktop.coach.teaching.lesson_check import begin
from paleo_desktop.coach.teaching.tutor import Now, Stage, Tutor, steps_for
from paleo_desktop.files.lessons import GUIDED, bundled_lessons
from paleo_desktop.model.cards import Then
from paleo_desktop.model.game import Game
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.view import View
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.rule_tips import first_note

LESSON = bundled_lessons()[GUIDED]
CARDS = {card.id: card for card_set in load_box().sets for card in card_set.cards}
MOST_STEPS = 46
every_count = pytest.mark.parametrize("groups", [2, 3, 4])


class Shown(NamedTuple):
    """A note, with the table as it was when the note appeared and when it went."""

    now: Now
    game: Game
    view: View
    after: View

    def backs(self, group):
        deck = self.game.state.groups[group].deck
        return [f"{piece.card.back} {piece.card.hint}".strip() for piece in deck]

    def picks(self, *backs):
        return [self.backs(move.group)[move.source.slot] for move in self.now.moves] == list(backs)

    def change(self, kind):
        return held(self.after, kind) - held(self.view, kind)

    def cards_paid(self, group):
        return len(self.view.groups[group].deck) - len(self.after.groups[group].deck)

    def allows(self, words):
        return any(words in str(move) for move in self.game.legal_moves())

    def hearts(self, group):
        return [each.card.human.health - each.damage for each in self.view.groups[group].humans]

    def lacks(self):
        return [due.amount.name for due in self.view.bill if due.short]


def held(view, kind):
    return view.storage.get(kind, sum(group.tools.get(kind, 0) for group in view.groups))


def wounds(view):
    return sum(human.damage for group in view.groups for human in group.humans)


def row(card_id, number):
    return CARDS[card_id].actions[number - 1]


def counts(amounts):
    return {amount.name: amount.count for amount in amounts}


@cache
def notes(groups, choice=0):
    """Play the script, taking that option where there is a choice, and return every note."""
    game, tutor, shown = begin(LESSON, [""] * groups), Tutor(LESSON), []
    while (now := tutor.now(game)).stage is not Stage.OVER:
        before = game.copy()
        if now.stage is Stage.READ:
            tutor.read_on(game)
        while (asked := tutor.now(game)).share == now.share:
            game.play(asked.moves[choice if asked.step.is_choice else 0])
            while formality := Referee(game).auto_move():
                game.play(formality)
        shown.append(Shown(now, before, Referee(before).view, Referee(game).view))
    assert tutor.finished(game), f"the script stops after: {shown[-1].now.say}"
    return shown


# Words of a note, and what must hold while that note is shown.
CLAIMS = {
    "3 strength (the arm), 1 awareness (the eye) and no skill": lambda at: (
        at.view.groups[0].abilities == (3, 1, 0)
    ),
    "click Fox's forest": lambda at: at.picks("forest"),
    "Choose Heron's camp": lambda at: at.picks("camp"),
    "needs 2 strength, costs 2 cards and gives 4 wood": lambda at: (
        counts(row("fallen-pine", 2).needs.abilities) == {"strength": 2}
        and (at.cards_paid(0), at.change("wood")) == (2, 4)
    ),
    "The 2 cards came off": lambda at: row("fallen-pine", 2).pay.cards == 2,
    "top card, and the first is red. Each red back that you pay as a cost is 1 damage": lambda at: (
        at.backs(1)[1] == "red"
    ),
    "a new human is worth a wound": lambda at: at.cards_paid(1) == 2 and row("coming-of-age", 1).gain.human,
    "Wader, who has more hearts": lambda at: at.hearts(1) == [3, 2] and wounds(at.after) == 1,
    "Sorrel has joined Heron, and adds 1 awareness. Every human eats 1 food": lambda at: (
        at.game.state.groups[1].humans[2].card.id == "sorrel" and CARDS["sorrel"].human.abilities == (0, 1, 0)
    ),
    "gives you a skull if you cannot pay": lambda at: (
        [mission.card.actions[-1].suffer.skull for mission in at.game.state.missions] == [1, 1]
    ),
    "you lack a pelt": lambda at: at.lacks() == ["pelt"],
    "This river shows a mammoth": lambda at: at.picks("river mammoth"),
    "has a mountain with a mammoth": lambda at: at.picks("mountain mammoth"),
    "It needs 4 awareness where Heron has 3, and costs 2 torches": lambda at: (
        at.view.groups[1].lane.face.actions[0].gain.victory == 1
        and counts(row("cliff-drive", 1).pay.tokens) == {"torch": 2}
        and counts(row("cliff-drive", 1).needs.abilities) == {"awareness": 4}
        and at.view.groups[1].abilities.awareness == 3
        and held(at.view, "torch") == 0
    ),
    "It needs 4 strength, and Fox has only 3": lambda at: (
        counts(row("lame-straggler", 1).needs.abilities) == {"strength": 4}
        and at.view.groups[0].abilities.strength == 3
    ),
    "Together you have 4 strength": lambda at: (
        sum(group.abilities.strength for group in at.view.groups[:2]) == 4 and at.change("food") == 5
    ),
    "Drag each pelt": lambda at: at.change("pelt") == 2,
    "a helper can take the blow": lambda at: at.view.groups[1].helping == 0 and at.hearts(1)[2] == 4,
    "A pelt would stop it": lambda at: at.allows("spend pelt") and wounds(at.after) - wounds(at.view) == 1,
    "after the next mammoth, and Heron to the camp": lambda at: at.picks("river mammoth", "camp"),
    "That heals 2 damage": lambda at: (
        (row("willow-bark", 1).gain.heal, wounds(at.view), wounds(at.after)) == (2, 2, 0)
    ),
    "this row finds one": lambda at: at.after.found is not None,
    "a victory token for 2 cards and 5 food": lambda at: (
        (at.after.victory, at.cards_paid(0), at.change("food")) == (1, 2, -5)
    ),
    "That card has left the game, so four more": lambda at: (
        row("herd-remembers", 1).then is Then.REMOVE and at.view.victory == 1
    ),
    "to the camp. Heron has only red backs left": lambda at: (
        at.picks("camp", "red") and set(at.backs(1)) == {"red"}
    ),
    "The top row is another token, for a larger group": lambda at: (
        row("sunny-terrace", 1).gain.victory and row("sunny-terrace", 1).needs.humans > len(at.hearts(0))
    ),
    "craft twice": lambda at: row("sunny-terrace", 2).gain.craft == 2,
    "tent, for 2 wood and a pelt": lambda at: list(map(at.change, ("tent", "wood", "pelt"))) == [1, -2, -1],
    "Cliff Drive wants 2 for its token, and this is the first": lambda at: held(at.after, "torch") == 1,
    "too weak for the top row, so take a setback": lambda at: (
        CARDS["hyena-laughter"].danger and row("hyena-laughter", 2).negative and not at.allows("action 1")
    ),
    "Fox is out of cards, and asleep. Heron can skip its last red backs": lambda at: (
        at.view.groups[0].asleep and set(at.backs(1)) == {"red"}
    ),
    "this one wants 3 food and a pelt": lambda at: (at.change("food"), at.change("pelt")) == (-3, -1),
    "2 wood if you have a tent, which you keep, or 5 wood": lambda at: (
        (at.change("wood"), at.change("tent")) == (-2, 0)
        and counts(row("no-roof", 2).pay.tokens) == {"wood": 5}
        and len(at.now.moves) == 2
    ),
    "You lack food and a pelt for tonight": lambda at: at.lacks() == ["food", "pelt"],
    "Cliff Drive behind a mountain with a mammoth, and take it on together": lambda at: (
        any("cliff-drive" in [piece.card.id for piece in group.deck] for group in at.game.state.groups)
        and counts(row("cliff-drive", 1).needs.abilities) == {"awareness": 4}
        and [group.abilities.awareness for group in at.view.groups[:2]] == [1, 3]
    ),
}


@every_count
def test_what_a_note_claims_is_true_when_it_is_shown(groups):
    for words, holds in CLAIMS.items():
        (shown,) = (each for each in notes(groups) if words in each.now.say)
        assert holds(shown), shown.now.say


def test_no_note_gives_a_figure_that_is_not_checked():
    for shown in notes(4):
        unchecked = re.sub("|".join(map(re.escape, CLAIMS)), "", f"{shown.now.say} {shown.now.wrong}")
        assert not re.search(r"\d", unchecked), shown.now.say


def test_words_in_quotes_are_the_label_of_the_marked_row():
    quoting = [each for each in notes(2) if re.search(r"“\w", each.now.say + each.now.wrong)]
    assert quoting
    for shown in quoting:
        spot, view = shown.now.moves[0].target if shown.now.moves else shown.now.points[0], shown.view
        if spot.zone == "missions":
            card = shown.game.state.missions[spot.slot].card
        else:
            card = (view.found or view.groups[spot.group].lane).face
        quoted = re.findall(r"“(.*?)”", shown.now.say + shown.now.wrong)
        assert set(quoted) == {card.actions[spot.row].label}, shown.now.say


@every_count
def test_it_is_short_and_every_note_has_a_subject(groups):
    assert len(notes(groups)) == len(steps_for(LESSON, groups)) <= MOST_STEPS
    assert all(shown.now.points or shown.now.moves for shown in notes(groups))


@every_count
@pytest.mark.parametrize("choice", [0, 1])
def test_either_fire_hands_over_an_unhurt_tribe_with_a_token_and_a_tent(groups, choice):
    view = notes(groups, choice)[-1].after
    assert (view.day, view.victory, view.skulls, wounds(view), held(view, "tent")) == (2, 1, 0, 0, 1)


@every_count
def test_the_plan_can_be_carried_out_on_the_second_day(groups):
    decks = [[piece.card for piece in group.deck] for group in notes(groups)[-1].game.state.groups]
    in_reach = [card for deck in decks for card in deck[:3] if card.back == "camp"]
    assert any(action.gain.craft for card in in_reach for action in card.actions)
    (deck,) = (deck for deck in decks if CARDS["cliff-drive"] in deck)
    assert 3 < deck.index(CARDS["cliff-drive"]) < len(deck) - row("cliff-drive", 1).pay.cards


def test_each_rule_that_it_teaches_has_a_tip_to_replace():
    rules = [rule for step in LESSON.steps for rule in step.teaches]
    assert len({first_note(rule, InputMode.POINTER) for rule in rules}) == len(rules) > 0


def test_a_guided_game_that_was_dealt_for_another_script_is_left_to_the_player():
    first, second, *others = LESSON.position["group"]
    earlier = evolve(LESSON, position={**LESSON.position, "group": [second, first, *others]})
    assert Tutor(LESSON).now(begin(earlier)).stage is Stage.OVER
