"""Read a catalogue, and check its translations against the English."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from gettext import c2py
from io import StringIO
from typing import NamedTuple

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from checkers_rules import CheckersError
from checkers_rules.reading.suggestions import nearest
from checkers_rules.text import text_of

from ..faults import Fault, cited
from .files import FOLDER, Source

Sentence = str | dict[str, str]
"""Its text, or its forms by Unicode's plural categories."""

PLACEHOLDER = re.compile(r"\{(\w+)(?::(lower|number))?\}")
_BRACED = re.compile(r"\{[^{}]*\}|[{}]\w*")
# Babel would take the first and last letter of any other line for its quotes.
_LINE = re.compile(r'\s*(?:#.*|(?:msg[a-z_]+(?:\[\d\])?\s+)?"(?:[^"\\]|\\.)*")?\s*')
_NO_ORIGINAL = re.compile(r'msgctxt.*\s+(?:msgid\s+""\s+)?msgstr')


class Translated(NamedTuple):
    entries: dict[str, Sentence]
    faults: list[Fault]
    faulty: set[str]
    """The codes whose translations are left out for those faults."""


@cache
def originals() -> Catalog:
    with (FOLDER / "en.po").open("rb") as file:
        return read_po(file)


@cache
def english() -> dict[str, Sentence]:
    return {
        str(each.context): (
            each.id if isinstance(each.id, str) else {"one": each.id[0], "other": each.id[1]}
        )
        for each in originals()
        if each.context
    }


def translations(source: Source, locale: Locale) -> Translated:
    found = Translated({}, [], set())
    try:
        messages = _parsed(source.content, locale)
        form_of = c2py(messages.plural_expr)
    except (PoFileError, ValueError, LookupError, CheckersError) as error:
        line = error.lineno if isinstance(error, PoFileError) else 0
        cause = f"the catalogue cannot be read: {re.sub(r' on [0-9]+$', '', str(error))}"
        return Translated({}, [Fault(line, cause, source.name)], set(english()))
    # 0 comes last, as gettext may give it the plural where Unicode gives it the singular.
    places = {locale.plural_form(count): form_of(count) for count in (0, *range(200, 0, -1))}
    for message in messages:
        forms = _forms(message.string)
        if not (message.id and forms and all(forms)) or message.fuzzy:
            continue
        codes = _codes(message)
        if causes := list(_flaws(message, codes, forms)):
            found.faults.append(Fault((message.lineno or 1) - 1, causes[0], source.name))
            found.faulty.update(codes)
            continue
        plural = {"other": forms[-1]} | {
            c: forms[min(n, len(forms) - 1)] for c, n in places.items()
        }
        for code in codes:
            found.entries[code] = plural if isinstance(english()[code], dict) else forms[0]
    return found


def _parsed(content: bytes, locale: Locale) -> Catalog:
    text = text_of(content)
    for number, line in enumerate(text.split("\n")):
        if not _LINE.fullmatch(line):
            cause = 'a line is a keyword and its text in straight quotes, with \\" for any inside'
            raise PoFileError(cause, Catalog(), line, number)
    if bare := _NO_ORIGINAL.search(text):
        cause = "an entry needs its English sentence as its msgid"
        raise PoFileError(cause, Catalog(), bare[0], text.count("\n", 0, bare.start()))
    return read_po(StringIO(text), locale, abort_invalid=True)


def _forms(text: str | Sequence[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _codes(message: Message) -> list[str]:
    """The code that an entry names or, if it names none, all those of its English sentence."""
    if message.context:
        return [message.context] if message.context in english() else []
    said = _forms(message.id)[0]
    return [str(each.context) for each in originals() if each.context and said in _forms(each.id)]


def _flaws(message: Message, codes: Sequence[str], forms: Sequence[str]) -> Iterator[str]:
    if message.context and not codes:
        near = nearest(message.context, english())
        hint = f'did you mean "{near}"?' if near else "`checkers catalogue en` lists them"
        yield f"no sentence has the code {cited(message.context)}; {hint}"
    elif not codes:
        yield f"there is no sentence {cited(_forms(message.id)[0])} to reword"
    for code in codes:
        known = {name for name, _ in PLACEHOLDER.findall(repr(english()[code]))}
        known |= {"count"} if isinstance(english()[code], dict) else set()
        offered = ", ".join(f"{{{name}}}" for name in sorted(known)) or "none"
        for braced in (each for form in forms for each in _BRACED.findall(form)):
            if not ((found := PLACEHOLDER.fullmatch(braced)) and found[1] in known):
                yield f"{code}: {braced} is not a placeholder of this sentence, which has {offered}"
