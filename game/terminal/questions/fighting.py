"""Declaring a round. The first entry is always the obvious move, for everyone yet to declare."""

from dataclasses import replace

from game.app.descriptions.heroes import planned_position
from game.app.descriptions.options import PACK_VERBS
from game.app.descriptions.shops_and_companions import COMPANION_VERBS
from game.app.descriptions.text_formatting import noted, percent, whereabouts
from game.engine.actions import Option, Verb
from game.engine.queries.names import common
from game.terminal.context import Entries, Errand, PlayContext, entry_for
from game.terminal.numbered_choices import NumberedChoice, answer
from game.terminal.questions.combat_moves import positions
from game.terminal.questions.inventory import aimed, packs, spells, targeted
from game.terminal.questions.journal import journal, last_round, looking
from game.terminal.questions.manoeuvres import manoeuvres
from game.terminal.questions.shops_and_companions import companions

TACTICS: tuple[Verb, ...] = ("defend", "assist", "shake", "take", "trust_luck", "flee", "revise")
ORDERS: tuple[Verb, ...] = (
    "repeat",
    "stand",
    "attack",
    "shoot",
    "cast",
    "ability",
    "prepare",
    "move",
    "swap",
    "house",
    "push",
    "guard",
    "use",
)
PLACED = (*ORDERS, *TACTICS, *PACK_VERBS, *COMPANION_VERBS, "lantern")


def declare(ctx: PlayContext) -> Errand:
    menus, hero = ctx.menus, ctx.hero(ctx.question.hero)
    twin = _same_as_repeat(ctx)
    entries = [
        *(_fight_on(ctx, option, twin) for option in ctx.options("repeat")),
        *_blows(ctx, "attack", twin, most=2),
        *_blows(ctx, "shoot", twin, most=1),
        *menus.folded("Special attacks", targeted(ctx, "house"), 2),
        *(
            entry_for(option)
            for option in ctx.options("stand")
            if not (twin and option.action == twin.action)
        ),
        *spells(ctx),
        *menus.submenu("Move", positions(ctx), "Move first, then act:"),
        *_tactics(ctx),
        *manoeuvres(ctx),
        *menus.submenu("Lantern", ctx.entries("lantern", "refill")),
        *companions(ctx),
        *packs(ctx),
        *(last_round(ctx) if ctx.view.round > 1 else ()),
        looking(ctx),
        *journal(ctx),
    ]
    there = planned_position(hero)
    plans = (
        f"moving {whereabouts(hero.pos, there)}" if hero.pos and there and there != hero.pos else "",
        "trusting to luck" if hero.declared and hero.declared.trusts_luck else "",
    )
    warning = "".join(f"{option.warning} " for option in ctx.options("repeat") if option.warning)
    return menus.insist(f"Round {ctx.view.round}. {warning}{noted(hero.name, plans)}, what now?", entries)


def _same_as_repeat(ctx: PlayContext) -> Option | None:
    """Returns the option that "Fight on" stands for, if a lone hero is also offered it by itself."""
    repeat = next(iter(ctx.options("repeat")), None)
    if repeat and repeat.warning:
        return repeat.instead
    if repeat and repeat.means:
        return repeat.means if repeat.means.label == repeat.label else None
    return next((option for option in ctx.options("stand") if repeat and option.label == repeat.label), None)


def _fight_on(ctx: PlayContext, repeat: Option, twin: Option | None) -> NumberedChoice[Errand]:
    """Returns the first entry, which is a safe order where to fight on would be a decision."""
    if repeat.instead:
        return aimed(ctx, repeat.instead)
    label = f"Fight on: {common(repeat.label)}"
    shown = aimed(ctx, twin, label) if twin else entry_for(repeat, label)
    return answer(shown.label, (replace(repeat.action, paced=True),))


def _tactics(ctx: PlayContext) -> Entries:
    if ctx.rules.manoeuvres:
        entries = [*ctx.entries(*TACTICS), *ctx.other_entries(PLACED)]
        return ctx.menus.submenu("Tactics, such as defending or fleeing", entries)
    others = [*ctx.entries(*(verb for verb in TACTICS if verb != "flee")), *ctx.other_entries(PLACED)]
    return [*ctx.entries("flee"), *ctx.menus.folded("Something else", others, 2)]


def _blows(ctx: PlayContext, verb: Verb, twin: Option | None, most: int) -> Entries:
    entries = targeted(ctx, verb)
    if len(entries) <= most:
        return targeted(ctx, verb, but=twin)
    odds = [option.odds for option in ctx.options(verb) if option.odds is not None]
    best = [f"at best {percent(max(odds))} to win the round"] if odds else []
    label = noted(f"{verb.capitalize()} one of {len(entries)}", best)
    return ctx.menus.submenu(label, entries, "Which one?")
