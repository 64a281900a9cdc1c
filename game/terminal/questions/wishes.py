"""Puts a hero's wishes."""

from game.app.descriptions.text_formatting import sentence
from game.terminal.context import Errand, PlayContext, entry_for
from game.terminal.questions.journal import journal


def choose(ctx: PlayContext) -> Errand:
    question = ctx.question
    ctx.scene_told = question.title, question.text
    ctx.terminal.gap()
    ctx.terminal.say(sentence(question.title), question.text)
    for offer in question.wishes:
        entry = ctx.game.content.conditions[offer.wish]
        assert entry.wish
        ctx.terminal.gap()
        ctx.terminal.say(
            f"{entry.name}. {entry.wish.words}", entry.description, f"The catch: {entry.wish.catch}"
        )
    ctx.terminal.gap()
    ctx.terminal.say(*{why for _, why in question.barred})
    entries = [entry_for(option) for option in question.options]
    return ctx.menus.insist(
        f"{ctx.hero(question.hero).name}, what do you wish for?", [*entries, *journal(ctx)]
    )
