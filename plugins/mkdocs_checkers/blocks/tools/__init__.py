"""The site's tools, such as the game against the engine."""
