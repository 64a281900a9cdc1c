"""What an ability is, what it would do where it is aimed, and what is about to land."""

from collections.abc import Iterator

from game.app.descriptions.text_formatting import counted, noted, sentence, series, the, whereabouts
from game.content.catalogue import Content
from game.content.definitions.abilities import Ability, AbilityCost
from game.engine.previews import Preview, Touch
from game.engine.queries.names import common
from game.engine.view import Sheet, View
from game.rules.grid import Pos, steps_between

PERIODS = {"fight": " a fight", "floor": " a floor", "day": " a day", "never": " in all"}
KILLS = {"maybe": "may {}", "surely": "{}s"}


def ability_facts(ability: Ability) -> list[str]:
    """Returns an ability's shape, range and limits, each in a few words. Its magic points are left out."""
    size = ability.size
    shapes = {"line": f"Line of {size}", "cone": f"Cone of {size}", "arc": f"Arc of {size}"}
    placed = {"burst": f"Burst of radius {size}", "wall": f"Wall of {size}"}
    aimed = ability.target != "self" and ability.shape not in shapes
    uses = "Once" if ability.uses == 1 else f"{ability.uses} times"
    facts = (
        shapes.get(ability.shape) or placed.get(ability.shape, ""),
        f"Range {ability.range}" if aimed else "",
        {"all": "Friend or foe", "foes": "Foes only", "friends": "Friends only"}[ability.touches]
        if size and not ability.attack
        else "",
        "Before foes move" if ability.swift else "",
        "With a blow as well" if ability.fights_on else "",
        _price(ability.price.model_copy(update={"magic_points": 0})),
        uses + PERIODS[ability.per] if ability.uses else "",
        f"Again for {_price(ability.again)}" if ability.again else "",
        f"Winds up for {counted(ability.wind_up, 'round')}" if ability.wind_up else "",
        f"Recharges in {ability.recharge}" if ability.recharge else "",
        {"luck": "LUCK resists it", "half": "LUCK halves it"}.get(ability.resist or "", ""),
    )
    return list(filter(None, facts))


def _price(cost: AbilityCost) -> str:
    points = counted(cost.magic_points, "magic point") if cost.magic_points else ""
    scores = (
        f"{amount} {name}" for amount, name in ((cost.stamina, "STAMINA"), (cost.luck, "LUCK")) if amount
    )
    return " and ".join(filter(None, (points, *scores)))


def ability_line(ability: Ability, *notes: str) -> str:
    """Returns an ability as a line of a sheet or of the bestiary."""
    facts = (*notes, *map(common, ability_facts(ability)))
    return f"{sentence(noted(ability.name, facts))} {ability.description}".rstrip()


def talent_lines(content: Content, hero: Sheet) -> list[str]:
    gear = {item.id: f"from {the(item.name)}" for item in hero.gear}
    return [
        ability_line(content.abilities[own.id], gear.get(own.item or 0, ""), uses_left(own.uses))
        for own in hero.abilities
    ]


def uses_left(uses: int | None) -> str:
    return "" if uses is None else f"{uses} left"


def preview_words(content: Content, view: View, preview: Preview) -> str:
    """Says whom a preview touches and what it leaves, with any harm to friends first."""
    endangered = [name_in(content, view, touch.who) for touch in preview.friendly_fire]
    touched = [
        noted(name_in(content, view, each.who), _fate(content, view, each)) for each in preview.touched
    ]
    laid = [common(content.surfaces[id].name) for id in dict.fromkeys(preview.surfaces.values())]
    parts = (
        f"Beware: this catches {series(endangered)}!" if endangered else "",
        f"Touches {series(touched) if touched else 'no one in sight'}.",
        f"Leaves {series(laid)} on {counted(len(preview.surfaces), 'cell')}." if laid else "",
        "It takes its user there." if preview.moves_to else "",
        f"It lands after {counted(preview.wind_up, 'round')}." if preview.wind_up and view.round else "",
    )
    return " ".join(filter(None, parts))


def name_in(content: Content, view: View, who: int) -> str:
    figure = next((figure for figure in view.figures if figure.id == who), None)
    if figure is None:
        return "something"
    kind = (content.heroes if figure.side == "hero" else content.monsters).get(figure.kind)
    if (kind and kind.proper) or figure.name[-1:].isdigit():
        return figure.name
    return f"the {figure.name}" if figure.side == "hero" else the(figure.name)


def _fate(content: Content, view: View, touch: Touch) -> Iterator[str]:
    is_hero = any(hero.id == touch.who for hero in view.heroes)
    yield f"{touch.odds:.0%} to hit" if touch.odds < 1 else ""
    yield f"about {round(touch.harm, 1):g} damage" if touch.harm else ""
    yield f"heals {round(touch.heal, 1):g}" if touch.heal else ""
    yield from (common(content.conditions[id].name) for id in touch.conditions)
    if touch.lands and touch.lands != touch.at:
        yield "changing places" if touch.swapped else f"pushed {whereabouts(touch.at, touch.lands)}"
    yield KILLS[touch.kills].format("fell" if is_hero else "kill") if touch.kills else ""
    yield "wind-up spoiled" if touch.spoils else ""
    yield "held, and must fight" if touch.drawn else ""
    yield f"{touch.resisted:.0%} to resist" if touch.resisted else ""
    yield "perhaps more" if touch.uncertain else ""


def mark_sentences(content: Content, view: View) -> Iterator[str]:
    """Yields a sentence for each ability that is about to land, with those who stand on its cells."""
    for mark in view.marks:
        whose = f"{name_in(content, view, mark.who)}'s " if mark.who else ""
        under = [
            name_in(content, view, one.id)
            for one in view.figures
            if one.pos in mark.cells and one.id != mark.who
        ]
        nearest = min(sorted(mark.cells), key=lambda cell: steps_between(view.focus, cell))
        place = (
            f"with {series(under)} in the way" if under else f"the nearest {whereabouts(view.focus, nearest)}"
        )
        harm = f" for about {round(mark.harm, 1):g} damage" if mark.harm else ""
        yield sentence(
            f"{whose}{mark.name} is about to land{harm} on {counted(len(mark.cells), 'cell')}, {place}"
        )


def marks_on(view: View, cell: Pos) -> list[str]:
    """Returns the names of what is about to land on the party at this cell."""
    return [mark.name for mark in view.marks if cell in mark.cells and not mark.harmless]
