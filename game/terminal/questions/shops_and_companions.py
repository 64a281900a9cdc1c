"""The menus of a dungeon's shop, and of the party's companions."""

from game.app.descriptions.options import option_words
from game.app.descriptions.shops_and_companions import (
    BUYING,
    companion_line,
    companion_options,
    spending_money,
    stock_note,
    traders,
    trades,
)
from game.app.descriptions.text_formatting import sentence
from game.app.roster.descriptions import gear_summary
from game.content.field_types import money_words
from game.engine.actions import Option
from game.terminal.context import Entries, Errand, PlayContext, entry_for
from game.terminal.numbered_choices import NumberedChoice, answer
from game.terminal.questions.journal import journal


def shop(ctx: PlayContext) -> Errand:
    question = ctx.question
    scene = sentence(question.title), question.text
    ctx.terminal.gap()
    ctx.terminal.say(*(() if scene == ctx.scene_told else scene))
    ctx.scene_told = scene
    heroes, entries = traders(question), ctx.entries("leave")
    for hero in map(ctx.hero, heroes):
        whose = f", for {hero.name}" if len(heroes) > 1 else ""
        means = f"{hero.name} has {money_words(spending_money(ctx.view, question, hero.id))} to spend."
        for label, verbs in (("Buy", BUYING), ("Sell", ("sell",))):
            listed = (_trade(ctx, option, why) for option, why in trades(question, hero.id, *verbs))
            entries += ctx.menus.submenu(f"{label}{whose}", listed, means)
    return ctx.menus.insist("What do you do?", [*entries, *ctx.entries("pass"), *journal(ctx)])


def _trade(ctx: PlayContext, option: Option, why: str) -> NumberedChoice[Errand]:
    """Returns a trade's entry. A barred one keeps its number, and says why."""
    assert option.deal
    buying = option.action.verb in BUYING
    words = sentence(option_words(option, notes=[stock_note(option).lower()] if buying else []))
    if why:
        return ctx.menus.page(f"{words} Not open to you: {why}", lambda: [why])
    summary = gear_summary(ctx.game.content, option.deal.kind) if buying else ""
    return answer(f"{words} {summary}".strip(), (option.action,))


def companions(ctx: PlayContext) -> Entries:
    """Returns a submenu for each companion who can be given orders."""
    entries: Entries = []
    for card in ctx.view.companions:
        options = companion_options(ctx.question, card.id)
        orders = [entry_for(option) for option in options if option.action.verb != "give"]
        gifts = ctx.menus.submenu(
            "Give something", (entry_for(o) for o in options if o.action.verb == "give")
        )
        entries += ctx.menus.submenu(f"Companion: {card.name}", [*orders, *gifts], companion_line(card))
    return entries
