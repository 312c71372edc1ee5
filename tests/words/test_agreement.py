"""A translator can make every sentence grammatical, and nothing is translated before a language is chosen."""

import ast
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

import paleo_desktop
from paleo_desktop.model.amounts import Amount
from paleo_desktop.model.cards import Action, Cost, Gain
from paleo_desktop.words import i18n
from paleo_desktop.words.card_text import action_label, action_sentence
from paleo_desktop.words.catalogue import Catalogue
from paleo_desktop.words.nouns import counted, join_and, join_or

TRANSLATORS = {"_", "ngettext", "pgettext", "npgettext"}


@contextmanager
def speaking(name, messages, plural_index=lambda count: int(count != 1)):
    keyed = {
        key if isinstance(key, tuple) else ("", key): texts.split(" ## ") for key, texts in messages.items()
    }
    with (
        patch.object(i18n, "load_catalogue", lambda _code: Catalogue(keyed, plural_index)),
        i18n.in_language(name),
    ):
        yield


def test_a_clause_is_an_order_in_a_rule_and_an_infinitive_in_a_label():
    spear = (Amount(("spear",), 1),)
    action = Action(pay=Cost(tokens=spear), gain=Gain(spear))
    german = {
        "a spear": "ein Speer|acc=einen Speer ## {count} Speere",
        "gain {things}": "nimm {things:acc}|inf={things:acc} nehmen",
        "Pay {cost}: {results}.": "Zahle {cost:acc}: {results:Cap}.",
        ("a clause as a label", "{clause}"): "{clause:inf}",
    }
    with speaking("like German", german):
        assert action_sentence(action) == "Zahle einen Speer: Nimm einen Speer."
        assert action_label(action, None) == "Einen Speer nehmen"


def test_no_torch_is_not_a_torch_where_0_is_singular():
    french = {"a torch": "une torche ## {count} torches", "{count} card": "{count} carte ## {count} cartes"}
    with speaking("like French", french, lambda count: int(count > 1)):
        assert [counted("torch", 0), counted("torch", 1), counted("cards", 0)] == [
            "0 torches",
            "une torche",
            "0 carte",
        ]


def test_and_and_or_can_follow_the_next_sound():
    spanish = {
        "{others} and {last}": "{others} y {last}",
        "{others} or {last}": "{others} o {last}",
        ("before the sound of i", "{others} and {last}"): "{others} e {last}",
        ("before the sound of o", "{others} or {last}"): "{others} u {last}",
    }
    with speaking("like Spanish", spanish):
        assert [join_and(["A", each]) for each in ("Iru", "«Hijo»", "hielo")] == [
            "A e Iru",
            "A e «Hijo»",
            "A y hielo",
        ]
        assert [join_or(["A", each]) for each in ("Oso", "8", "Lince")] == ["A u Oso", "A u 8", "A o Lince"]


def translations_at_import(node):
    """Yield the line of each call that translates as the module loads. A function's body runs later."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in TRANSLATORS:
        yield node.lineno
    is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
    for part in (
        [node.args, *getattr(node, "decorator_list", ())] if is_function else ast.iter_child_nodes(node)
    ):
        yield from translations_at_import(part)


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("A = {1: _('a')}", [1]),
        ("class A:\n    b = pgettext('c', 'b')", [2]),
        ("def f(a=_('a')):\n    return _('b')", [1]),
        ("A = lambda: _('a')", []),
    ],
)
def test_a_translation_at_import_is_found(source, lines):
    assert list(translations_at_import(ast.parse(source))) == lines


def test_nothing_is_translated_at_import():
    sources = {path: path.read_text("utf-8") for path in Path(paleo_desktop.__file__).parent.rglob("*.py")}
    found = [
        f"{path}, line {line}"
        for path, source in sources.items()
        if "i18n" in source
        for line in translations_at_import(ast.parse(source))
    ]
    assert found == []
