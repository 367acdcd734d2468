"""A game to play through, or to guess."""
