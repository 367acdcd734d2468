"""Writes the computed games of the site's library: the engine against itself, from each opening.

Neither level watches the clock, so the same engine always writes the same file.
"""

from pathlib import Path

from checkers_rules import Game, Move, Position
from checkers_rules.engine import LEVELS, play_level
from checkers_rules.openings import LINES
from checkers_rules.pdn import Record, write_games

OUTPUT = Path(__file__).parents[2] / "docs/assets/games/computed.pdn"
PAIRINGS = ((3, 3), (3, 4), (4, 3), (3, 3))
"""The levels of Black and White, in each round."""
MOST_PLIES = 160


def played(opening: str, number: int) -> Record:
    """The game of a round. One that outlasts `MOST_PLIES` is left without a result."""
    levels, game = PAIRINGS[number - 1], Game()
    moves: list[Move] = []
    history: list[Position] = []
    book = LINES[opening].split()
    while not game.outcome and not game.claimable_draw() and len(moves) < MOST_PLIES:
        position, ply = game.position, len(moves)
        if ply < len(book):
            moves.append(position.parse_move(book[ply]))
        else:
            views = play_level(position, levels[ply % 2], history=history, seed=number)
            moves.append([view.move for view in views if view][-1])
        history.append(position)
        game.play(moves[-1])
    black, white = (f"Engine ({LEVELS[level - 1].name})" for level in levels)
    result = game.outcome.result if game.outcome else "1/2-1/2" if game.claimable_draw() else "*"
    tags = {"Event": "Computed game", "Round": str(number), "Black": black, "White": white}
    return Record.from_moves(Position.start(), moves, tags | {"Result": result})


def main() -> None:
    rounds = range(1, len(PAIRINGS) + 1)
    games = [played(opening, number) for number in rounds for opening in LINES]
    OUTPUT.write_text(write_games(games), encoding="utf-8")


if __name__ == "__main__":
    main()
