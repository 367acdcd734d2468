"""Archives of games, indexed into the files that a library's page fetches."""
