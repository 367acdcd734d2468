"""What the protocol remembers or skips for speed must agree with the plain way of asking."""

import json
import random
import subprocess

from checkers_rules import VARIANTS, Piece, Position, Side, protocol
from checkers_rules.protocol.packing import pack_line, pack_positions
from checkers_rules.protocol.positions import describe, describe_line, first_positions
from checkers_rules.teaching.refusals import refuse_hop
from sites import ROOT
from vectors import random_position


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
        told = describe(position)
        assert told["fen"] == position.fen()
        after = [position.play(move).fen() for move in position.legal_moves()]
        assert [move["fen"] for move in told["moves"]] == after
        for origin, (hops, _) in told["hops"].items():
            refusals = [refuse_hop(position, origin, target) for target in range(33)]
            assert hops == "".join(letters[each.slug] if each else "." for each in refusals)


def test_every_ending_within_two_plies_is_embedded():
    blocked_by_a_step = Position.from_fen("B:W14,K13:B1")
    for start in (blocked_by_a_step, *crowds()):
        replies = list(map(start.play, start.legal_moves()))
        seconds = [reply.play(move) for reply in replies for move in reply.legal_moves()]
        endings = [position for position in seconds if not position.legal_moves()]
        wanted = {start, start.with_turn(start.turn.opponent), *replies, *endings}
        assert set(first_positions(start)) == wanted


UNPACK = """
import { readFileSync } from "node:fs";
import { lookUp, unpackLine } from "./plugins/mkdocs_checkers/web/rules/known.js";
const [known, lines] = JSON.parse(readFileSync(0));
const positions = Object.keys(known.positions).map((fen) => lookUp(known, fen));
console.log(JSON.stringify([positions, lines.map((line) => unpackLine(...line))]));
"""


def test_the_page_unpacks_just_what_python_describes():
    chance, games = random.Random(3), []
    others = (random_position(seed, game) for game in VARIANTS for seed in range(15))
    for start in (*crowds(), *others):
        position, moves = start, []
        while len(moves) < 12 and position.legal_moves():
            moves.append(chance.choice(position.legal_moves()))
            position = position.play(moves[-1])
        games.append((start, moves, position))
    positions = dict.fromkeys(each for start, _, end in games for each in (start, end))
    lines = [(start.key(), pack_line(start, moves)) for start, moves, _ in games]
    unpacked = subprocess.check_output(
        ["node", "--input-type=module", "-e", UNPACK],
        input=json.dumps([pack_positions(positions), lines]).encode(),
        cwd=ROOT,
    )
    described = [describe_line(start, moves) for start, moves, _ in games]
    wanted = [list(map(describe, positions)), described]
    assert json.loads(unpacked) == json.loads(json.dumps(wanted))
