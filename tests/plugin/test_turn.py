"""The turn comes from what is certain, and is otherwise open."""

from dataclasses import replace

import pytest

from checkers_rules import Position, Side
from checkers_rules.diagram import captions_in
from mkdocs_checkers.blocks.exercise.task_file import tasks_in
from mkdocs_checkers.board import Board
from mkdocs_checkers.locales import catalogue
from mkdocs_checkers.page.read import read_page
from pages import proved_page
from samples import QUESTION, quiz, staggered
from sites import fence


def drawn(fen):
    return fence(staggered(fen), "text")


ONE, TWO, THREE = map(drawn, ["B:W22:B10", "B:W30:B3", "B:W28:B5"])
DRAWN_ENDING, WON_BY_WHITE = staggered("W:WK32:BK14"), staggered("W:WK19,K23:BK1")
HANGING = staggered("W:W18:B14")


def turns_on(text, language="en"):
    with captions_in(catalogue(language=language).glossary):
        page = read_page(text.split("\n"))
    assert not page.faults
    boards = [board for _, block in page.blocks for board in block.boards]
    return "".join(str(board.turn or "?")[0] for board in boards)


def faults_on(text):
    return [(fault.line, fault.cause) for fault in proved_page(text).faults]


def placed(sentence):
    yield fence(f"{staggered('B:W22:B10')}\n\n{sentence}", "text")
    yield fence(f"?:W22:B10\ncaption: {sentence}")
    yield fence("?:W22:B10", f'checkers title="{sentence}"')
    yield f"## {sentence}\n\n{ONE}"
    yield f"{sentence}\n\n{ONE}"
    yield ONE + sentence


def sentences(turn, **by_language):
    return [(each, text, turn) for each, texts in by_language.items() for text in texts.split("|")]


@pytest.mark.parametrize(
    ("language", "sentence", "turn"),
    sentences(
        "W",
        en="White to play|WHITE TO MOVE!|*White to move and draw:*|White's move.|It's White's turn."
        "|Here it is White's turn to play.|White is to move.|White (to move)|White on move"
        "|To move: White|Turn: white|White moves first.|White begins.|White plays and wins."
        "|No. 12 \u2013 White to play and win|**Diagram 4.** White to move.|(White to move)"
        "|Problem 7: White to play and win a man|White to move \u2014 what happens?"
        "|Look closely. White to move: is there a shot?|White to play, Black to draw."
        "|White to move. With Black to move it would be a draw.|White must move.|White to win."
        "|Black has just moved. It is the turn of White.|In this position, White is to play."
        "|Black moves first, but here it is White's turn.|White to move, and the end is near."
        "|If it were Black to move, he would win. But it is White to move.|White to move wins."
        "|White to move (with Black to move it is a draw).|Exercise: White to move."
        "|Next to move: White|White to move again.|White to play for a win."
        "|Black moves first. Here it is White's turn."
        "|Position after 6-10. White to move.|White to play and win in 5 moves.",
        es="Juegan blancas.|Ahora les toca a las blancas.|Las blancas mueven y empatan."
        "|Problema 2: juegan las blancas y ganan|Empiezan las blancas.|Turno de las blancas:",
        fr="Le trait est aux Blancs.|Aux Blancs de jouer !|Les Blancs jouent et annulent."
        "|C'est au tour des Blancs.|Diagramme 3 : trait aux Blancs|Les Blancs commencent.",
        pt="Jogam as brancas e ganham.|Agora é a vez das brancas.|Brancas a jogar"
        "|O lance é das brancas.|As brancas começam.|Diagrama 1: brancas jogam e empatam",
        de="Weiß am Zug gewinnt.|Weiß ist dran.|Nun ist Weiß an der Reihe.|Am Zug ist Weiß."
        "|Aufgabe 5: Weiß zieht und hält remis|Weiß beginnt.",
    )
    + sentences("B", en="Red to play.|Black to move, White wins.|Black to play. White to win.")
    + sentences(
        "?",
        en="With White to move it is a draw.|If it is White's turn, he loses.|White to move?"
        "|Black waits for White to move.|It is not White's move.|White's move was a mistake."
        "|White has the move.|Is it White's turn?|White to move would lose.|White wins."
        "|White to move wins; Black to move draws.|White to move: a win. Black to move: a draw."
        "|Then it is White's turn.|Soon it will be White's turn.|White moves up the board."
        "|In Russian draughts, White moves first.|There is no good square for White to move to."
        "|White plays well.|White starts on the last three rows.|Last move: White"
        "|White's move, and a bad one.|For White to win, Black must err.|You play White."
        "|Suppose the man is on 14: White to move.|White to move, and it would be a draw."
        "|White threatens 22-18.|Black must prevent 22-18.|If White plays 22-18, he loses."
        "|Were it White to play, he would win.|White's turn is over.|White must move soon."
        "|White moves first elsewhere.|White to play is the harder case.|Not White to move."
        "|The position is lost, White to move or not.|White is on the move again next turn."
        "|By move 20, it is White's turn.|It is White's turn, but only after Black jumps."
        "|Wrong: White to move|Black moves. It is White's turn.|Black jumps. Now White's move."
        "|White to move and win? No.|White hopes for 22-18.|The game took 10-15 minutes.",
        es="No es el turno de las blancas.|Si juegan las blancas, ganan.|¿Juegan las blancas?"
        "|Las blancas juegan mejor.|Las blancas amenazan 22-18.|Luego juegan las blancas.",
        fr="Avec le trait aux Blancs, c'est nul.|Ce n'est pas aux Blancs de jouer."
        "|Les Blancs jouent mal.|Les Blancs commencent à souffrir.|Les Blancs menacent 22-18.",
        pt="Não é a vez das brancas.|O último lance das brancas foi um erro."
        "|As brancas jogam melhor.|Em vez das brancas, coroam as pretas.",
        de="Weiß ist nicht am Zug.|Ist Weiß an der Reihe, gewinnt Schwarz.|Weiß droht 22-18."
        "|Wäre Weiß am Zug, ginge es anders.|Weiß spielt auf Gewinn.|Danach ist Weiß am Zug.",
    ),
)
def test_only_a_whole_sentence_gives_the_turn_wherever_it_stands(language, sentence, turn):
    assert [turns_on(text, language) for text in placed(sentence)] == [turn] * 6


