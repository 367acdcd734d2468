"""A question and its translations are one item, and two different questions never are."""

import json
import re
from itertools import permutations

import pytest

from checkers_rules.diagram import captions_in
from mkdocs_checkers.blocks.quiz.translations import asked_in, find_translations
from mkdocs_checkers.languages import Languages
from mkdocs_checkers.page.read import read_page
from mkdocs_checkers.settings import Settings
from sites import ROOT, fence

LANGUAGES = Languages("en", "en", ("en", "es"), "suffix")
SPANISH = Settings().speaking("es", ROOT).words.glossary


def quiz(*questions):
    entries = [dict(zip(("q", "choices", "answer", "name"), it, strict=False)) for it in questions]
    return fence(json.dumps(entries), "quiz")


def asked(text):
    with captions_in(SPANISH):
        return asked_in(read_page(text.split("\n")).blocks)


def paired(english, spanish):
    """The place of each Spanish question's original, and the notes for the author."""
    translations = find_translations({"a.es.md": spanish, "a.md": english}, LANGUAGES)
    places = {(each.outline.key,): place for place, each in enumerate(english)}
    notes = [doubt.cause for doubt in translations.doubts["a.es.md"]]
    return [places.get(translations.of(each.outline.key)) for each in spanish], notes


def test_our_chapter_is_never_mismatched_whatever_is_left_out_or_moved():
    pages = [
        (ROOT / f"docs/guide/01-board-and-pieces{mark}.md").read_text(encoding="utf-8")
        for mark in ("", ".es")
    ]
    assert paired(*map(asked, pages)) == ([0, 1, 2, 3, 4], [])
    english, spanish = (asked(re.sub('"name": .*', "", page)) for page in pages)
    assert [each.outline.key for each in spanish] == [each.outline.key for each in asked(pages[1])]
    assert paired(english, spanish)[0] == [0, 1, 2, 3, 4]
    assert paired(english, spanish[:2] + spanish[3:])[0] == [0, 1, 3, 4]
    assert paired(english[1:], spanish)[0] == [None, 0, 1, 2, 3]
    for order in (each for size in range(1, 6) for each in permutations(range(5), size)):
        found, notes = paired(english, [spanish[place] for place in order])
        assert all(place in (None, true) for place, true in zip(found, order, strict=True)), order
        assert all(true in found for true in {0, 1} & set(order))  # These have numbers.
        assert notes or order == (0, 1, 2, 3, 4)


FIRST, KING = ("Who starts?", ["Black", "White"], 0), ("May a king go back?", ["No", "Yes"], 1)
PRIMERO = ("¿Quién sale?", ["Negras", "Blancas"], 0)
DAMA = ("¿Retrocede una dama?", ["No", "Sí"], 1)
PASS, PASAR = ("May you skip a go?", ["No", "Yes"], 0), ("¿Puedes pasar?", ["No", "Sí"], 0)
HUFF, SOPLAR = ("May you huff a man?", ["No", "Yes"], 0), ("¿Se puede soplar?", ["No", "Sí"], 0)


@pytest.mark.parametrize(
    ("english", "spanish", "places", "note"),
    [
        ([FIRST, KING], [PRIMERO, DAMA], [0, 1], "by its place"),
        ([FIRST, KING], [DAMA, PRIMERO], [None, 0], "counts apart"),
        ([FIRST, KING], [DAMA], [1], "quizzes differ"),
        ([FIRST, KING], [PRIMERO, (DAMA[0], ["Sí", "No"], 0)], [0, 1], "quizzes differ"),
        ([FIRST, KING], [PRIMERO, (DAMA[0], ["No", "Sí", "Tal vez"], 1)], [0, None], "apart"),
        ([FIRST, PASS], [PASAR], [None], "counts apart"),
        ([FIRST], [PASAR, PRIMERO], [None, 0], "counts apart"),
        ([FIRST, PASS], [PRIMERO, PASAR], [0, 1], "by its place"),
        ([FIRST, PASS], [PASAR, PRIMERO], [None, 0], "counts apart"),
        ([FIRST, KING, PASS], [PASAR, DAMA, PRIMERO], [None, None, 0], "counts apart"),
        ([FIRST, KING, PASS], [PASAR, DAMA], [None, 1], "counts apart"),
        ([FIRST, PASS], [PASAR, ("¿Otra?", ["A", "B", "C"], 0)], [None, None], "counts apart"),
        ([PASS, HUFF], [PASAR, SOPLAR], [None, None], "counts apart"),
        ([PASS, HUFF], [SOPLAR, PASAR], [None, None], "counts apart"),
        ([(*PASS, "a"), (*HUFF, "b")], [(*SOPLAR, "b"), (*PASAR, "a")], [1, 0], ""),
        ([(*PASS, "a")], [(*SOPLAR, "b")], [None], "counts apart"),
        ([("Men?", ["12", "8"], 0)], [("¿Filas?", ["8", "12"], 0)], [None], "counts apart"),
        ([("Men?", ["12", "8"], 0)], [("¿Peones?", ["8", "9", "12"], 2)], [0], "quizzes differ"),
    ],
)
def test_a_pair_needs_evidence_and_any_doubt_is_told(english, spanish, places, note):
    found, notes = paired(asked(quiz(*english)), asked(quiz(*spanish)))
    assert found == places
    assert note in " ".join(notes)
    assert bool(note) == bool(notes)
