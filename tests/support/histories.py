"""What readers have kept: under an earlier release, or over years of play and practice."""

import json
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from checkers_rules import Position

FIRST_DAY_MS, THREE_YEARS_MS = 1_672_531_200_000, 94_608_000_000
PLIES = 50


def released(commit):
    """The `storage` and `export` of a browser that had used the release made at `commit`."""
    return json.loads((Path(__file__).parent / f"released/{commit}.json").read_text())


def _times(count):
    for number in range(count):
        at = FIRST_DAY_MS + number * THREE_YEARS_MS // count
        yield at, datetime.fromtimestamp(at / 1000, UTC)


def _game(at, day):
    position, moves, lots = Position.start(), [], Random(at)
    while len(moves) < PLIES and (legal := position.legal_moves()):
        moves.append(str(move := lots.choice(legal)))
        position = position.play(move)
    ending = {"ending": {"reason": "resignation", "side": "black"}} if legal else {}
    setting = {"fen": Position.start().fen(), "human": "black", "level": 2, "coach": False}
    tags = {"Date": f"{day:%Y.%m.%d}"}
    return setting | ending | {"moves": moves, "tags": tags, "result": "0-1", "at": at}


def long_history(games=1000, attempts=5000, studies=0):
    shelf = {f"{Position.start().fen()}:{at}": _game(at, day) for at, day in _times(games)}
    tried = {}
    for number, (at, day) in enumerate(_times(attempts)):
        item, when = f"{number % 2000:012x}", {"at": at, "day": f"{day:%Y-%m-%d}"}
        tried[f"{item}:{at}"] = {"item": item, "grade": "clean", "solved": True} | when
    notes = {at: {"pdn": f"{{{at}}} *", "title": "", "date": at} for at, _ in _times(studies)}
    return json.dumps({"version": 3, "shelf": shelf, "attempts": tried, "studies": notes}).encode()
