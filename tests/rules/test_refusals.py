import pytest

from asking import reply_to
from checkers_rules import Position, protocol
from checkers_rules.protocol.positions import describe
from checkers_rules.teaching.refusals import LIGHT, Refusal, refuse_hop, refuse_touches
from vectors import random_position


@pytest.mark.parametrize(
    ("fen", "origin", "target", "reason"),
    [
        ("B:W22:B10", 22, 18, "not-your-turn"),
        ("B:W22:B10", 11, 15, "no-piece"),
        ("B:W22:B10", 10, LIGHT, "light-square"),
        ("B:W22:B10", 10, 7, "backward"),
        ("W:W22:B10", 22, 26, "backward"),
        ("B:W7:B10", 10, 3, "backward"),
        ("B:W22:B10", 10, 11, "one-step"),
        ("B:W22:B10", 10, 19, "one-step"),
        ("B:W22:BK10", 10, 24, "flying"),
        ("B:W19:BK10", 10, 24, "flying"),
        ("B:W22:BK10", 10, 18, "not-diagonal"),
        ("B:W14,17:B10", 10, 14, "occupied"),
        ("B:W14,17:B10", 10, 17, "landing-taken"),
        ("B:W32:B10,14", 10, 17, "own-piece"),
        ("B:W18:B1,14", 14, 17, "must-capture"),
        ("B:W18:B1,14", 1, 5, "must-capture"),
        ("B:W18:B", 18, 14, "game-over"),
    ],
)
def test_reasons(fen, origin, target, reason):
    assert refuse_hop(Position.from_fen(fen), origin, target).slug == reason


def test_a_blocked_piece_is_stuck():
    assert refuse_touches(Position.start())[1] is Refusal.STUCK


@pytest.mark.parametrize("seed", range(150))
def test_exactly_the_illegal_hops_are_refused_and_the_table_agrees(seed):
    position = random_position(seed)
    legal = {move.path[:2] for move in position.legal_moves()}
    names = {letter: reason["name"] for letter, reason in protocol.reasons().items()}
    for origin, (letters, _) in describe(position)["hops"].items():
        for target in range(33):
            refusal = refuse_hop(position, origin, target)
            assert (refusal is None) == ((origin, target) in legal)
            assert names.get(letters[target]) == (refusal and refusal.slug)


def test_protocol_tells_of_claims_endings_and_illegal_lines():
    shuffle = ["1-5", "32-28", "5-1", "28-32"] * 2
    assert reply_to(op="describe", fen="B:WK32:BK1", moves=shuffle)["value"]["claim"] == {
        "reason": "repetition"
    }
    intended = reply_to(op="describe", fen="B:WK32:BK1", moves=shuffle[:-1])["value"]["claim"]
    assert intended["move"]["text"] == "28-32"
    assert "claim" not in reply_to(op="describe", fen="B:WK32:BK1", moves=shuffle[:-2])["value"]
    ended = reply_to(op="describe", fen="B:W5:B2,K6", moves=["6-1"])["value"]
    assert ended["outcome"] == {"winner": "Black", "reason": "blocked", "result": "1-0"}
    assert "illegal" in reply_to(op="describe", fen="B:W5:B2", moves=["2-9"])["error"]
