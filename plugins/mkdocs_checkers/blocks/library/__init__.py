"""Archives of games, indexed into the files that a page fetches."""
