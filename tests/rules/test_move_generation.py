import draughts
import pytest

from checkers_rules import CheckersError, Piece, Position, memo, perft
from checkers_rules.board import movegen
from checkers_rules.squares import KING_ROW
from vectors import legal_move_vectors, random_game, random_position

PERFT = [1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680]  # Aart Bik's figures.


@pytest.fixture(scope="module")
def positions():
    played = [position for seed in range(25) for position in random_game(seed).positions]
    return played + [random_position(seed) for seed in range(1500)]


@pytest.mark.parametrize(("depth", "count"), list(enumerate(PERFT)))
def test_perft(depth, count):
    assert perft(Position.start(), depth) == count


@pytest.mark.parametrize("depth", [-1, 1.5, "3"])
def test_perft_refuses_a_bad_depth(depth):
    with pytest.raises(CheckersError, match="whole number"):
        perft(Position.start(), depth)


def test_perft_agrees_with_playing_every_move(positions):
    def count(position, depth):
        if not depth:
            return 1
        return sum(count(position.play(move), depth - 1) for move in position.legal_moves())

    for position in positions:
        assert perft(position, 1) == count(position, 1), position
        assert perft(position, 2) == count(position, 2), position
    for position in positions[::20]:
        assert perft(position, 3) == count(position, 3), position


def test_recorded_vectors():
    vectors = legal_move_vectors()
    assert len(vectors) == 300
    for fen, moves in vectors:
        position = Position.from_fen(fen)
        assert sorted(map(str, position.legal_moves())) == sorted(moves), fen
        assert position.fen() == fen


@pytest.mark.parametrize(
    ("fen", "results"),
    [
        pytest.param("B:W10:B14", {"14-17": "W:W10:B17", "14-18": "W:W10:B18"}, id="forward only"),
        pytest.param("B:W10:BK14", {"14x7": "W:W:BK7"}, id="a king jumps back"),
        pytest.param("B:WK18:B1,14", {"14x23": "W:W:B1,23"}, id="compulsory, over a king"),
        pytest.param(
            "B:W14,15,22:B10",
            {"10x17x26": "W:W15:B26", "10x19": "W:W14,22:B19"},
            id="no majority rule",
        ),
        pytest.param("B:W26,27:B22", {"22x31": "W:W27:BK31"}, id="crowning ends the move"),
        pytest.param("B:W26,27:BK22", {"22x31x24": "W:W:BK24"}, id="a king goes on"),
        pytest.param("W:W5:B20", {"5-1": "B:WK1:B20"}, id="a step crowns"),
        pytest.param(
            "B:W14,15,22,23:BK10",
            {"10x17x26x19x10": "W:W:BK10", "10x19x26x17x10": "W:W:BK10"},
            id="a circle",
        ),
    ],
)
def test_each_rule(fen, results):
    position = Position.from_fen(fen)
    assert {str(move): position.play(move).fen() for move in position.legal_moves()} == results


def test_a_move_changes_exactly_what_it_says(positions):
    for position in positions:
        for move in position.legal_moves():
            pieces = position.pieces()
            piece = pieces.pop(move.origin)
            assert all(pieces.pop(square).side is not piece.side for square in move.captures)
            crowned = not piece.king and move.destination in KING_ROW[piece.side]
            pieces[move.destination] = Piece(piece.side, piece.king or crowned)
            assert position.crowns(move) == crowned
            assert position.play(move) == Position.from_pieces(pieces, piece.side.opponent)


def test_notation_reads_back(positions):
    for position in positions:
        assert Position.from_fen(position.fen()) == position
        for move in position.legal_moves():
            assert position.parse_move(str(move)) == move
            assert position.parse_move(position.short_notation(move)) == move


def test_moves_are_sorted_and_distinct(positions):
    for position in positions:
        paths = [move.path for move in position.legal_moves()]
        assert paths == sorted(set(paths))


def test_pydraughts_agrees(positions):
    for position in positions[::3]:
        peer = draughts.Board("english", position.fen())
        theirs = {tuple(move.steps_move): move for move in peer.legal_moves()}
        ours = position.legal_moves()
        assert {move.path: move.captures for move in ours} == {
            path: tuple(move.captures) for path, move in theirs.items()
        }, position
        if ours:
            peer.push(theirs[ours[-1].path])
            assert position.play(ours[-1]) == Position.from_fen(peer.fen), position


def test_moves_stay_right_when_their_table_overflows(monkeypatch):
    monkeypatch.setattr(memo, "MOST_ENTRIES", 5)
    steps = movegen._MEN[True].steps.__self__
    steps.clear()
    assert perft(Position.start(), 6) == PERFT[6]
    assert len(steps) < 30
