"""What an order would do and what it risks, and why one cannot be given."""

from collections.abc import Iterator
from dataclasses import replace

from game.app.descriptions.abilities import name_in, preview_words
from game.app.descriptions.text_formatting import sentence, series
from game.content.catalogue import Content
from game.content.floors import Ground
from game.engine.actions import Option
from game.engine.previews import Preview, Touch
from game.engine.queries.names import common
from game.engine.view import View
from game.rules.grid import Pos

# What each order is for, and why there may be no option for it.
ORDERS = {
    "move": ("Move, and then act", "There is nowhere to move to."),
    "attack": ("Choose a foe, with the odds for each", "There is no foe within reach."),
    "shoot": (
        "Choose a foe, with the odds for each",
        "A shot needs a missile, a lit target, no foe alongside and no move.",
    ),
    "push": ("Drive a foe back, from the side that you choose", "There is no foe to get beside this round."),
    "guard": ("Take the blows meant for a friend", "There is no friend to get beside this round."),
    "throw": ("Throw a light, a potion or anything else", "There is nothing to throw."),
    "use": (
        "Use a door, a lever or the furniture, or take something",
        "There is nothing within reach to use.",
    ),
}
GAPS = {Ground.PIT: "the pit", Ground.WATER: "deep water"}
LEAST_RISK = 0.05


def order_words(content: Content, view: View, option: Option, preview: Preview) -> str:
    """Says what an order does where it is aimed, and then what it risks."""
    is_ability = option.action.verb in ("cast", "ability")
    shown = preview if is_ability else replace(preview, moves_to=None)
    acts = is_ability or preview.touched or preview.surfaces or option.action.verb == "throw"
    parts = (
        preview_words(content, view, shown) if acts else "",
        *(
            _landing(view, touch, preview.cells if option.action.verb == "push" else frozenset())
            for touch in preview.touched
        ),
        *risk_sentences(content, view, preview),
    )
    return " ".join(filter(None, parts))


def gist(view: View, preview: Preview, *, pushing: bool = False) -> str:
    """Returns the chief results of an order in a few words, to stand on the map beside its aim."""
    touched = preview.touched
    harm, heal = sum(touch.harm for touch in touched), sum(touch.heal for touch in touched)
    kills = {touch.kills for touch in touched if touch.side == "foe"}
    hazards = (_hazard_met(view, touch, preview.cells if pushing else frozenset()) for touch in touched)
    parts = (
        "catches a friend" if preview.friendly_fire else "",
        common(next(filter(None, hazards), "")),
        f"touches {len(touched)}" if len(touched) > 1 else "",
        f"about {round(harm, 1):g} damage" if harm else "",
        f"heals {round(heal, 1):g}" if heal else "",
        "kills" if "surely" in kills else "may kill" if "maybe" in kills else "",
        "ends in harm's way" if preview.dangers else "",
    )
    words = ", ".join(filter(None, parts))
    return words[:1].upper() + words[1:]


def risk_sentences(content: Content, view: View, preview: Preview) -> Iterator[str]:
    if preview.dangers:
        yield f"Ends in harm's way: {series(list(preview.dangers))}."
    if foes := [name_in(content, view, foe) for foe in preview.parting]:
        yield sentence(f"{series(foes)} {'gets' if len(foes) == 1 else 'get'} a parting roll")
    losses = ((hero.name, preview.risk_to(hero.id)) for hero in view.heroes)
    if expected := [f"{name} {harm:.1f}" for name, harm in losses if harm >= LEAST_RISK]:
        yield f"Likely loss of STAMINA: {', '.join(expected)}."


def _landing(view: View, touch: Touch, crossed: frozenset[Pos]) -> str:
    if hazard := _hazard_met(view, touch, crossed):
        return f"{hazard}!"
    collides = touch.lands is not None and touch.hinders and not touch.conditions
    return "It collides, and loses its next move." if collides else ""


def _hazard_met(view: View, touch: Touch, crossed: frozenset[Pos]) -> str:
    """Says what a creature that is moved goes into or through, if that is harmful."""
    if touch.lands is None:
        return ""
    ground = view.chart.ground.get(touch.lands, Ground.FLOOR)
    surface = view.chart.harmful.get(touch.lands)
    place = GAPS.get(ground) or (f"the {common(surface)}" if surface else "")
    if place:
        return f"Into {place}"
    if on_the_way := sorted(crossed.intersection(view.chart.harmful) - {touch.at}):
        return f"Through the {common(view.chart.harmful[on_the_way[0]])}"
    return ""


def at_odds(option: Option, preview: Preview) -> Option:
    """Returns a push with the odds of the side that a preview is of, and any other option as it is."""
    if option.action.verb != "push" or option.odds is None:
        return option
    return replace(option, odds=preview.chance, fight=None)


def aims_of(view: View, option: Option) -> list[Pos]:
    """Returns the cells that an option is most likely to be aimed at: its best aims, or else who is there."""
    best = [preview.aim for preview in option.previews if preview.aim]
    if option.action.verb != "throw":
        return best
    others = sorted((f for f in view.figures if f.id != option.action.hero), key=lambda f: f.side != "foe")
    return list(dict.fromkeys((*best, *(f.pos for f in others if f.pos in (option.cells or ())))))
