"""A folder for each block, and beside them what all blocks share. `block.py` is the way in."""
