"""A caption in the page's language is read and checked as an English one is."""

import json

import pytest

from asking import reply_to
from checkers_rules import Side
from checkers_rules.diagram import captions_in
from checkers_rules.exercise.terms import stated_terms
from mkdocs_checkers.locales import catalogue
from pages import proved_page
from sites import fence

PIECES = "W18,K27:B10,11,K14"
DRAWN = """\
. . . . . . . .
. . . . . . . .
. . . b . b . .
. . B . . . . .
. . . w . . . .
. . . . . . . .
. . . . . W . .
. . . . . . . ."""
TURNED = DRAWN[::-1]


def read(language, markdown):
    with captions_in(catalogue(language=language).glossary):
        page = proved_page(markdown, check_prose=True)
    boards = [board for _, block in page.blocks for board in block.boards]
    return boards, [fault.cause for fault in page.faults]


def cases(**by_language):
    return [
        (language, text) for language, texts in by_language.items() for text in texts.split("|")
    ]


WHITE_TO_MOVE = cases(
    es="Juegan las blancas|juegan blancas y ganan.|Las blancas juegan y ganan|Turno de las blancas."
    "|Es el turno de las **blancas**|Le toca a las blancas.|MUEVEN LAS BLANCAS|Turno: blancas"
    "|Diagrama 3. Blancas juegan.|En esta posición juegan las blancas.|White to move"
    "|Juegan las fichas blancas|Es el turno de las piezas blancas|Blancas para jugar y ganar",
    fr="Trait aux Blancs|Les Blancs jouent et gagnent.|C\u2019est aux Blancs de jouer"
    "|Trait\u00a0: Blancs|Les blancs ont le trait.|Aux blancs de jouer !",
    pt="Jogam as brancas|As brancas jogam e ganham.|É a vez das brancas|Brancas a jogar."
    "|Jogam as peças brancas|Lance das brancas",
    de="Weiß am Zug|Weiss zieht und gewinnt.|Am Zug: Weiß|WEISS IST AM ZUG|Hier ist Weiß am Zug."
    "|Weiß ist jetzt am Zug|Die Weißen ziehen und gewinnen|Die weißen Steine sind am Zug",
)


@pytest.mark.parametrize(("language", "caption"), WHITE_TO_MOVE)
def test_the_turn_is_read_wherever_it_stands_and_checked(language, caption):
    for markdown in (
        fence(f"{DRAWN}\ncaption: {caption}"),
        fence(f"{DRAWN}\n\n{caption}", "text"),
        fence(f"?:{PIECES}") + caption,
    ):
        (board,), faults = read(language, markdown)
        assert (board.turn, faults) == (Side.WHITE, [])
    assert read(language, fence(f"B:{PIECES}\ncaption: {caption}"))[1] == [
        "the caption gives the move to White, but it is Black's turn"
    ]


@pytest.mark.parametrize(
    ("language", "caption"),
    cases(
        es="Si juegan las blancas, ganan.|¿Juegan las blancas?|Las blancas mueven hacia arriba."
        "|Las blancas juegan 27-23 en respuesta.|Tras 10-15, juegan las blancas."
        "|Dama negra en 14.|Negras: 3, blancas: 2|Marcador: negras 7, blancas 5"
        "|B: 10, 11, K14; W: 18, K27|Con las blancas al turno sería distinto."
        "|No juegan las blancas.|Cada vez que juegan las blancas, pierden un tiempo.",
        fr="Si les Blancs jouent, ils gagnent.|Les Blancs jouent vers le haut.|Pion noir en 10.",
        pt="Se as brancas jogam, ganham.|As brancas jogam para cima.",
        de="Wäre Weiß am Zug, ginge es anders.|Weiß zieht nach oben.|Wer weiß, was kommt."
        "|Ist Weiß am Zug, so gewinnt er.",
    ),
)
def test_what_only_supposes_points_or_counts_is_no_fault(language, caption):
    (board,), faults = read(language, fence(f"{DRAWN}\nturn: black\ncaption: {caption}"))
    assert (board.position.fen(), faults) == (f"B:{PIECES}", [])


