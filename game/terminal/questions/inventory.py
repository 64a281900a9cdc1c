"""The entries for packs and spells, in a fight or out of one."""

from functools import partial

from game.app.descriptions.heroes import item_label, spell_label, spell_points
from game.app.descriptions.options import PACK_VERBS, option_words
from game.app.descriptions.text_formatting import sentence, whereabouts
from game.engine.actions import Option, Verb
from game.engine.view import Sheet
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
    """Returns the Spells submenu: by caster, then by spell, then by target."""
    books: dict[int | None, dict[str, list[Option]]] = {}
    for option in ctx.options("cast", "prepare"):
        books.setdefault(option.action.hero, {}).setdefault(str(option.action.what), []).append(option)
    casters: Entries = []
    for id, book in books.items():
        hero, entries = ctx.hero(id), []
        for key in (key for key in hero.spells if key in book):
            spell = ctx.game.content.spells[key]
            aimless = all(option.action.verb == "prepare" for option in book[key])
            label = spell_label(hero, spell, "no target" if aimless else "")
            uses = (aimed(ctx, option) for option in book[key])
            entries += ctx.menus.submenu(label, uses, f"{sentence(spell.name)} {spell.description}")
        title = f"{hero.name} has {spell_points(hero, hero.magic_points.now)}."
        casters += ctx.menus.submenu(hero.name if len(books) > 1 else "Spells", entries, title)
    return ctx.menus.folded("Spells", casters)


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
    rest = [entry_for(option) for option in options if option.action.verb != "give"]
    return ctx.menus.offer(title, [*rest, *ctx.menus.folded("Give it to someone", gifts, 2)])


def aimed(ctx: PlayContext, option: Option, label: str = "") -> NumberedChoice[Errand]:
    """Returns an option's entry with notes on its target, since three goblins share a name."""
    view, target, hero = ctx.view, option.action.target, ctx.hero(option.action.hero)
    origin, notes = hero.pos or view.focus, []
    if figure := next((figure for figure in view.figures if figure.id == target), None):
        notes = figure_notes(figure, origin)[1 if figure.side == "hero" else 0 :]
    elif thing := view.chart.things.get(target or 0):
        notes = [whereabouts(origin, thing.pos)]
    return answer(option_words(option, label, notes, hero), (option.action,))
