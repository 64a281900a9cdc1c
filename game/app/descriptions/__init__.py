"""The wording of options, rolls, heroes and rules, which the window and the terminal share."""
