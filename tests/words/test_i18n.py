import pickle
from threading import Thread

import pytest

from paleo_desktop.words import i18n
from paleo_desktop.words.bidi import END_ISOLATE, ISOLATE
from paleo_desktop.words.catalogue import Catalogue
from paleo_desktop.words.i18n import Np_, _, cached_by_language, in_language, language, ngettext, set_language
from paleo_desktop.words.nouns import counted, join_and
from paleo_desktop.words.sentences import capital

GERMAN = {
    ("", "a spear"): ("ein Speer|acc=einen Speer|dat=einem Speer", "{count} Speere|dat={count} Speeren"),
    ("", "{count} wood"): ("{count} Holz", "{count} Holz"),
    ("", "{others} and {last}"): ("{others} und {last}",),
    ("", ", "): (", ",),
    ("", "Pay {cost}."): ("Zahle {cost:acc}.",),
    ("", "Made of {cost}."): ("Aus {cost:dat} gemacht.",),
    ("", "{cost} is missing."): ("{cost:Cap} fehlt.",),
    ("", "{share:.0%} of {name}"): ("{share:.0%} von {name:dat}",),
    ("", "Back"): ("Zurück",),
    ("side of a card", "Back"): ("Rückseite",),
}


@pytest.fixture
def german(monkeypatch):
    monkeypatch.setattr(i18n, "load_catalogue", lambda code: Catalogue(GERMAN, lambda count: int(count != 1)))
    set_language("de")


def test_a_sentence_gives_a_whole_list_the_case_that_it_needs(german):
    cost = join_and([counted("spear", 1), counted("wood", 2), counted("spear", 3)])
    assert cost == "ein Speer, 2 Holz und 3 Speere"
    assert _("Pay {cost}.").format(cost=cost) == "Zahle einen Speer, 2 Holz und 3 Speere."
    assert _("Made of {cost}.").format(cost=cost) == "Aus einem Speer, 2 Holz und 3 Speeren gemacht."
    assert _("{cost} is missing.").format(cost=join_and([counted("spear", 1)])) == "Ein Speer fehlt."


def test_users_text_is_never_read_as_forms_or_placeholders(german):
    for name in ("a|acc=b", "{cost}"):
        assert _("Pay {cost}.").format(cost=name) == f"Zahle {name}."
    assert _("Pay {cost}.").format(cost="שלום") == f"Zahle {ISOLATE}שלום{END_ISOLATE}."


def test_a_number_keeps_its_format(german):
    assert _("{share:.0%} of {name}").format(share=0.5, name=3) == "50% von 3"


def test_a_context_tells_two_meanings_apart(german):
    assert (_("Back"), _(Np_("side of a card", "Back"))) == ("Zurück", "Rückseite")


def test_a_message_without_a_translation_is_english(german):
    assert (_("Onward"), ngettext("a day", "{count} days", 2).format(count=2)) == ("Onward", "2 days")


def test_a_phrase_can_be_sent_to_another_process(german):
    assert pickle.loads(pickle.dumps([counted("spear", 1), _("Back")])) == ["ein Speer", "Zurück"]


def test_another_language_for_a_while_leaves_other_threads_alone(german):
    seen = []
    with in_language("en"):
        thread = Thread(target=lambda: seen.append(_("Back")))
        thread.start()
        thread.join()
        seen.append(_("Back"))
    assert (seen, language()) == (["Zurück", "Back"], "de")


def test_cached_words_follow_the_language(german):
    word = cached_by_language()(lambda message: _(message))
    assert word("Back") == "Zurück"
    set_language("en")
    assert word("Back") == "Back"


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="no language 'tlh'; choose from en, de"):
        set_language("tlh")


def test_a_capital_goes_after_spanish_opening_marks():
    assert [capital(each) for each in ("¿qué?", "école", "")] == ["¿Qué?", "École", ""]
