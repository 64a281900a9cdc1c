"""Asks a scene's question, or shows a shop's wares."""

from dataclasses import replace

from game.app.descriptions.options import option_words
from game.app.descriptions.words import percent, sentence, series
from game.content.field_types import money_words
from game.engine.actions import Option
from game.terminal.context import Entries, Errand, PlayContext, entry_for
from game.terminal.descriptions.sheets import health
from game.terminal.questions.house_rule_prompts import is_shop, particulars, shop_entries
from game.terminal.questions.journal import journal
from game.terminal.questions.runes import decipher


def choose(table: PlayContext) -> Errand:
    question = table.question
    if question.runes:
        return decipher(table, question.runes)
    shop = is_shop(table)
    choices: dict[object, list[Option]] = {}
    for option in question.options:
        choices.setdefault((option.action.verb, option.action.what), []).append(option)
    scene = sentence(question.title) if question.kind == "scene" else "", question.text
    lines = [] if scene == table.scene_told and question.kind == "scene" else list(scene)
    table.scene_told = scene
    lines += particulars(table)
    shown = (*question.options, *(option for option, _ in question.barred))
    if not shop and any(option.cost.silver for option in shown):
        purses = (f"{hero.name} {money_words(hero.silver)}" for hero in table.view.heroes if hero.pos)
        lines.append(f"Money: {series(purses)}.")
    for option, why in {option.action.what: (option, why) for option, why in question.barred}.values():
        if (option.action.verb, option.action.what) not in choices:
            lines.append(f"Not open to you: {sentence(option.label)} {why}")
    table.terminal.gap()
    table.terminal.say(*lines)
    entries = (
        shop_entries(table)
        if shop
        else [entry for ways in choices.values() for entry in _choice(table, ways)]
    )
    asked = f"{table.hero(question.hero).name}, what" if len(table.view.heroes) > 1 else "What"
    return table.menus.insist(f"{asked} do you do?", [*entries, *journal(table)])


def _choice(table: PlayContext, ways: list[Option]) -> Entries:
    """Returns the entries for one choice. If several heroes could make it, it opens a list of them."""
    if len(ways) == 1 or len({way.label for way in ways}) > 1:
        return [entry_for(way, notes=_doer(table, way)) for way in ways]
    best = max(ways, key=lambda way: way.odds or 0)
    label = option_words(
        replace(best, odds=None), notes=[f"at best {percent(best.odds)}" if best.odds else ""]
    )
    each = (
        entry_for(way, health(table.hero(way.action.hero)).removesuffix("."), _helper(table, way))
        for way in ways
    )
    return table.menus.submenu(label, each, f"{sentence(best.label)} Who?")


def _doer(table: PlayContext, option: Option) -> list[str]:
    hero = table.hero(option.action.hero)
    return [] if hero.id == table.question.hero or hero.name in option.label else [f"by {hero.name}"]


def _helper(table: PlayContext, option: Option) -> list[str]:
    helper = option.action.target
    return [f"with {table.hero(helper).name}"] if helper and helper != option.action.hero else []
