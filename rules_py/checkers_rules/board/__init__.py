"""The board as raw integers, for speed. Nothing here checks its input; `Position` does that."""
