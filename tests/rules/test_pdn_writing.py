"""What is written reads back, here and in pydraughts; what is read never crashes."""

import random

import pytest
from draughts.PDN import PDNReader
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers_rules import CheckersError, IllegalMoveError, Position
from checkers_rules.pdn import Node, Record, read_games, read_move_list, write_game, write_games

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
prose = st.text('ab \xe9{}()[]"\\%*1-0', max_size=12).map(lambda text: " ".join(text.split()))
FRAGMENTS = (
    '1. 2... 11-15 22-18 15x22 10x26 10x17 17x26 c3-d4 33-28 ( ) { } [ ] " ! $1 $9 * 1-0 % so '
    '[Event"a"] [FEN"?:W14,15,22,23,32:B4,10"] /FEN"B:W14,15,22,23:BK10"/ 10x10 \\'
)


def flat(record):
    rows, waiting = [], [record.root]
    while waiting:
        node = waiting.pop()
        notes = node.comment, node.intro, node.annotation, node.nags
        rows.append((node.move, node.position, notes, len(node.children)))
        waiting += node.children
    return rows


def random_game(seed, start, plies):
    chance, position, moves = random.Random(seed), start, []
    while len(moves) < plies and position.legal_moves():
        moves.append(chance.choice(position.legal_moves()))
        position = position.play(moves[-1])
    return Record.from_moves(start, moves)


def test_the_written_form():
    text = '[fen "W:W22,21:B1."] {Go} 1. 22x18 $1 $14 ({or} 21-17 1-6) 2. 1-5 {a} (1-6) 18-14 0-1'
    assert write_game(read_games(text)[0]) == (
        '[FEN "W:W21,22:B1"]\n[GameType "21"]\n[Result "0-1"]\n\n'
        "{Go} 1. 22-18! $14 ({or} 1. 21-17 1-6) 1-5 {a} (1... 1-6) 2. 18-14 *\n"
    )


@pytest.mark.parametrize(
    ("fen", "written"), [("B:W14,22:B10", "10x26"), ("B:W14,15,22,23:B10", "10x17x26")]
)
def test_a_jump_is_short_unless_that_is_ambiguous(fen, written):
    record = Record.from_moves(Position.from_fen(fen), ["10x17x26"])
    assert write_game(record).endswith(f"1. {written} *\n")


def test_what_cannot_be_written_is_refused():
    with pytest.raises(IllegalMoveError):
        Record.from_moves(Position.start(), ["22-18"])
    with pytest.raises(CheckersError, match="cannot name a tag"):
        write_game(Record(Position.start(), {"a b": "c"}))
    with pytest.raises(CheckersError, match="no starting position"):
        write_games(read_games('[GameType "40"] *'))


@pytest.mark.parametrize("fen", ["B:W21-32:B1-12", "W:W21-28,K30:B1-8,K10"])
@pytest.mark.parametrize("seed", range(5))
def test_pydraughts_reads_what_is_written(seed, fen):
    record = random_game(seed, Position.from_fen(fen), 80)
    first = record.root.children[0]
    first.comment, first.annotation = "a } brace", "!"
    record.root.children.append(random_game(seed + 1, record.start, 4).root.children[0])
    games = PDNReader(pdn_text=write_games([record, record])).games
    assert [game.variant for game in games] == ["english"] * 2
    assert Record.from_moves(record.start, games[1].moves).mainline() == record.mainline()


def test_a_very_long_game_needs_no_recursion():
    moves = ["1-5", "32-28", "5-1", "28-32"] * 5000
    [record] = read_games(write_game(Record.from_moves(Position.from_fen("B:WK32:BK1"), moves)))
    assert [str(move) for move in record.mainline()] == moves
    assert (
        repr(record) + repr(record.root.children)
        == "<Record at line 1: 20000 plies, *>[<Node 1-5>]"
    )


