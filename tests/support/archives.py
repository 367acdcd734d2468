"""Seeded archives that look like a club's: shared openings, some fifty plies, and real tags."""

import random

from checkers_rules import Position
from checkers_rules.openings import LINES
from checkers_rules.pdn import Record, write_games

SYLLABLES = "al ber cas dun el fer gor hal ing jor kel lam mor nor ös per qui ros sté tor"
PLIES = (40, 64)


def club_archive(count, seed=1):
    chance = random.Random(seed)

    def name():
        return "".join(chance.choices(SYLLABLES.split(), k=3)).capitalize()

    players = [f"{name()}, {name()[0]}." for _ in range(count // 12 + 2)]
    towns = [name() for _ in range(count // 200 + 1)]
    openings = [line.split() for line in LINES.values()]

    def game(number):
        position, moves, book = Position.start(), [], chance.choice(openings)
        for ply in range(chance.randint(*PLIES)):
            if not (legal := position.legal_moves()):
                break
            # Early on, players keep to a few known moves.
            move = book[ply] if ply < len(book) else chance.choice(legal[: 2 if ply < 12 else None])
            moves.append(move)
            position = position.play(move)
        result = chance.choice(["1-0", "0-1", "1/2-1/2", "1/2-1/2"])
        if not position.legal_moves():
            result = "1-0" if len(moves) % 2 else "0-1"
        town, year = chance.choice(towns), 1900 + number * 120 // count
        black, white = chance.sample(players, 2)
        tags = {"Event": f"{town} Open {year}", "Site": town, "Date": f"{year}.??.??"}
        tags |= {"Round": str(number % 9 + 1), "Black": black, "White": white, "Result": result}
        return Record.from_moves(Position.start(), moves, tags)

    return "\n".join(write_games([game(number)]) for number in range(count))
