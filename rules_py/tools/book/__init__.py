"""Compute the opening book: `make book`."""
