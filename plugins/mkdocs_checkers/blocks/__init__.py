"""One folder for each kind of block."""
