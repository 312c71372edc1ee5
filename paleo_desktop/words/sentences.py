"""Messages that can be filled in. They isolate users' text, and put phrases into the forms that are needed.

A translation may list other forms after its plain one, as in `ein Speer|acc=einen Speer|dat=einem Speer`.
A sentence asks for one with `{things:acc}`, or with `{things:Acc}` to start it with a capital. A phrase that
lacks the form hands the request on to the phrases inside it, so a whole list takes the case.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePath
from typing import Any

from paleo_desktop.words.bidi import isolate

OTHER_FORM = re.compile(r"\|([a-z]{2,})=")
FORM_REQUEST = re.compile(r"[A-Za-z][a-z]+")


class Sentence(str):
    """A sentence isolates whatever is put into it, so that no name or title can turn it backwards."""

    __slots__ = ()

    def format(self, *values: object, **named: object) -> str:
        return super().format(
            *map(_isolated, values), **{key: _isolated(each) for key, each in named.items()}
        )

    def format_map(self, named: Mapping[str, Any], /) -> str:  # type: ignore[override]
        return self.format(**named)

    def join(self, items: Iterable[str], /) -> str:
        return super().join(map(isolate, items))


class Phrase(str):
    """Translated text in its plain form, which can give its other forms."""

    inflect: Callable[[str], str]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


class Translation(Sentence, Phrase):
    """A message from a catalogue, with the forms that it lists."""

    _forms: dict[str, str]

    def __new__(cls, text: str) -> "Translation":
        plain, *rest = OTHER_FORM.split(text)
        self = super().__new__(cls, plain)
        forms = self._forms = dict(zip(rest[::2], rest[1::2], strict=True))
        self.inflect = lambda form: forms.get(form, plain)
        return self

    def format(self, *values: object, **named: object) -> str:
        def filled(form: str) -> str:
            passed_on = "" if form in self._forms else form
            return str.format(
                self.inflect(form),
                *(_Argument(each, passed_on) for each in values),
                **{key: _Argument(each, passed_on) for key, each in named.items()},
            )

        return phrase(filled)

    def join(self, items: Iterable[str], /) -> str:
        parts = list(items)
        return phrase(lambda form: Sentence.join(self, (in_form(each, form) for each in parts)))


class _Argument:
    def __init__(self, value: object, form: str) -> None:
        self._value, self._form = value, form

    def __format__(self, spec: str) -> str:
        asks_for_form = FORM_REQUEST.fullmatch(spec)
        value = self._value
        if isinstance(value, str):
            value = in_form(value, spec.lower() if asks_for_form else self._form)
        if not asks_for_form:
            return format(_isolated(value), spec)
        return isolate(capital(str(value)) if spec[0].isupper() else str(value))


def _isolated(value: object) -> object:
    return isolate(str(value)) if isinstance(value, (str, PurePath, Exception)) else value


def phrase(inflect: Callable[[str], str]) -> str:
    """Return the text that `inflect` gives for no form, as a phrase that can give the others."""
    made = Phrase(inflect(""))
    made.inflect = inflect
    return made


def in_form(text: str, form: str) -> str:
    return text.inflect(form) if form and isinstance(text, Phrase) else text


def capital(text: str) -> str:
    """Return the text with a capital first letter. Spanish puts its opening marks before that letter."""
    start = len(text) - len(text.lstrip("¿¡"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]
