"""Writes the computed games of the site's library: the engine against itself, from each opening.

Neither level watches the clock, so the same engine always writes the same file.
"""

from pathlib import Path

from checkers_rules import Game, Position
from checkers_rules.engine import LEVELS, play_level
from checkers_rules.openings import LINES
from checkers_rules.pdn import Record, write_games

OUTPUT = Path(__file__).parents[2] / "docs/assets/games/computed.pdn"
PAIRINGS = ((3, 3), (3, 4), (4, 3), (3, 3))
"""The levels of Black and White, in each round."""
MOST_PLIES = 160


def played(opening: str, number: int) -> Record:
    """The game of a round. One that outlasts `MOST_PLIES` is left without a result."""
    levels, game = PAIRINGS[number - 1], Game.from_moves(Position.start(), LINES[opening].split())
    while not game.outcome and not game.claimable_draw() and len(game.moves) < MOST_PLIES:
        level, history = levels[len(game.moves) % 2], game.positions[:-1]
        *_, chosen = filter(None, play_level(game.position, level, history=history, seed=number))
        game.play(chosen.move)
    black, white = (f"Engine ({LEVELS[level - 1].name})" for level in levels)
    result = game.outcome.result if game.outcome else "1/2-1/2" if game.claimable_draw() else "*"
    tags = {"Event": "Computed game", "Round": str(number), "Black": black, "White": white}
    return Record.from_moves(game.start, game.moves, tags | {"Result": result})


if __name__ == "__main__":
    rounds = range(1, len(PAIRINGS) + 1)
    games = [played(opening, number) for number in rounds for opening in LINES]
    OUTPUT.write_text(write_games(games), encoding="utf-8")
