"""A position with a goal."""