@pytest.mark.parametrize(
    ("parts", "turns"),
    [
        ([ONE, "White to move.", TWO, "Black to move.", THREE, "White to move."], "WBW"),
        (["White to move.", ONE, "Black to move.", TWO, "White to move.", THREE], "WBW"),
        (["White to move.", ONE, "Black to move.", TWO, "White to move."], "WW"),
        ([ONE, "White to move.", TWO], "??"),
        ([ONE, "White to move:", TWO], "?W"),
        ([ONE, "White to move. He gives up a man, and gets this:", TWO], "??"),
        ([ONE, "White to move.", "Black to move.", TWO], "WB"),
        ([ONE, "Diagram 1", "White to move.", TWO, "Black to move.", "The end."], "?B"),
        ([ONE, "White to move.", fence("print(1)", "python"), TWO], "W?"),
        ([ONE, "White to move.", "## Next", TWO], "W?"),
        ([ONE, "## White to move", TWO], "?W"),
        ([ONE, "White to move\n---", TWO], "?W"),
        (["## White to move", "Some words.", ONE], "W"),
        (["## White to move", ONE, "And later:", TWO], "W?"),
        (["## White to move", "How it arose:", ONE, "And now:", TWO], "??"),
        (["## The Bridge: White to play and win", ONE], "W"),
        (["## An old ending, White to move", ONE], "W"),
        ([ONE, '=== "White to move"', TWO], "?W"),
        ([ONE, "!!! note\n\n    White to move."], "W"),
        ([ONE, "In the diagram above it is White's turn."], "W"),
        ([ONE, "In the diagram below it is White's turn."], "?"),
        ([ONE, "A remark.", "White to move."], "?"),
        ([ONE, "The man on 10 is far away, and so nothing here is forcing\nWhite to move."], "?"),
        ([ONE, "**A shot**\nWhite to move"], "W"),
        ([ONE, "Black plays 10-14. White to move."], "?"),
        ([ONE, "Black steps forward. Now it is White's turn."], "?"),
        (["White to move. After 26-22 we get:", ONE], "?"),
        (["White to move. He starts with 22-18:", ONE], "W"),
    ],
)
def test_words_belong_to_one_diagram_or_to_none(parts, turns):
    assert turns_on("\n\n".join(parts)) == turns


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("White to move:\n\n" + fence("B:W22:B10"), 0),
        ("# White to move\n\n" + fence("?:W22:B10\nturn: black"), 0),
        (fence("?:W22:B10\ncaption: Black to move") + "White to move.", 5),
        ("Black to move.\n\n" + fence("?:W22:B10") + "White to move.", 6),
    ],
)
def test_sources_that_disagree_are_a_fault(text, line):
    [(at, cause)] = faults_on(text)
    assert at == line
    assert "gives the move to White, but it is Black's turn" in cause


