"""A deal is read from what chat and mail programs make of it."""

import pytest

from paleo_desktop import cli
from paleo_desktop.session.deal_code import SharedDeal, read_deal, read_shared_deal
from paleo_desktop.ui.app import startup

WRAPPED = ["({})", '"{}"', "\u2018{}\u2019", "**{}**", "_{}_", "{},", "<{}>!", "#{}", "\u200b{}\u200b"]


@pytest.mark.parametrize("form", [*WRAPPED, "\u2068{}\u2069", "\ufeff«\u00a0{}\u00a0».\n"])
def test_a_wrapped_deal_or_number_is_read(form):
    assert read_shared_deal(form.format("4071-C+\u200bD-3")) == SharedDeal(4071, ("C", "D"), 3)
    assert read_deal(form.format("4071")) == 4071


def test_the_one_deal_in_a_message_is_read_and_two_are_not_guessed_between():
    assert read_shared_deal("On 2030-01-02, try 4071-C+D-3, it is hard") == SharedDeal(4071, ("C", "D"), 3)
    assert read_shared_deal("4071-C+D-3 or 7-A+B-2") is None


def test_the_command_line_takes_a_wrapped_number_and_spells_out_a_whole_deal(capsys, monkeypatch):
    opened = []
    monkeypatch.setattr(startup, "run", lambda first, language: opened.append(first) or 0)
    assert cli.main(["--seed", "4071-easier-C+D-3"]) != 0
    assert "has a house rule" in capsys.readouterr().err
    assert cli.main(["--seed", "(4071-C+D-3)"]) != 0
    assert "--seed 4071 --modules C,D --groups 3" in capsys.readouterr().err
    assert cli.main(["--seed", "\u200b4071,"]) == 0
    assert [session.summary().seed for session in opened] == [4071]
