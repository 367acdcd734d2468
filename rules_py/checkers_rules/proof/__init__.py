"""Prove or refute a claim about a position, from the endgame tables or by exhaustive search.

>>> from checkers_rules import Position, Side
>>> prove_result(Position.from_fen("W:WK19,K23:B12,K28"), Side.BLACK)[:2]
('refuted', 'White wins in 61 plies')

For another kind of claim, give `search.Search` one of `aims`, or another like them.
"""

from .claims import DEPTH, MOST_DEPTH, NODES, Proof, prove_gain, prove_result

__all__ = ["DEPTH", "MOST_DEPTH", "NODES", "Proof", "prove_gain", "prove_result"]
