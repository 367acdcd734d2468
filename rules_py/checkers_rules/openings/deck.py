"""The three-move openings that tournaments play: `BALLOTS` without the 18 that are barred."""

from .ballots import BALLOTS

# Each is in the order of moves by which `BALLOTS` reaches its position.
_BARRED = """
9-13,21-17,10-14 9-13,22-18,13-17 9-13,23-18,10-14 9-13,24-19,10-15 9-13,24-20,12-16
9-14,22-17,10-15 9-14,22-18,12-16 9-14,23-19,10-15 9-14,24-19,10-15 10-14,24-19,11-15
10-15,21-17,9-14 10-15,24-20,11-16 11-15,21-17,10-14 11-16,21-17,10-14 11-16,22-18,10-15
11-16,24-19,10-15 12-16,23-18,9-14 12-16,23-19,16x23
"""

DECK = tuple(ballot for ballot in BALLOTS if ",".join(ballot) not in _BARRED.split())
