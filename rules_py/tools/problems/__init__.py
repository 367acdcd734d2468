"""Mine problems for the problem book in docs/assets."""
