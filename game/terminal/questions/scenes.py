"""Asks a scene's question, or shows a shop's wares."""

from dataclasses import replace

from game.app.descriptions.options import option_words
from game.app.descriptions.words import percent, sentence, series
from game.content.field_types import money_words
from game.engine.actions import Option
from game.terminal.context import Entries, Errand, PlayContext, entry_for
from game.terminal.descriptions.creatures_and_gear import health
from game.terminal.questions.house_rule_prompts import is_shop, particulars, shop_entries
from game.terminal.questions.journal import journal
from game.terminal.questions.runes import decipher


def choose(ctx: PlayContext) -> Errand:
    question = ctx.question
    if question.runes:
        return decipher(ctx, question.runes)
    shop = is_shop(ctx)
    choices: dict[object, list[Option]] = {}
    for option in question.options:
        choices.setdefault((option.action.verb, option.action.what), []).append(option)
    scene = sentence(question.title) if question.kind == "scene" else "", question.text
    lines = [] if scene == ctx.scene_told and question.kind == "scene" else list(scene)
    ctx.scene_told = scene
    lines += particulars(ctx)
    shown = (*question.options, *(option for option, _ in question.barred))
    if not shop and any(option.cost.silver for option in shown):
        purses = (f"{hero.name} {money_words(hero.silver)}" for hero in ctx.view.heroes if hero.pos)
        lines.append(f"Money: {series(purses)}.")
    for option, why in {option.action.what: (option, why) for option, why in question.barred}.values():
        if (option.action.verb, option.action.what) not in choices:
            lines.append(f"Not open to you: {sentence(option.label)} {why}")
    ctx.terminal.gap()
    ctx.terminal.say(*lines)
    entries = (
        shop_entries(ctx) if shop else [entry for ways in choices.values() for entry in _choice(ctx, ways)]
    )
    asked = f"{ctx.hero(question.hero).name}, what" if len(ctx.view.heroes) > 1 else "What"
    return ctx.menus.insist(f"{asked} do you do?", [*entries, *journal(ctx)])


def _choice(ctx: PlayContext, ways: list[Option]) -> Entries:
    """Returns the entries for one choice. If several heroes could make it, it opens a list of them."""
    if len(ways) == 1 or len({way.label for way in ways}) > 1:
        return [entry_for(way, notes=_doer(ctx, way)) for way in ways]
    best = max(ways, key=lambda way: way.odds or 0)
    label = option_words(
        replace(best, odds=None), notes=[f"at best {percent(best.odds)}" if best.odds else ""]
    )
    each = (
        entry_for(way, health(ctx.hero(way.action.hero)).removesuffix("."), _helper(ctx, way)) for way in ways
    )
    return ctx.menus.submenu(label, each, f"{sentence(best.label)} Who?")


def _doer(ctx: PlayContext, option: Option) -> list[str]:
    hero = ctx.hero(option.action.hero)
    return [] if hero.id == ctx.question.hero or hero.name in option.label else [f"by {hero.name}"]


def _helper(ctx: PlayContext, option: Option) -> list[str]:
    helper = option.action.target
    return [f"with {ctx.hero(helper).name}"] if helper and helper != option.action.hero else []