@pytest.mark.parametrize(
    ("language", "caption"),
    cases(
        es="Negras: 10, 11, D14; Blancas: 18, D27.|N: 10, 11, R14; B: 18, R27"
        "|Negras: peones en 10 y 11, dama en 14. Blancas: peón en 18, dama en 27."
        "|Peones negros: 10, 11; damas negras: 14; peones blancos: 18; damas blancas: 27"
        "|Fichas negras: 10, 11 y 14 (dama). Fichas blancas: 18 y 27 (dama). Juegan las negras."
        "|Negras: 10, 11, 14; blancas: 18, 27, juegan las negras",
        fr="Noirs\u00a0: 10, 11, D14\u202f; Blancs\u00a0: 18, D27."
        "|Pions noirs : 10 et 11 ; dame noire : 14 ; pion blanc : 18 ; dame blanche : 27"
        "|Noirs : 2 pions en 10 et 11, 1 dame en 14|Noirs : pions 10, 11 et dame à 14",
        pt="Pretas: 10, 11 e D14. Brancas: 18 e D27.|Pretas: pedras em 10 e 11, dama em 14",
        de="Schwarz: 10, 11, D14; Weiß: 18, D27|S: 10, 11, D14; W: 18, D27"
        "|Schwarze Steine: 10, 11; schwarze Dame: 14|Schwarz: Steine auf 10 und 11, Dame auf 14",
    ),
)
def test_a_list_of_pieces_is_checked_and_turns_the_board(language, caption):
    for drawn in DRAWN, TURNED:
        (board,), faults = read(language, fence(f"{drawn}\n\n{caption}", "text"))
        assert (board.position.fen(), faults) == (f"B:{PIECES}", [])
    for wrong in caption.replace("11", "12"), caption.replace("14", "15"):
        for body in f"B:{PIECES}\ncaption: {wrong}", f"{DRAWN}\n{wrong}":
            (fault,) = read(language, fence(body))[1]
            assert "where the caption has" in fault


@pytest.mark.parametrize(
    ("language", "caption"),
    cases(es="Las blancas están arriba.", fr="Noirs en bas", pt="Brancas em cima", de="Weiß oben."),
)
def test_the_side_on_top(language, caption):
    (board,), _ = read(language, fence(f"{TURNED}\n{caption}"))
    assert (board.top, board.position.fen()) == (Side.WHITE, f"B:{PIECES}")


def test_questions_prose_terms_and_pastes():
    question = {"q": "Juegan las blancas. ¿Quién gana?", "board": f"B:{PIECES}"}
    quiz = json.dumps([question | {"choices": ["a", "b"], "answer": 0}])
    assert "to White" in read("es", fence(quiz, "quiz"))[1][0]
    for cue in "Con las blancas al turno", "Si las blancas juegan":
        assert read("es", fence("B:W22:B10") + f"{cue}, `22-18` `10-14`.")[1] == []
    french = catalogue(language="fr")
    with captions_in(french.glossary):
        assert str(stated_terms("Les Noirs jouent et les Blancs annulent")) == "White draws"
    request = {"op": "paste", "text": f"{DRAWN}\nTrait aux Blancs", "terms": french.terms}
    assert reply_to(**request)["value"]["fen"] == f"W:{PIECES}"


@pytest.mark.parametrize(
    ("language", "open_ended", "settled"),
    [
        ("en", "Which side is *winning*?", "Which side has more kings?"),
        ("en", "Whose turn is it?", "Who moves first in a game?"),
        ("en", "How many moves are there?", "What is White's only move?"),
        ("es", "¿Cuál es la mejor jugada?", "¿Cuál es la mejor jugada de las blancas?"),
        ("fr", "Qui gagne ?", "Qui a deux pions ?"),
        ("de", "Wer gewinnt?", "Wie viele Damen gibt es?"),
        ("pt", "De quem é a vez?", "Quantas damas há?"),
    ],
)
def test_a_question_about_the_mover_needs_a_turn(language, open_ended, settled):
    def faults(question):
        text = f"{question}\n\nboard: ?:{PIECES}\n\n- [x] One\n- [ ] Two"
        return read(language, fence(text, "quiz"))[1]

    [cause] = faults(open_ended)
    assert 'write "White to move."' in cause
    assert faults(settled) == []


def test_one_text_is_read_anew_in_another_language():
    for terms, turn in (None, "?"), (catalogue(language="fr").terms, "W"):
        opened = reply_to(op="study", text=f"{DRAWN}\nTrait aux Blancs", terms=terms)["value"]
        assert opened["study"]["places"][0]["start"] == f"{turn}:{PIECES}"


def test_the_winner_may_follow_the_verb():
    with captions_in(catalogue(language="es").glossary):
        assert str(stated_terms("Juegan las negras, ganan las blancas.")) == "White wins"
        assert str(stated_terms("Juegan las negras y ganan.")) == "Black wins"


def test_an_english_page_reads_only_english():
    assert read("en", fence(f"B:{PIECES}\ncaption: Juegan las blancas"))[1] == []
