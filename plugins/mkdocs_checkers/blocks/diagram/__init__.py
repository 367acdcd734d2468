"""A position on a board."""
