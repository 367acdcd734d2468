"""Why a move is refused in each game, against a plain second reading of the rules."""

import pytest

from checkers_rules import VARIANTS, Position, Side, protocol
from checkers_rules.protocol.positions import describe
from checkers_rules.teaching.refusals import OF_OTHER_GAMES, refuse_hop, refuse_touches
from vectors import random_position

RULES = {  # whether men jump backward, whether kings fly, and which capture must be made
    "american": (False, False, ""),
    "pool": (True, True, ""),
    "russian": (True, True, ""),
    "brazilian": (True, True, "most-pieces"),
    "international": (True, True, "most-pieces"),
    "italian": (False, False, "most-pieces with-king most-kings kings-soonest"),
    "spanish": (False, True, "most-pieces most-kings"),
}
WAYS = 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j


class Reading:
    """A position on the plane, where a place is its column and its imaginary row."""

    def __init__(self, position):
        self.game, grid = position.variant.name, position.variant.grid
        self.back, self.fly, priorities = RULES[self.game]
        self.priorities = priorities.split()
        self.place = {n: complex(*grid.coordinates(n)[::-1]) for n in grid.squares}
        self.number = {place: n for n, place in self.place.items()}
        pieces = {self.place[n]: piece for n, piece in position.pieces().items()}
        self.own = {at for at, piece in pieces.items() if piece.side is position.turn}
        self.other = pieces.keys() - self.own
        self.kings = {at for at, piece in pieces.items() if piece.king}
        self.ahead, self.far = (1, grid.size - 1) if position.turn is Side.BLACK else (-1, 0)
        self.captures = [each for at in self.own for each in self.chains((at,), ()) if each[1]]
        best = max(map(self.rank, self.captures), default=None)
        self.legal = [each for each in self.captures if self.rank(each) == best]
        self.legal = self.legal or [
            ((at, to), ())
            for at in self.own
            for way in WAYS
            if at in self.kings or way.imag == self.ahead
            for to in self.free((at,), at, way)
        ]

    def is_king(self, path):
        passed = self.game == "russian" and any(at.imag == self.far for at in path)
        return path[0] in self.kings or passed

    def holds(self, path, at):
        return at != path[0] and (at in self.own or at in self.other)

    def free(self, path, at, way):
        while (at := at + way) in self.number and not self.holds(path, at):
            yield at
            if not (self.fly and self.is_king(path)):
                return

    def chains(self, path, taken):
        king, found = self.is_king(path), []
        for way in (way for way in WAYS if king or self.back or way.imag == self.ahead):
            run = list(self.free(path, path[-1], way)) if king and self.fly else []
            victim = [path[-1], *run][-1] + way
            spared = self.game == "italian" and not king and victim in self.kings
            if victim in self.other and victim not in taken and not spared:
                landings = self.free(path, victim, way)
                chains = [c for to in landings for c in self.chains((*path, to), (*taken, victim))]
                found += [each for each in chains if len(each[1]) > len(taken) + 1] or chains
        return found or [(path, taken)]

    def rank(self, capture):
        path, taken = capture
        kings = [at in self.kings for at in taken]
        by = {"most-pieces": len(taken), "with-king": path[0] in self.kings}
        by |= {"most-kings": sum(kings), "kings-soonest": kings}
        return [by[name] for name in self.priorities]

    def lost_by(self, captures):
        """The first priority by which the best of these falls short."""
        ranks = max(map(self.rank, captures)), self.rank(self.legal[0])
        return next((n for n, a, b in zip(self.priorities, *ranks, strict=True) if a != b), None)

    def truths(self, path, taken, to):
        """Each reason that a coach could rightly give."""
        king, way = self.is_king(path), to - path[-1]
        far, flies = int(abs(way.imag)), king and self.fly
        straight = far and far == abs(way.real)
        passed = [path[-1] + way / far * n for n in range(1, far)] if straight else []
        over = [at for at in passed if self.holds(path, at)]
        reachable = straight and (flies or far == 1 or (far == 2 and over))
        backward = not king and way.imag * self.ahead < 0
        jump = reachable and len(over) == 1 and over[0] in self.other
        begun = [each for each in self.captures if each[0][: len(path)] == path and each[1]]
        alike = [each for each in begun if jump and each[1][len(taken)] == over[0]]
        meant = [each for each in begun if to in each[0][len(path) :]]
        direct = [each for each in meant if each[0][len(path)] == to]
        true = {
            "occupied": self.holds(path, to),
            "backward": backward and not self.back,
            "step-forward": backward and self.back and far == 1,
            "one-step": not king and not reachable,
            "not-diagonal": king and not self.fly and not straight,
            "off-diagonal": flies and not straight,
            "flying": king and not self.fly and straight and not reachable,
            "must-capture": self.captures and not taken and reachable and not over,
            "unfinished": taken,
            "landing-taken": jump and self.holds(path, to),
            "own-piece": self.own & set(over),
            "man-takes-king": self.game == "italian"
            and jump
            and not king
            and over[0] in self.kings,
            "two-in-a-row": flies and len(over) > 1 and over[1] == over[0] + way / far,
            "one-at-a-time": flies and len(over) > 1,
            "jumped-twice": jump and over[0] in taken,
            "taken-blocks": set(taken) & {*over, to},
            "still-a-man": taken and not king and path[-1].imag == self.far,
            "jump-again": flies and not direct and any(len(c[1]) > len(taken) + 1 for c in alike),
        }
        lost = {self.lost_by(each) for each in (direct or meant, alike) if each}
        return {name for name, holds in true.items() if holds} | lost - {None}


