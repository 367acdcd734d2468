"""Limits well above real use. Below them, reading takes time in proportion to length."""

MOST_BYTES = 32 * 1024 * 1024
"""The size of an input, in characters if it is text already: some 50,000 games."""

DEEPEST_VARIATION = 100
"""How far variations nest. It also bounds the reader's only recursion."""

MOST_READINGS = 64
"""How many positions are followed at once while ambiguous jumps wait to be settled."""
