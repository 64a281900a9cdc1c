"""Declaring a round. The first entry is always the obvious move, for everyone yet to declare."""

from game.app.descriptions.heroes import planned_position
from game.app.descriptions.options import PACK_VERBS
from game.app.descriptions.words import lowered, noted, percent, whereabouts
from game.engine.actions import Option, Verb
from game.terminal.context import Entries, Errand, PlayContext, entry_for
from game.terminal.numbered_choices import NumberedChoice, answer
from game.terminal.questions.combat_moves import positions
from game.terminal.questions.inventory import aimed, packs, spells, targeted
from game.terminal.questions.journal import journal, looking

TACTICS: tuple[Verb, ...] = ("defend", "assist", "shake", "take", "trust_luck", "flee", "revise")
ORDERS: tuple[Verb, ...] = ("repeat", "stand", "attack", "shoot", "cast", "prepare", "move", "swap", "house")
PLACED = (*ORDERS, *TACTICS, *PACK_VERBS)


def declare(table: PlayContext) -> Errand:
    menus, hero = table.menus, table.hero(table.question.hero)
    twin = _same_as_repeat(table)
    entries = [
        *(_fight_on(table, option, twin) for option in table.options("repeat")),
        *_blows(table, "attack", twin, most=2),
        *_blows(table, "shoot", twin, most=1),
        *menus.folded("Special attacks", targeted(table, "house"), 2),
        *(entry_for(option) for option in table.options("stand") if option != twin),
        *spells(table),
        *menus.submenu("Move", positions(table), "Move first, then act:"),
        *_tactics(table),
        *packs(table),
        looking(table),
        *journal(table),
    ]
    there = planned_position(hero)
    plans = (
        f"moving {whereabouts(hero.pos, there)}" if hero.pos and there and there != hero.pos else "",
        "trusting to luck" if hero.declared and hero.declared.trusts_luck else "",
    )
    return menus.insist(f"Round {table.view.round}. {noted(hero.name, plans)}, what now?", entries)


def _same_as_repeat(table: PlayContext) -> Option | None:
    """Returns the option that "Fight on" stands for, if a lone hero is also offered it by itself."""
    repeat = next(iter(table.options("repeat")), None)
    if repeat and repeat.means:
        return repeat.means if repeat.means.label == repeat.label else None
    return next(
        (option for option in table.options("stand") if repeat and option.label == repeat.label), None
    )


def _fight_on(table: PlayContext, repeat: Option, twin: Option | None) -> NumberedChoice[Errand]:
    label = f"Fight on: {lowered(repeat.label)}"
    return answer(aimed(table, twin, label).label, (repeat.action,)) if twin else entry_for(repeat, label)


def _tactics(table: PlayContext) -> Entries:
    if table.rules.manoeuvres:
        entries = [*table.entries(*TACTICS), *table.other_entries(PLACED)]
        return table.menus.submenu("Tactics, such as defending or fleeing", entries)
    others = [*table.entries(*(verb for verb in TACTICS if verb != "flee")), *table.other_entries(PLACED)]
    return [*table.entries("flee"), *table.menus.folded("Something else", others, 2)]


def _blows(table: PlayContext, verb: Verb, twin: Option | None, most: int) -> Entries:
    entries = targeted(table, verb)
    if len(entries) <= most:
        return targeted(table, verb, but=twin)
    odds = [option.odds for option in table.options(verb) if option.odds is not None]
    best = [f"at best {percent(max(odds))} to win the round"] if odds else []
    label = noted(f"{verb.capitalize()} one of {len(entries)}", best)
    return table.menus.submenu(label, entries, "Which one?")