@pytest.mark.parametrize("game", VARIANTS)
def test_just_the_illegal_hops_are_refused_and_each_reason_is_true(game):
    names = {letter: reason["name"] for letter, reason in protocol.reasons().items()}
    given = set()
    for seed in range(120):
        position = random_position(seed, game)
        plain, hops = Reading(position), describe(position)["hops"]
        begun = {((at,), ()) for at in plain.own if plain.legal}
        if game != "american":
            begun |= {(p[: n + 1], t[:n]) for p, t in plain.legal for n in range(1, len(t))}
        assert len(hops) == len(begun)
        for path, taken in begun:
            numbers = [plain.number[at] for at in path]
            letters, _ = hops[",".join(map(str, numbers)) if taken else numbers[0]]
            onward = {route[len(path)] for route, _ in plain.legal if route[: len(path)] == path}
            for number, to in plain.place.items():
                reason = names.get(letters[number])
                where = position.key(), numbers, number, reason
                assert (reason is None) == (to in onward), where
                if reason and to != path[-1]:
                    assert reason in plain.truths(path, taken, to), where
                    given.add(reason)
    assert len(given) >= 8
    assert bool(given & {each.slug for each in OF_OTHER_GAMES}) == (game != "american")


@pytest.mark.parametrize(
    ("game", "fen", "hops", "reason"),
    [
        ("international", "W:W28,35:B14,23,30", "35 24", "most-pieces"),
        ("international", "W:W28:B1", "28 33", "step-forward"),
        ("international", "W:W28:B33", "28 22", "must-capture"),
        ("international", "W:WK46:B1", "46 47", "off-diagonal"),
        ("international", "W:WK46:B28,32", "46 23", "two-in-a-row"),
        ("international", "W:WK46:B19,32", "46 14", "one-at-a-time"),
        ("brazilian", "W:Wb6:Bc7,e7", "b6 d8 g5", "still-a-man"),
        ("russian", "W:WKa1:Bc3,f4", "a1 d4", "jump-again"),
        ("russian", "W:WKa1:Bc3,f4", "a1 e5 b2", "jumped-twice"),
        ("italian", "W:W22:BK18", "22 13", "man-takes-king"),
        ("italian", "W:W22,K24:B18,20", "22 13", "with-king"),
        ("italian", "W:WK22:B18,K19", "22 13", "most-kings"),
        ("italian", "W:WK22:B18,K19,K10,12", "22 13", "kings-soonest"),
        ("spanish", "W:W11:B14,K15", "11 18", "most-kings"),
        ("spanish", "W:W11:B7", "11 4", "backward"),
    ],
)
def test_each_game_gives_its_own_rule(game, fen, hops, reason):
    position = Position.from_fen(fen, game)
    squares = map(position.variant.grid.named.get, hops.split())
    assert refuse_hop(position, *squares).slug == reason


def test_a_piece_that_could_take_fewer_is_told_so_when_it_is_touched():
    touches = refuse_touches(Position.from_fen("W:W28,35,50:B14,23,30", "international"))
    assert (touches[35].slug, touches[50].slug, touches[28]) == (
        "most-pieces",
        "must-capture",
        None,
    )
