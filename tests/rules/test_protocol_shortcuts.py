"""What the protocol remembers or skips for speed must agree with the plain way of asking."""

import random

from checkers_rules import Piece, Position, Side, explain, protocol


def crowds():
    chance = random.Random(2)
    for _ in range(150):
        squares = chance.sample(range(1, 33), chance.choice([2, 3, 5, 12, 24]))
        pieces = {
            square: Piece(list(Side)[number % 2], chance.random() < 0.4 or not 4 < square < 29)
            for number, square in enumerate(squares)
        }
        yield Position.from_pieces(pieces, chance.choice(list(Side)))


def test_descriptions_agree_with_the_position_and_its_refusals():
    letters = {reason["name"]: letter for letter, reason in protocol.reasons().items()}
    for position in crowds():
        told = protocol.describe(position)
        assert told["fen"] == position.fen()
        after = [position.play(move).fen() for move in position.legal_moves()]
        assert [move["fen"] for move in told["moves"]] == after
        for origin, (hops, _) in told["hops"].items():
            refusals = [explain.refuse_hop(position, origin, target) for target in range(33)]
            assert hops == "".join(letters[each.slug] if each else "." for each in refusals)


def test_every_ending_within_two_plies_is_embedded():
    blocked_by_a_step = Position.from_fen("B:W14,K13:B1")
    for start in (blocked_by_a_step, *crowds()):
        replies = list(map(start.play, start.legal_moves()))
        seconds = [reply.play(move) for reply in replies for move in reply.legal_moves()]
        endings = [position for position in seconds if not position.legal_moves()]
        wanted = {start, start.with_turn(start.turn.opponent), *replies, *endings}
        assert set(protocol.opening_plies(start)) == {position.fen() for position in wanted}
