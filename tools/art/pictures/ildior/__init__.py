"""The paintings of Fortress Ildior."""