@pytest.mark.parametrize(
    "text",
    [
        fence(f"{HANGING}\ngoal: win", "exercise"),
        fence(f"{HANGING}\nresult: black wins"),
        fence(f"{HANGING}\nwins: white 1"),
        quiz(QUESTION | {"q": "Who wins?", "board": HANGING}),
    ],
)
def test_what_depends_on_an_open_turn_says_what_to_write(text):
    [(_, cause)] = faults_on(text)
    assert 'write "White to move."' in cause


@pytest.mark.parametrize(
    ("text", "turn"),
    [
        (fence(f"{WON_BY_WHITE}\nresult: white wins\nover: no"), "?"),
        (quiz(QUESTION | {"q": "How many men are there?", "board": HANGING}), "?"),
        (quiz({"q": "Find the jump.", "answer": "18x9", "board": HANGING}), "W"),
        (fence(f"{HANGING}\ngoal: White to play and win", "exercise"), "W"),
        (fence(f"{HANGING}\ngoal: win\nsolution: 18x9", "exercise"), "W"),
        ("White to move:\n\n" + fence(f"{HANGING}\ngoal: win", "exercise"), "W"),
    ],
)
def test_what_does_not_is_no_fault(text, turn):
    assert (faults_on(text), turns_on(text)) == ([], turn)


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.pdn", '[FEN "?:W18:B14"] {{{}}} 0-1'), ("a.tsv", "fen\tgoal\n?:W18:B14\t{}")],
)
def test_a_problem_in_a_file_needs_a_turn(name, text):
    [task] = tasks_in(name, text.format("White to play and win").encode()).tasks
    assert task.board.turn is Side.WHITE
    [fault] = tasks_in(name, text.format("win").encode()).unread[1]
    assert "depends on whose turn it is" in fault.cause