@seeded
@given(st.integers(0, 10**6), st.lists(prose, max_size=6), prose)
def test_trees_round_trip(seed, comments, event):
    chance = random.Random(seed)
    record = random_game(seed, Position.start(), seed % 60)
    record.tags = {"Event": event, "GameType": "21"}
    nodes = [record.root]
    while nodes[-1].children:
        nodes.append(nodes[-1].children[0])
    for comment in comments * 3:
        parent = chance.choice(nodes)
        parent.comment = comment
        move = chance.choice([*parent.position.legal_moves(), None])
        child = Node(move, parent.position.play(move) if move else Position.from_fen("W:WK9:BK4"))
        child.intro = comment if parent.children else ""
        child.annotation, child.nags = chance.choice(["", "!", "?!"]), chance.choice([(), (14, 7)])
        parent.children.append(child)
        nodes.append(child)
    for back in read_games(write_games([record, record]).encode()):
        assert (flat(back), back.errors, back.tags["Event"]) == (flat(record), [], event)


@seeded
@given(st.lists(st.sampled_from([*FRAGMENTS.split(), "\n", "\n\n"]), max_size=30).map(" ".join))
def test_any_jumble_is_read_and_its_legal_part_round_trips(text):
    for record in filter(None, [*read_games(text), read_move_list(text, Position.start())]):
        assert all(1 <= error.line <= text.count("\n") + 1 for error in record.errors)
        if record.start:
            [back] = read_games(write_game(record))
            assert (flat(back), back.errors) == (flat(record), [])
        else:
            assert record.errors


@seeded
@given(st.binary() | st.text())
def test_anything_at_all_gives_only_our_errors(data):
    try:
        records = read_games(data)
    except CheckersError as error:
        assert "binary" in str(error) or "UTF-16" in str(error)
    else:
        assert all(record.start or record.errors for record in records)


def test_tags_are_written_as_the_standard_has_them():
    tags = {
        "event": "C:\\club",
        "Event": "b",
        "Année": "c",
        "2nd": "d",
        "gametype": "21,W,8,8,A0,0",
    }
    assert write_game(Record(Position.start(), tags)) == (
        '[Event "C:\\club"]\n[Event_2 "b"]\n[Annee "c"]\n[Tag2nd "d"]\n[GameType "21"]\n\n*\n'
    )


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("23... 22-18 24. 1-5", "23... 22-18 24. 1-5"),
        ("23. … 22-18 24. 1-5", "23... 22-18 24. 1-5"),
        ("22-18 24. 1-5", "23... 22-18 24. 1-5"),
        ("(5) 22-18 1-5", "5. 22-18 1-5"),
        ("1847. 22-18 1-5", "1. 22-18 1-5"),
    ],
)
def test_a_game_keeps_the_numbers_that_it_came_with(given, written):
    [game] = read_games(f'[FEN "W:W22:B1"] {given} *')
    assert write_game(game).endswith(f"\n{written} *\n")


@pytest.mark.parametrize(
    ("tag", "ending", "tags"),
    [
        ('[Result "2-0"]', "*", {"Result": "1-0"}),
        ('[Result "0 - 0"]', "*", {"Result": "0-0"}),
        ("", "0-0", {"Result": "0-0"}),
        ('[Result "?"]', "*", {"Result": "*"}),
        ('[Result "adjourned"]', "*", {"Result": "*", "ResultNote": "adjourned"}),
        ('[result "on time"]', "0-1", {"Result": "0-1", "ResultNote": "on time"}),
        (
            '[ResultNote "a"] [Result "b"]',
            "*",
            {"Result": "*", "ResultNote": "a", "ResultNote_2": "b"},
        ),
    ],
)
def test_a_result_is_one_of_five_and_other_words_are_kept(tag, ending, tags):
    written = write_games(read_games(f"{tag} 1. 11-15 {ending}"))
    [record] = read_games(written)
    assert record.tags == {"GameType": "21"} | tags
    assert write_game(record) == written
