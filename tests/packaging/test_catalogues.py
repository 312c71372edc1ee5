import polib
import pytest

from catalogues.checks import catalogue_faults, translation_faults
from catalogues.extraction import Message, messages_in_source
from translations import update

PAY = Message("a.py", "Pay {cost}.")
SPEARS = Message("a.py", "a spear", plural="{count} spears")


def catalogue():
    file = polib.POFile()
    file.metadata["Plural-Forms"] = "nplurals=2; plural=(n != 1);"
    return file


def test_messages_are_found_inside_f_strings_and_other_markers():
    source = """
a = f"{_('Day')} 1"
# Translators: it is a verb.
b = pgettext("button", "Craft")
c = _("Pay {cost}.").format(cost=ngettext("a spear", "{count} spears", n)) + _(table[key])
"""
    assert list(messages_in_source(source, "a.py")) == [
        Message("a.py", "Day"),
        Message("a.py", "Craft", "button", note="it is a verb."),
        PAY,
        SPEARS,
    ]


def test_an_f_string_is_no_message():
    with pytest.raises(SystemExit, match=r"a\.py, line 1"):
        list(messages_in_source("_(f'Day {day}')", "a.py"))


@pytest.mark.parametrize(
    ("message", "texts", "faults"),
    [
        (PAY, ["Zahle {cost:acc}."], []),
        (PAY, ["{cost:Cap} zahlen."], []),
        (PAY, ["Zahle {Kosten}."], ["{Kosten} is unknown", "{cost} is left out"]),
        (PAY, ["Zahle {cost."], ["a brace is not closed"]),
        (PAY, ["Zahle {cost:akk}."], ["no message has the form 'akk'"]),
        (PAY, ["Payez\u202f{cost}."], ["the fonts lack U+202F"]),
        (SPEARS, ["ein Speer|acc=einen Speer", "{count} Speere"], []),
        (SPEARS, ["{count} Speer", "{count} Speere|acc=Speere"], ["{count} is left out"]),
        (Message("a.py", "{share:.0%} won"), ["{share} gewonnen"], ["{share} has lost its format"]),
    ],
)
def test_a_broken_placeholder_is_a_fault(message, texts, faults):
    assert list(translation_faults(message, texts, {"acc"})) == faults


def test_missing_and_stale_messages_are_faults_until_the_catalogue_is_updated_and_filled():
    file = catalogue()
    update(file, [PAY, Message("a.py", "Old")])
    file[0].msgstr, file[1].msgstr = "Zahle {cost}.", "Alt"
    assert list(catalogue_faults(file, [PAY, SPEARS])) == [
        "missing: 'a spear', from a.py",
        "line None: stale: 'Old'",
    ]
    update(file, [PAY, SPEARS])
    file[1].msgstr_plural = {0: "ein Speer", 1: "{count} Speere"}
    assert list(catalogue_faults(file, [PAY, SPEARS])) == []
    file[0].flags.append("fuzzy")
    assert list(catalogue_faults(file, [PAY, SPEARS])) == ["missing: 'Pay {cost}.', from a.py"]