@pytest.mark.parametrize(
    "page", ["{terms}:\n\n```\n{}\n```", "```\n{}\n{terms}.\n```", "```\n{}\n```\n\n{terms}."]
)
def test_terms_are_a_claim_that_stands_unless_it_is_refuted(page):
    def faults(diagram, terms):
        return faults_on(page.format(diagram, terms=terms))

    [(line, cause)] = faults(DRAWN_ENDING, "White to play and win")
    assert "false: it is a draw" in cause
    assert "terms" in page.format(DRAWN_ENDING, terms="terms").split("\n")[line]
    assert faults(WON_BY_WHITE, "Black to move and draw")
    assert faults(DRAWN_ENDING, "White to play and win a man")
    assert not faults(HANGING, "White to play and win a man")
    assert not faults(WON_BY_WHITE, "White to play and win a piece")
    assert not faults(DRAWN_ENDING, "White to play and draw")
    assert not faults(WON_BY_WHITE, "Black to move, White wins")
    assert not faults(staggered("W:W21-32:B1-11,15"), "White to play and win")


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        (drawn("B:W22:B10"), "?"),
        (drawn("B:W21-32:B1-12") + "White can answer `22-18`.", "B"),
        (drawn("B:W:B26") + "Before that came `26-30`.", "W"),
        (drawn("B:W26:B"), "B"),
        (drawn("B:W22:B10") + drawn("B:W22:B15") + "## Next\n" + drawn("B:W17:B15"), "?WB"),
        (drawn("B:W22:B10") + drawn("B:W22:B19"), "??"),
        (drawn("B:W22:B10") + "Then `22-18` and `10-14`.", "W"),
        (drawn("B:W22:B10") + "After `6-10`:\n\nThe reply is `22-18`.", "W"),
        (drawn("B:W22:B10") + "The reply is 22-18.", "W"),
        (drawn("B:W22:B10") + "Black to move. `22-18` is the threat.", "B"),
        (drawn("B:W22:B10") + "## Elsewhere\n\n`22-18`", "?"),
        (drawn("B:W22:B10") + fence("1. 22-18 10-14", "text"), "WW"),
        (drawn("B:W22:B10") + fence("Solution:\n1) 22-18 10-14", "text"), "WW"),
        (drawn("B:W22:B10") + "Solution:\n\n1. 22-18 10-14", "W"),
        (drawn("B:W22:B10") + "White wins with 1...22-18.", "W"),
        pytest.param(
            drawn("B:W22:B10") + fence("\n" * 200_000 + "1. 22-18", "yaml"), "W", id="gap"
        ),
        (drawn("B:W22:B10") + "Try 22\u201318.", "W"),
        (fence("White plays 22-18\n" + staggered("B:W22:B10"), "text"), "W"),
        (fence("White threatens 22-18\n" + staggered("B:W22:B10"), "text"), "?"),
        (fence(staggered("B:W22:B10") + "\nmoves: 22-17, 22-18"), "W"),
        (fence("1. 11-15 23-19 2. 8-11", "text") + drawn("B:W19,21,22,24-32:B1-7,9-12,15"), "BW"),
    ],
)
def test_the_side_to_move_is_worked_out(text, turns):
    assert turns_on(text) == turns


@pytest.mark.parametrize(
    "text",
    [
        fence(staggered("B:W22:B10"), "checkers-play") + "White to move.",
        fence(staggered("B:W22:B10"), "checkers-analysis") + "Try `22-18`.",
        fence(staggered("B:W22:B10") + "\ngoal: play 22-18", "exercise"),
        quiz(QUESTION | {"q": "White to move. Who wins?", "board": staggered("B:W22:B10")}),
    ],
)
def test_every_block_settles_the_turn_alike(text):
    [(_, block)] = read_page(text.split("\n")).blocks
    assert [board.position.fen() for board in block.boards] == ["W:W22:B10"]


def test_a_turn_that_is_worked_out_leaves_a_question_its_id():
    text = quiz(QUESTION | {"q": "White to move. Who wins?", "board": staggered("B:W22:B10")})
    [(_, block)] = read_page(text.split("\n")).blocks
    [question] = block.questions
    as_black = replace(question, board=Board(Position.from_fen("B:W22:B10"), Side.BLACK))
    assert question.key == as_black.key


@pytest.mark.parametrize(
    ("caption", "side", "turn"),
    [
        ("White starts.", "B", Side.WHITE),
        ("White must move.", "B", Side.WHITE),
        ("Black on top | White to move", "W", Side.WHITE),
        ("White has the move.", "W", None),
        ("With White to move it is a draw.", "W", None),
        ("turn: white", "W", Side.WHITE),
        ("Que jouent les Blancs ?", "W", None),
        ("Si les Blancs jouent, ils gagnent.", "W", None),
        ("Les Blancs commencent à souffrir.", "B", None),
    ],
)
def test_the_id_of_a_question_does_not_follow_how_its_caption_is_read(caption, side, turn):
    def question(board):
        with captions_in(catalogue(language="fr").glossary):
            [(_, block)] = read_page(quiz(QUESTION | {"board": board}).split("\n")).blocks
        return block.questions[0]

    captioned = question(f"{staggered('B:W22:B10')}\n{caption}")
    assert (captioned.key, captioned.board.turn) == (question(f"{side}:W22:B10").key, turn)
