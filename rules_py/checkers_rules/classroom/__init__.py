"""How a class did, from what its pupils hand in. Both `checkers results` and the page ask here.

Only a teacher's browser fetches this package, which is not in the archive of the rules.
"""
