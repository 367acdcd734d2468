"""The operations behind the play and analysis blocks."""

import pytest

from asking import reply_to
from checkers_rules import Position
from checkers_rules.openings.book import BookMove, book_moves
from checkers_rules.protocol.engine import analyse
from checkers_rules.reading import read_paste
from checkers_rules.teaching import coach
from mkdocs_checkers.locales import catalogue
from vectors import random_position

told = catalogue().told
START = Position.start().fen()
CANNONBALL = [
    "11-16",
    "23-18",
    "16-20",
    "24-19",
    "8-11",
    "19-15",
    "10x19",
    "18-14",
    "9x18",
    "22x8",
    "4x11",
    "27-24",
    "20x27",
    "31x8",
]


def ask(op, **request):
    reply = reply_to(op=op, **request)
    return reply.get("value", reply)


def test_the_coach_warns_of_a_shot_but_not_of_an_exchange():
    warning = ask("shot", fen=START, moves=CANNONBALL[:5])
    assert "White can win" in told(warning["say"])
    assert warning["line"][0]["text"] == "19-15"
    assert ask("shot", fen=START, moves=["11-15", "22-18"]) is None


def test_a_review_finds_the_losing_move():
    review = ask("annotate", fen=START, moves=CANNONBALL)
    assert [mistake["ply"] for mistake in review["mistakes"]] == [4]
    assert len(review["scores"]) == len(CANNONBALL) + 1
    assert abs(review["scores"][0]) < 0.1
    assert review["scores"][-1] < -0.2


@pytest.mark.parametrize(("score", "mistakes"), [(-49, []), (-50, [4])])
def test_a_move_that_the_book_holds_sound_is_no_mistake(monkeypatch, score, mistakes):
    at = Position.start().after(CANNONBALL[:4])
    valued = [BookMove(at.parse_move("10-14"), 0, 100), BookMove(at.parse_move("8-11"), score, 0)]
    monkeypatch.setattr(coach, "book_moves", lambda position: valued * (position == at))
    review = ask("annotate", fen=START, moves=CANNONBALL[:7])
    assert [mistake["ply"] for mistake in review["mistakes"]] == mistakes
    assert bool(ask("weigh", fen=START, moves=CANNONBALL[:5])) == bool(mistakes)


def test_analysis_and_a_review_give_the_values_of_the_book():
    valued = book_moves(Position.start().play("11-15"))
    review = ask("annotate", fen=START, moves=["11-15"])
    shown = [(each["move"], float(told(each["value"]))) for each in review["book"][1]]
    assert shown == [(str(each.move), each.score / 100) for each in valued] != []
    assert review["scores"][1] == -valued[0].score / coach.SCORE_CAP
    assert next(filter(None, analyse(START, ["11-15"])))["book"] == review["book"][1]
    assert ask("analyse", fen="W:WK19,K23:B12,K28", moves=[])["book"] == []


def test_analysis_is_exact_where_the_tables_know():
    report = ask("analyse", fen="W:WK19,K23:B12,K28", moves=[])
    assert (told(report["verdict"]), report["depth"]) == ("White wins in 61 plies.", None)
    assert told(report["moves"][0]["value"]) == "wins in 61"


@pytest.mark.parametrize(
    ("fen", "accepted"),
    [(START, False), ("B:WK32:BK1", True), ("B:WK32,K28:BK1", False), ("B:WK32:BK1,K5", True)],
)
def test_draw_offers(fen, accepted):
    assert ask("offer", fen=fen, moves=[]) is accepted


def test_the_engine_claims_a_draw_only_when_it_is_not_winning():
    shuffle = ["1-5", "32-28", "5-1", "28-32"] * 2
    assert "claim" in ask("reply", fen="B:WK32,K29:BK1", moves=shuffle, level=3)
    assert "move" in ask("reply", fen="B:WK32:BK1,K4", moves=shuffle, level=3)


def test_a_false_claim_is_refused():
    assert "no draw" in ask("end", fen=START, moves=[], ending={"reason": "repetition"})["error"]


@pytest.mark.parametrize("seed", range(20))
def test_markdown_reads_back(seed):
    position = random_position(seed)
    [record] = read_paste(ask("markdown", fen=position.fen(), flipped=seed % 2))
    assert record.start == position


@pytest.mark.parametrize("text", ["", "hello", "B:W99:B1", "1. 11-15 11-15", "\0", "[" * 10_000])
def test_a_broken_paste_has_a_message(text):
    assert ask("paste", text=text)["error"]


@pytest.mark.parametrize("op", ["hint", "offer", "reply", "analyse", "solve"])
def test_a_finished_game_has_no_next_move(op):
    start = {"fen": "B:W18:B14"}
    request = {"task": start | {"goal": "win", "depth": 9}} if op == "solve" else start
    request |= {"level": 5} if op == "reply" else {}
    assert told(ask(op, moves=["14x23"], **request)["say"]) == "The game is over."


@pytest.mark.parametrize("op", ["shot", "weigh", "judge"])
def test_a_game_without_moves_has_no_last_move(op):
    start = {"fen": START}
    request = {"task": start | {"goal": "win", "depth": 9}} if op == "judge" else start
    assert told(ask(op, moves=[], **request)["say"]) == "No move has been played yet."


def test_only_a_third_occurrence_is_a_draw_in_analysis(monkeypatch):
    monkeypatch.setattr("checkers_rules.protocol.engine._ANALYSIS_SECONDS", 0.01)

    def value(moves):
        report = ask("analyse", fen="W:WK28,K29:BK1,K2,K3,K4,K12,K13", moves=moves)
        return next(told(m["value"]) for m in report["moves"] if m["move"]["text"] == "29-25")

    shuffle = ["29-25", "1-5", "25-29", "5-1"]
    assert float(value(shuffle)) < -2
    assert float(value(shuffle * 2)) == 0


def test_the_top_level_defends_an_ending_longest_and_claims_nothing():
    fen, moves = "W:WK19,K23:B12,K28", []
    while "move" in (answer := ask("reply", fen=fen, moves=moves, level=5)):
        moves.append(answer["move"]["text"])
    assert (len(moves), answer["say"]["code"]) == (61, "error.game-over")


def test_a_study_that_is_played_on_to_the_end_takes_the_boards_result():
    study = ask("study", text='[FEN "B:W18:B14"] 1. 14x23 *')["study"] | {"result": "0-1"}
    assert ask("study", text=ask("export", study=study))["study"]["result"] == "1-0"
