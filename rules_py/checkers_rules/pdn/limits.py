"""Limits well above real use. Below them, reading takes time in proportion to length."""

DEEPEST_VARIATION = 100
"""How far variations nest. It also bounds the reader's only recursion."""

MOST_CANDIDATES = 64
"""How many positions are followed at once while ambiguous jumps wait to be settled."""
