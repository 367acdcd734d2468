"""Audit and mine the puzzle sets in docs/assets."""
