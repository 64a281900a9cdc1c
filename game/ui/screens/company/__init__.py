"""Draws a company's town, the places in it, and the campaign's ending."""
