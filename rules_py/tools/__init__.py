"""What generates the committed data, each by the `make` target of its name. None of it ships."""
