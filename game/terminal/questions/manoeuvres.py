"""The entries for pushing, guarding, throwing and using the room, each with what it would do."""

from functools import partial

from game.app.descriptions.options import option_words
from game.app.descriptions.orders import at_odds, order_words
from game.engine.actions import Action, Option
from game.rules.grid import bearing
from game.terminal.context import Entries, Errand, PlayContext
from game.terminal.numbered_choices import NumberedChoice, answer
from game.terminal.questions.inventory import aim_throw


def manoeuvres(ctx: PlayContext) -> Entries:
    """Returns one submenu for each order. A preview is worked out only when its submenu is opened."""
    groups = (
        ("Push a foe", ctx.options("push")),
        ("Guard a friend", ctx.options("guard")),
        ("Use the room", [o for o in ctx.options("use") if ctx.view.round or o.previews]),
    )
    entries = [NumberedChoice(label, partial(_offer, ctx, label, found)) for label, found in groups if found]
    throws = [
        NumberedChoice(o.label, partial(aim_throw, ctx, o)) for o in ctx.options("throw") if ctx.view.round
    ]
    return [*entries, *ctx.menus.submenu("Throw something", throws)]


def _offer(ctx: PlayContext, label: str, options: list[Option]) -> Errand | None:
    entries: Entries = []
    for option in options:
        sides = [preview.aim for preview in option.previews if preview.aim] if option.takes else []
        entries += (_entry(ctx, option, action) for action in [*map(option.at, sides)] or [option.action])
    return ctx.menus.offer(f"{label}:", entries)


def _entry(ctx: PlayContext, option: Option, action: Action) -> NumberedChoice[Errand]:
    view, preview = ctx.view, ctx.game.preview(action)
    places = {id: thing.pos for id, thing in view.chart.things.items()} | {f.id: f.pos for f in view.figures}
    there = places.get(action.target or 0)
    side = f" from the {bearing(there, action.to)}" if there and action.to else ""
    words = option_words(at_odds(option, preview), option.label + side)
    outcome = order_words(ctx.game.content, view, option, preview)
    return answer(f"{words}. {outcome}" if outcome else words, (action,))
