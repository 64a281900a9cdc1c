"""Asks a scene's question, or shows a shop's wares."""

from collections.abc import Iterator
from dataclasses import replace

from game.app.descriptions.options import option_words
from game.app.descriptions.text_formatting import out_of, percent, sentence, series
from game.app.roster.descriptions import gear_summary
from game.content.answer_matching import LONGEST_ANSWER
from game.content.field_types import money_words
from game.engine.actions import Option
from game.terminal.context import Entries, Errand, PlayContext, entry_for
from game.terminal.descriptions.creatures_and_gear import health
from game.terminal.descriptions.narration import throw_words
from game.terminal.numbered_choices import NumberedChoice, answer
from game.terminal.questions import shops_and_companions, wishes
from game.terminal.questions.journal import journal
from game.terminal.questions.runes import decipher

FEW_WARES = 3


def choose(ctx: PlayContext) -> Errand:
    question = ctx.question
    if question.runes:
        return decipher(ctx, question.runes)
    if question.shop:
        return shops_and_companions.shop(ctx)
    if question.wishes:
        return wishes.choose(ctx)
    shop = _is_shop(ctx)
    choices: dict[object, list[Option]] = {}
    for option in question.options:
        choices.setdefault((option.action.verb, option.action.what, option.action.text), []).append(option)
    scene = sentence(question.title) if question.kind == "scene" else "", question.text
    lines = [] if scene == ctx.scene_told and question.kind == "scene" else list(scene)
    ctx.scene_told = scene
    lines += _particulars(ctx)
    shown = (*question.options, *(option for option, _ in question.barred))
    if not shop and any(option.cost.silver for option in shown):
        purses = [f"the party's purse {money_words(ctx.view.purse)}"] if ctx.view.purse else []
        purses += [f"{hero.name} {money_words(hero.silver)}" for hero in ctx.view.heroes if hero.pos]
        lines.append(f"Money: {series(purses)}.")
    for option, why in {option.action.what: (option, why) for option, why in question.barred}.values():
        if (option.action.verb, option.action.what, "") not in choices:
            lines.append(f"Not open to you: {sentence(option.label)} {why}")
    ctx.terminal.gap()
    ctx.terminal.say(*lines)
    entries = (
        _shop_entries(ctx) if shop else [entry for ways in choices.values() for entry in _choice(ctx, ways)]
    )
    asked = f"{ctx.hero(question.hero).name}, what" if len(ctx.view.heroes) > 1 else "What"
    return ctx.menus.insist(f"{asked} do you do?", [*entries, *journal(ctx)])


def _choice(ctx: PlayContext, ways: list[Option]) -> Entries:
    """Returns the entries for one choice. If several heroes could make it, it opens a list of them."""
    if len(ways) == 1 or len({way.label for way in ways}) > 1:
        return [_entry(ctx, way, "", _doer(ctx, way)) for way in ways]
    best = max(ways, key=lambda way: way.odds or 0)
    label = option_words(
        replace(best, odds=None), notes=[f"at best {percent(best.odds)}" if best.odds else ""]
    )
    each = (
        _entry(ctx, way, health(ctx.hero(way.action.hero)).removesuffix("."), _helper(ctx, way))
        for way in ways
    )
    return ctx.menus.submenu(label, each, f"{sentence(best.label)} Who?")


def _entry(ctx: PlayContext, option: Option, label: str, notes: list[str]) -> NumberedChoice[Errand]:
    """Returns an option's entry. One that takes words asks for them, and any words will do, even "quit"."""
    entry = entry_for(option, label, notes)

    def ask() -> Errand | None:
        words = ctx.terminal.ask("Your words, or Enter to go back: ")[:LONGEST_ANSWER]
        return (option.saying(words),) if words else None

    return NumberedChoice(entry.label, ask) if option.takes == "text" else entry


def _doer(ctx: PlayContext, option: Option) -> list[str]:
    hero = ctx.hero(option.action.hero)
    return [] if hero.id == ctx.question.hero or hero.name in option.label else [f"by {hero.name}"]


def _helper(ctx: PlayContext, option: Option) -> list[str]:
    helper = option.action.target
    return [f"with {ctx.hero(helper).name}"] if helper and helper != option.action.hero else []


def _particulars(ctx: PlayContext) -> Iterator[str]:
    question = ctx.question
    yield from map(throw_words, question.throws)
    if bout := question.bout:
        hero = ctx.hero(question.hero)
        foes = [figure for figure in ctx.view.figures if figure.id == bout.foe]
        yield " ".join((health(hero), *(sentence(f"{f.name}: STAMINA {out_of(f.stamina)}") for f in foes)))
        yield f"Your parry adds {bout.parry} to this roll." if bout.parry else ""
        yield f"Your foe's parry adds {bout.foes_parry} to their next roll." if bout.foes_parry else ""


def _is_shop(ctx: PlayContext) -> bool:
    return bool(ctx.question.topic) and any(option.cost.silver for option in ctx.question.options)


def _shop_entries(ctx: PlayContext) -> Entries:
    """Returns the way out and then the wares, since each hero calls in turn and the stock is long."""
    content = ctx.game.content
    wares: Entries = [
        answer(f"{sentence(option_words(o))} {gear_summary(content, o.ware) if o.ware else ''}", (o.action,))
        for o in ctx.options("choose")
    ]
    return [*ctx.entries("leave"), *ctx.menus.folded("Buy something", wares, FEW_WARES)]
