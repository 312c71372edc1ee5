"""Prints sentences as the game puts them together, for a translator to proofread.

    python -m tests.playthroughs.sample de

Each message of the code is shown a few times, in each plural and each grammatical form that the games reach.
"""

import argparse
import re
import sys
from collections import defaultdict
from itertools import chain, count
from pathlib import Path
from unittest.mock import patch

from paleo_desktop.model.rng import Rng
from paleo_desktop.words import i18n
from paleo_desktop.words.catalogue import ENGLISH, LANGUAGES, Catalogue, load_catalogue
from paleo_desktop.words.sentences import OTHER_FORM
from tests.playthroughs import sweep

_TRACED = "traced"
_FIRST_MARK = 0xF0000  # Unicode keeps these for private use.
_MARK = re.compile("[\U000f0000-\U000ffffd]")
_LAST_LETTER = re.compile(r".*[^\W\d_](?![^{]*\})", re.DOTALL)


def _traced(code):
    """Return the catalogue with a mark of its own in each wording, so that a sentence shows its parts."""
    from catalogues.extraction import all_messages

    own = Catalogue({}, lambda number: int(number != 1)) if code == ENGLISH else load_catalogue(code)
    marks, messages = map(chr, count(_FIRST_MARK)), dict(own.messages)

    def marked(text):
        parts = OTHER_FORM.split(text)
        parts[::2] = [_LAST_LETTER.sub(lambda up_to: up_to[0] + next(marks), each, 1) for each in parts[::2]]
        parts[1::2] = [f"|{form}=" for form in parts[1::2]]
        return "".join(parts)

    for each in all_messages():
        if each.file.endswith(".py"):
            texts = messages.get(key := (each.context, each.text)) or filter(None, (each.text, each.plural))
            messages[key] = tuple(map(marked, texts))
    return Catalogue(messages, own.plural_index)


def sample(code, lines, each):
    """Return those of the lines that show a wording in new company, up to `each` times, in order."""
    catalogue = _traced(code)
    with patch.object(i18n, "load_catalogue", lambda _code: catalogue), i18n.in_language(_TRACED):
        distinct = list(dict.fromkeys(lines))
    companies, chosen = defaultdict(set), set()
    for line in Rng(0).shuffled(distinct):
        marks = frozenset(_MARK.findall(line))
        if any(marks not in companies[mark] and len(companies[mark]) < each for mark in marks):
            chosen.add(line)
            for mark in marks:
                companies[mark].add(marks)
    return list(dict.fromkeys(_MARK.sub("", line) for line in distinct if line in chosen))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("--each", type=int, default=2, help="how often to show each wording")
    parser.add_argument("--one-in", type=int, default=32, help="a lower number reads more of each game")
    arguments = parser.parse_args()
    sys.path.append(str(Path(__file__).parents[2] / "packaging"))
    everything = chain(sweep.on_the_cards(), sweep.with_every_token(), sweep.in_the_games(arguments.one_in))
    for line in sample(arguments.language, everything, arguments.each):
        print(line.replace("\n", " / ").replace("\N{SOFT HYPHEN}", ""))
