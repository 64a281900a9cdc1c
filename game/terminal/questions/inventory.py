"""The entries for packs and spells, in a fight or out of one."""

from functools import partial

from game.app.descriptions.abilities import ability_line, preview_words
from game.app.descriptions.heroes import (
    book_of,
    book_title,
    item_label,
    planned_position,
    pool_words,
    spell_label,
)
from game.app.descriptions.options import PACK_VERBS, option_words, options_for, why_barred
from game.app.descriptions.orders import aims_of, order_words
from game.app.descriptions.text_formatting import noted, whereabouts
from game.content.definitions.abilities import Ability, Spell
from game.engine.actions import Option, Verb
from game.engine.queries.names import common
from game.engine.view import Sheet
from game.rules.grid import COMPASS, Pos, bearing, steps_between
from game.terminal.context import Entries, Errand, PlayContext, entry_for
from game.terminal.descriptions.creatures_and_gear import describe_item, figure_notes, purse
from game.terminal.numbered_choices import NumberedChoice, answer


def targeted(ctx: PlayContext, *verbs: Verb, but: Option | None = None) -> Entries:
    options = sorted(ctx.options(*verbs), key=lambda option: option.action.target or 0)
    return [aimed(ctx, option) for option in options if option != but]


def packs(ctx: PlayContext) -> Entries:
    """Returns the Pack submenu, which also holds what can be used where it lies."""
    options = ctx.options(*PACK_VERBS)
    owners = [hero for hero in ctx.view.heroes if any(option.action.hero == hero.id for option in options)]
    carried = {item.id for hero in owners for item in hero.gear}
    nearby = [entry_for(option) for option in options if option.action.target not in carried]
    if len(owners) == 1:
        return ctx.menus.submenu("Pack", [*_pack(ctx, owners[0]), *nearby], _heading(owners[0]))
    each = (ctx.menus.submenu(hero.name, _pack(ctx, hero), _heading(hero)) for hero in owners)
    return ctx.menus.submenu("Packs", [*(entry for one in each for entry in one), *nearby], "Whose pack?")


def spells(ctx: PlayContext) -> Entries:
    """Returns the submenu of spells and other abilities: by hero, then by ability, then by aim."""
    question = ctx.question
    listed = (
        *ctx.options("cast", "prepare", "ability"),
        *(o for o, _ in question.barred if o.action.verb == "ability"),
    )
    users = [ctx.hero(id) for id in dict.fromkeys(option.action.hero for option in listed)]
    label = book_title(users)
    if any(hero.spells for hero in users) and any(hero.abilities for hero in users):
        label = "Spells and abilities"  # a caster can always type "spells"
    books: Entries = []
    for hero in users:
        entries = [
            entry for ability in book_of(ctx.game.content, hero) for entry in _ability(ctx, hero, ability)
        ]
        title = f"{hero.name} has {pool_words(hero)}." if hero.spells else ""
        books += ctx.menus.submenu(hero.name if len(users) > 1 else label, entries, title)
    return ctx.menus.folded(label, books)


def _ability(ctx: PlayContext, hero: Sheet, ability: Ability) -> Entries:
    uses = options_for(ctx.question, hero, ability)
    entries = [
        entry for option in uses for entry in (aims(ctx, option) if option.takes else [aimed(ctx, option)])
    ]
    if isinstance(ability, Spell):
        label = spell_label(hero, ability, "" if uses else "no target")
        entries += (aimed(ctx, option) for option in options_for(ctx.question, hero, ability, preparing=True))
    elif uses:
        label = ability.name
    else:
        why = common(why_barred(ctx.question, hero, ability)).removesuffix(".")
        return [ctx.menus.page(noted(ability.name, [why]), lambda: [ability_line(ability)])]
    return ctx.menus.submenu(label, entries, ability_line(ability))


def aims(ctx: PlayContext, option: Option) -> Entries:
    """Returns the best aims at creatures, and a submenu of places to aim at by direction and distance."""
    hero, cells = ctx.hero(option.action.hero), option.cells or frozenset()
    origin = planned_position(hero) or ctx.view.focus

    def entry(cell: Pos) -> NumberedChoice[Errand]:
        outcome = order_words(ctx.game.content, ctx.view, option, ctx.game.preview(option.at(cell)))
        words = option_words(option, f"Aim {whereabouts(origin, cell)}", hero=hero)
        return answer(f"{words}. {outcome}", (option.at(cell),))

    def along(way: str) -> Errand | None:
        nearest_first = sorted(lines[way], key=lambda cell: steps_between(origin, cell))
        return ctx.menus.offer("How far?", [entry(cell) for cell in nearest_first])

    lines: dict[str, list[Pos]] = {}
    for cell in sorted(cells):
        across, down = abs(cell.x - origin.x), abs(cell.y - origin.y)
        if across == down or not (across and down):
            lines.setdefault(bearing(origin, cell), []).append(cell)
    ways = [
        NumberedChoice(way.capitalize(), partial(along, way)) for way in ("here", *COMPASS) if way in lines
    ]
    best = [entry(cell) for cell in aims_of(ctx.view, option)]
    return [*best, *ctx.menus.submenu("Aim somewhere else" if best else "Aim it", ways, "Which way?")]


def _heading(hero: Sheet) -> str:
    return f"{hero.name}'s pack. {purse(hero)}"


def _pack(ctx: PlayContext, hero: Sheet) -> Entries:
    return [
        NumberedChoice(item_label(item), partial(_item, ctx, item.id, describe_item(item)))
        for item in hero.gear
    ]


def _item(ctx: PlayContext, item: int, title: str) -> Errand | None:
    options = [option for option in ctx.options(*PACK_VERBS) if option.action.target == item]
    gifts = [entry_for(option) for option in options if option.action.verb == "give"]
    rest = [entry_for(option) for option in options if option.action.verb not in ("give", "throw")]
    for throw in (option for option in options if option.action.verb == "throw"):
        rest.append(NumberedChoice(throw.label, partial(aim_throw, ctx, throw)))
    return ctx.menus.offer(title, [*rest, *ctx.menus.folded("Give it to someone", gifts, 2)])


def aim_throw(ctx: PlayContext, option: Option) -> Errand | None:
    return ctx.menus.offer(f"{option.label}:", aims(ctx, option))


def aimed(ctx: PlayContext, option: Option, label: str = "") -> NumberedChoice[Errand]:
    """Returns an option's entry with notes on its target, since three goblins share a name."""
    view, target, hero = ctx.view, option.action.target, ctx.hero(option.action.hero)
    origin, notes = hero.pos or view.focus, []
    if figure := next((figure for figure in view.figures if figure.id == target), None):
        notes = figure_notes(figure, origin)[1 if figure.side == "hero" else 0 :]
    elif thing := view.chart.things.get(target or 0):
        notes = [whereabouts(origin, thing.pos)]
    outcomes = (preview_words(ctx.game.content, view, preview) for preview in option.previews)
    return answer(". ".join((option_words(option, label, notes, hero), *outcomes)), (option.action,))
