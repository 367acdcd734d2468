"""Audit and mine docs/assets/puzzles.tsv."""
