"""A set of many exercises."""
