"""Themes, which dress a floor that has only ground and objects."""
