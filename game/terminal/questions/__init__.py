"""The menus for each kind of question."""
