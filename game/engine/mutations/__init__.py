"""Changes that several systems make."""
