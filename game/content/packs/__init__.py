"""From a pack's files to its entries: find, parse, merge, then validate."""
