"""Declaring a round. The first entry is always the obvious move, for everyone yet to declare."""

from game.text.questions.journal import journal, looking
from game.text.questions.kit import PACK_VERBS, packs, spells, targeted
from game.text.questions.positions import positions, standpoint
from game.text.table import Errand, Table, entry_for
from game.text.telling.words import lowered, noted, whereabouts
from game.world.actions import Verb

TACTICS: tuple[Verb, ...] = ("defend", "stand", "assist", "shake", "take", "trust_luck", "flee", "revise")
PLACED = (*TACTICS, *PACK_VERBS, "repeat", "attack", "shoot", "cast", "prepare", "move", "swap")


def declare(table: Table) -> Errand:
    menus, hero = table.menus, table.hero(table.question.hero)
    entries = [
        *(entry_for(option, f"Fight on: {lowered(option.label)}") for option in table.options("repeat")),
        *menus.folded("Attack", targeted(table, "attack"), 2),
        *menus.folded("Shoot", targeted(table, "shoot")),
        *spells(table),
        *menus.submenu("Move", positions(table), "Move first, then act:"),
        *menus.submenu(
            "Tactics: defend, flee and more",
            [*table.entries(*TACTICS), *table.other_entries(PLACED)],
            "Tactics:",
        ),
        *packs(table),
        looking(table),
        *journal(table),
    ]
    there = standpoint(hero)
    plans = (
        f"moving {whereabouts(hero.pos, there)}" if hero.pos and there and there != hero.pos else "",
        "trusting to luck" if hero.declared and hero.declared.trusts_luck else "",
    )
    return menus.insist(f"Round {table.view.round}. {noted(hero.name, plans)}, what now?", entries)
