"""Exercises that follow one another are printed side by side, each with what introduces it.

The wrappers have no box on a screen.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Set
from xml.etree.ElementTree import Element, SubElement

from markdown.util import HTML_PLACEHOLDER_RE

_INTRODUCING = ("h2", "h3", "h4", "h5", "h6", "p", "hr", "summary")
_BOXES = ("div", "details", "blockquote", "li")
_LONGEST_INTRO = 240  # characters, which fill seven lines above a board

Cell = list[Element]
"""What introduces an exercise, and then the exercise."""
Test = Callable[[Element], bool]


def group_exercises(page: Element, exercises: Set[str], widgets: Set[str]) -> None:
    """`widgets` are the marks that hold the widgets' places, and `exercises` are among them."""

    def is_intro(element: Element) -> bool:
        return _is_plain(element) and _text(element) not in widgets

    def is_exercise(element: Element) -> bool:
        """A box or a list's item counts too, if it holds one exercise and at most a few words."""
        if element.tag not in _BOXES or "tabbed" in element.get("class", ""):
            return _text(element) in exercises
        others = [each for each in element if _text(each) not in exercises]
        alone = len(others) == len(element) - 1
        return alone and all(map(is_intro, others)) and _length(others) <= _LONGEST_INTRO

    for parent in [each for each in page.iter() if sum(map(is_exercise, each)) > 1]:
        if parent.tag not in ("ol", "ul"):
            for run in list(_runs(parent, is_exercise, is_intro)):
                if len(run) > 1:
                    _wrap(parent, [_first_cell(run), *run[1:]])
        elif all(map(is_exercise, parent)):
            parent.set("class", "ck-worksheet")
            for item in parent:
                item.set("class", "ck-cell")


def _runs(parent: Element, is_exercise: Test, is_intro: Test) -> Iterator[list[Cell]]:
    run: list[Cell] = []
    intro: Cell = []
    for element in parent:
        if is_exercise(element):
            run.append([*intro, element])
            intro = []
            continue
        intro = [*intro, element] if is_intro(element) else []
        if not intro or _length(intro) > _LONGEST_INTRO:
            yield run
            run = []
        while _length(intro) > _LONGEST_INTRO:
            intro.pop(0)
    yield run


def _first_cell(run: list[Cell]) -> Cell:
    """The first exercise keeps only an intro like another's. What is above that heads the sheet."""
    first, *others = run
    kinds = [[element.tag for element in cell] for cell in others]
    ends = (first[start:] for start in range(len(first)))
    return next((end for end in ends if [element.tag for element in end] in kinds), first[-1:])


def _wrap(parent: Element, cells: list[Cell]) -> None:
    sheet = Element("div", {"class": "ck-worksheet"})
    parent.insert(list(parent).index(cells[0][0]), sheet)
    for cell in cells:
        SubElement(sheet, "div", {"class": "ck-cell"}).extend(cell)
        for element in cell:
            parent.remove(element)


def _is_plain(element: Element) -> bool:
    """Raw HTML and code wait in paragraphs of their own, and may be of any size."""
    stashed = HTML_PLACEHOLDER_RE.fullmatch(_text(element)) or _text(element) == "[TOC]"
    return element.tag in _INTRODUCING and not stashed and element.find(".//img") is None


def _text(element: Element) -> str:
    return (element.text or "").strip()


def _length(intro: Cell) -> int:
    return sum(len(text) for element in intro for text in element.itertext())
