"""What a house rule's question needs besides its words: a duel's standing, a roll's dice, a shop's wares."""

from collections.abc import Iterator

from game.app.descriptions.options import option_words
from game.app.descriptions.words import out_of, sentence
from game.app.roster.descriptions import gear_summary
from game.terminal.context import Entries, PlayContext
from game.terminal.descriptions.creatures_and_gear import health
from game.terminal.descriptions.narration import throw_words
from game.terminal.numbered_choices import answer

FEW_WARES = 3


def particulars(ctx: PlayContext) -> Iterator[str]:
    question = ctx.question
    yield from map(throw_words, question.throws)
    if bout := question.bout:
        hero = ctx.hero(question.hero)
        foes = [figure for figure in ctx.view.figures if figure.id == bout.foe]
        yield " ".join((health(hero), *(sentence(f"{f.name}: STAMINA {out_of(f.stamina)}") for f in foes)))
        yield f"Your parry adds {bout.parry} to this roll." if bout.parry else ""
        yield f"Your foe's parry adds {bout.foes_parry} to their next roll." if bout.foes_parry else ""


def is_shop(ctx: PlayContext) -> bool:
    return bool(ctx.question.topic) and any(option.cost.silver for option in ctx.question.options)


def shop_entries(ctx: PlayContext) -> Entries:
    """Returns the way out and then the wares, since each hero calls in turn and the stock is long."""
    content = ctx.game.content
    wares: Entries = [
        answer(f"{sentence(option_words(o))} {gear_summary(content, o.ware) if o.ware else ''}", (o.action,))
        for o in ctx.options("choose")
    ]
    return [*ctx.entries("leave"), *ctx.menus.folded("Buy something", wares, FEW_WARES)]
