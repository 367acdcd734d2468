"""Which question of a translated page is which of the original.

Few authors say so, and a wrong guess would tick what a reader never answered. So a pair
needs evidence that survives translation, and a question without enough of it stays alone.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import log
from unicodedata import combining, normalize

from checkers_rules.diagram.glossary import in_english

from .question import Question

_STEM = 4  # letters, with which "capture" and "captura" are one word
_CLEAR_MARGIN = 3  # shared words; one or two may be chance
_SLACK = 10  # letters added to each length, since a short word's says little
_WORD_LEAN = 0.2  # what a shared word counts for, beside lengths
_CLEAR_LEAN = 0.15  # less than one word


@dataclass(frozen=True)
class Outline:
    """What is left of a question in any language."""

    key: str
    name: str
    form: object
    """Its board, how it is answered, and the answer if that is not in words."""
    asked: frozenset[int]
    """The numbers in its text."""
    answered: frozenset[int]
    """Those in its right choices."""
    has_board: bool
    in_words: bool
    """Whether its answer changes with the language."""
    choices: int
    right: tuple[int, ...]
    words: frozenset[str]
    lengths: tuple[float, ...]
    """The logarithms of those of its text, its explanation and each choice, right ones first."""

    @property
    def facts(self) -> object:
        return self.form, self.asked, self.answered

    @property
    def layout(self) -> object:
        return self.choices, self.right

    def is_named_apart(self, other: Outline) -> bool:
        return bool(self.name and other.name) and self.name != other.name

    def may_be(self, other: Outline) -> bool:
        """A translator may spell a number out, but does not change it."""
        return (
            not self.is_named_apart(other)
            and self.form == other.form
            and (self.asked <= other.asked or other.asked <= self.asked)
            and (self.answered <= other.answered or other.answered <= self.answered)
        )

    def looks_like(self, other: Outline) -> bool:
        return self.may_be(other) and self.layout == other.layout


def outline(question: Question) -> Outline:
    board = question.board.drawn if question.board else None
    typed = [() if each.kind == "words" else tuple(each.identity) for each in question.typed]
    spelt = [each.right[0].text for each in question.typed if each.kind == "words"]
    right = question.right_choices if question.choices else ()
    choices = sorted(enumerate(question.choices), key=lambda choice: choice[0] not in right)
    texts = question.text, question.explain, *(text for _, text in choices), *spelt
    said = " ".join(texts)
    said = normalize("NFKD", f"{said} {in_english(said)}")  # so "negras" and "Black" are one too
    letters = "".join(each for each in said.casefold() if not combining(each))
    return Outline(
        question.key,
        question.name,
        (board and board.key(), question.squares, tuple(typed), len(right)),
        _numbers([question.text]),
        _numbers(question.choices[number] for number in right),
        board is not None,
        bool(question.choices or spelt),
        len(question.choices),
        right,
        frozenset(re.findall(rf"\d+|\b[^\W\d]{{{_STEM}}}", letters)),
        tuple(log(len(text) + _SLACK) for text in texts),
    )


def _numbers(texts: Iterable[str]) -> frozenset[int]:
    return frozenset(int(each) for text in texts for each in re.findall(r"\d{1,9}", text))


class Pairing:
    """`pairs` gives the place of the original of each translated question that has one."""

    def __init__(self, translated: Sequence[Outline], originals: Sequence[Outline]) -> None:
        self.translated, self.originals = translated, originals
        self.pairs: dict[int, int] = {}
        # A word that several questions of a page have tells none of them apart.
        self._common = {
            word
            for page in (translated, originals)
            for word, times in Counter(word for each in page for word in each.words).items()
            if times > 1
        }
        self._take(lambda one, other: translated[one].key == originals[other].key)
        self._take(lambda one, other: "" != translated[one].name == originals[other].name)
        self._take(self._have_same_facts)
        self._take(self._have_same_words)
        placed = dict(self._in_order())
        self.by_order = {one: placed[one] for one in placed if self._is_borne_out(one, placed)}
        """The pairs that rest on their order and layout."""
        self.pairs |= self.by_order

    def _take(self, agree: Callable[[int, int], bool]) -> None:
        """Pair those that agree with each other, and with no third."""
        left = set(range(len(self.translated))) - self.pairs.keys()
        free = set(range(len(self.originals))) - set(self.pairs.values())
        found = [pair for pair in product(left, free) if agree(*pair)]
        ones, others = (Counter(pair[side] for pair in found) for side in (0, 1))
        self.pairs |= {one: other for one, other in found if ones[one] == others[other] == 1}

    def _have_same_facts(self, one: int, other: int) -> bool:
        ours, theirs = self.translated[one], self.originals[other]
        is_answer_known = ours.answered or not ours.in_words
        is_subject_known = (ours.has_board or ours.asked) and ours.layout == theirs.layout
        is_known = bool(is_answer_known or is_subject_known)
        return is_known and ours.facts == theirs.facts and not ours.is_named_apart(theirs)

    def _have_same_words(self, one: int, other: int) -> bool:
        ours, theirs = self.translated[one], self.originals[other]
        needed = _CLEAR_MARGIN - (ours.layout == theirs.layout or one == other)
        return self._shared(ours, theirs) >= needed and self._margin(one, other) >= needed

    def _shared(self, ours: Outline, theirs: Outline) -> int:
        return len((ours.words & theirs.words) - self._common) if ours.may_be(theirs) else 0

    def _margin(self, one: int, other: int) -> int:
        """How many more words two share than either does with a question that is still alone."""
        ours, theirs = self.translated[one], self.originals[other]
        ones, others = {one, *self.pairs}, {other, *self.pairs.values()}
        rivals = [
            *(self._shared(it, theirs) for n, it in enumerate(self.translated) if n not in ones),
            *(self._shared(ours, it) for n, it in enumerate(self.originals) if n not in others),
        ]
        return self._shared(ours, theirs) - max(rivals, default=0)

    def _fits(self, one: int, other: int) -> bool:
        if one in self.pairs or other in self.pairs.values():
            return self.pairs.get(one) == other
        ours, theirs = self.translated[one], self.originals[other]
        # Where questions are missing, a place says less, and the numbers must be the same too.
        is_placed = len(self.translated) == len(self.originals) or ours.facts == theirs.facts
        return (
            is_placed and ours.looks_like(theirs) and self._margin(one, other) > 1 - _CLEAR_MARGIN
        )

    def _in_order(self) -> Iterator[tuple[int, int]]:
        """The other pairs, if one page lies within the other in only one way."""
        ones, others = range(len(self.translated)), range(len(self.originals))
        if len(ones) < len(others):
            found = _within(ones, others, self._fits)
        elif len(ones) > len(others):
            turned = _within(others, ones, lambda other, one: self._fits(one, other))
            found = {(one, other) for other, one in turned}
        else:
            # A question that has moved would upset two places, so one is a change of its choices.
            odd = [place for place in ones if not self._fits(place, place)]
            is_kept = len(odd) < 2 and all(one == other for one, other in self.pairs.items())
            found = {(n, n) for n in ones if is_kept and (n not in odd or self._is_shuffled(n))}
        return (pair for pair in found if pair[0] not in self.pairs)

    def _is_borne_out(self, one: int, placed: dict[int, int]) -> bool:
        """Questions that look alike may have changed places, so their texts must show otherwise."""
        ours, theirs = self.translated[one], self.originals[placed[one]]
        taken = self.pairs | placed
        alone = [
            *(theirs.looks_like(it) for n, it in enumerate(self.translated) if n not in taken),
            *(
                ours.looks_like(it)
                for n, it in enumerate(self.originals)
                if n not in taken.values()
            ),
        ]
        rivals = [(self.translated[n], self.originals[m]) for n, m in placed.items() if n != one]
        return (not any(alone) or self._margin(one, placed[one]) > 0) and all(
            self._lean(ours, theirs, rival, its) > _CLEAR_LEAN
            for rival, its in rivals
            if ours.looks_like(its) or rival.looks_like(theirs)
        )

    def _lean(self, ours: Outline, theirs: Outline, rival: Outline, its: Outline) -> float:
        """How much better two pairs fit as they stand than crossed.

        The longer of two texts is nearly always the longer in another language too.
        """
        words = self._shared(ours, theirs) + self._shared(rival, its)
        crossed = self._shared(ours, its) + self._shared(rival, theirs)
        lengths = zip(ours.lengths, rival.lengths, theirs.lengths, its.lengths, strict=True)
        return (words - crossed) * _WORD_LEAN + sum((a - b) * (c - d) for a, b, c, d in lengths)

    def _is_shuffled(self, place: int) -> bool:
        ours, theirs = self.translated[place], self.originals[place]
        return ours.may_be(theirs) and ours.choices == theirs.choices and ours.right != theirs.right


def _within(few: range, many: range, fits: Callable[[int, int], bool]) -> set[tuple[int, int]]:
    """The places that are the same whether `few` are laid among `many` from the start or end."""

    def laid(step: int) -> set[tuple[int, int]]:
        rest = iter(many[::step])
        places = {one: next((n for n in rest if fits(one, n)), -1) for one in few[::step]}
        return set() if -1 in places.values() else set(places.items())

    return laid(1) & laid(-1)
