"""From a page's text to its blocks, their proofs and their HTML."""
