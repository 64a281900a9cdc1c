"""The menus of a company: founding one, its town, and each place in that town."""
