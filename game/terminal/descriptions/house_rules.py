"""Names the house rules that are in force, as a game begins."""

from game.app.descriptions.words import series
from game.app.menus.house_rules import rule_names
from game.content.catalogue import Content


def announcement(content: Content) -> str:
    return f"House rules: {series(rule_names(content, content.house))}." if content.house else ""
