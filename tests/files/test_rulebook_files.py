"""The manual's page is fresh, and every example does on the model what its picture says."""

import tomllib
from collections import Counter
from pathlib import Path

import pytest

from paleo_desktop import load_box, load_position
from paleo_desktop.files.rulebook import COMMAND, EXAMPLES, load_examples, manual_page
from paleo_desktop.model.events import CardMoved, Cause, TokensMoved
from paleo_desktop.words.rulebook.book import rulebook
from tests.support.table import Table

WRITTEN = tomllib.loads(EXAMPLES.read_text(encoding="utf-8"))


def test_the_page_of_the_manual_is_not_stale():
    page = Path(__file__).parents[2] / "docs" / "rules.md"
    assert page.read_text(encoding="utf-8") == manual_page(), f"run: {COMMAND}"


def test_every_caption_has_its_example_and_every_example_its_caption():
    figures = [figure for rule in rulebook(load_box().kit).rules() for figure in rule.figures]
    assert sorted(figure.name for figure in figures if figure.caption) == sorted(load_examples().by_name)


def test_the_examples_use_only_their_own_cards():
    examples = load_examples()
    for example in examples.by_name.values():
        seats = [(*seat.humans, *seat.deck, seat.revealed) for seat in example.group]
        named = {card for cards in (*seats, example.missions, example.waiting) for card in cards if card}
        assert named <= set(examples.cards)


def set_up(name):
    keys = {
        k: v for k, v in WRITTEN["example"][name].items() if k not in ("play", "refused", "outcome", "ends")
    }
    step = "resolve" if any("revealed" in group for group in keys["group"]) else "choose"
    return Table(load_position({"step": step, **keys, "card": WRITTEN["card"]}))


def totals(table):
    now = table.game.position()
    counts = Counter(now["storage"], skull=now["skulls"], victory=now["victory"])
    for group in now["group"]:
        counts.update(group["tools"], human=len(group["humans"]))
    return counts


@pytest.mark.parametrize("name", WRITTEN["example"])
def test_an_example_plays_out_as_it_is_pictured(name):
    written, pictured, table = WRITTEN["example"][name], load_examples().by_name[name], set_up(name)
    for words, rule in written.get("refused", {}).items():
        assert table.refusal(words).startswith(rule)
    before = totals(table)
    changes = totals(table.play(*written["play"]))
    changes.subtract(before)
    for event in (event for played in table.game.history() for event in played.events):
        if isinstance(event, CardMoved) and event.cause in (Cause.PAID, Cause.SLEPT):
            changes["cards"] -= 1
        if isinstance(event, TokensMoved) and event.cause is Cause.HURT and table.damage(event.card.id):
            changes["damage"] += event.count
    assert {kind: count for kind, count in changes.items() if count} == pictured.outcome
    assert (table.outcome or "") == pictured.ends
    assert not table.game.state.pending


def test_the_other_human_would_have_lived_and_the_weir_stays():
    table = set_up("death").play("take action 2", "put 2 damage on Porter")
    assert (table.skulls, table.damage("porter")) == (0, 2)
    assert set_up("weir").play(*WRITTEN["example"]["weir"]["play"]).waiting == ["weir"]
