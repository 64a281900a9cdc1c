"""The proof that an adventure can be finished.

The map and the scripts become rules of the form "with all of these, that can be had". The set of what can
be had then grows from the start. Any roll may come up and every fight is won, but nothing is owed to
forcing, lock picks or spells.
"""
