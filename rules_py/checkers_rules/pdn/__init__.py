"""Portable Draughts Notation (PDN 3.0), read as people save it.

>>> [game] = read_games("1. 11-15 {The usual start.} 23-19 (22-18 15x22) *")
>>> [str(move) for move in game.mainline()]
['11-15', '23-19']
>>> print(read_games("1. 11-15 23-20")[0].errors[0].move)
23-20
"""

from .reader import read_games, read_move_list
from .record import Node, PdnError, Record
from .writer import write_game, write_games

__all__ = [
    "Node",
    "PdnError",
    "Record",
    "read_games",
    "read_move_list",
    "write_game",
    "write_games",
]
