"""The sensible bot's choice in a round: one value, in STAMINA, for each pair of a cell and an order."""
