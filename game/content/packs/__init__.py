"""From a pack's files to its entries: find, parse, merge, then shape each to its model."""
