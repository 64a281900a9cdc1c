"""Whose turn a scene is, at a table of several players."""

from dataclasses import replace

from game.engine.model.steps.scenes import OfferChoices
from game.engine.model.world import World
from game.engine.options.scene_odds import prospect
from game.engine.queries.creatures import able
from game.engine.queries.effect_forecasts import is_personal
from game.engine.queries.party import at_hand
from game.engine.queries.scene_choices import AvailableChoice, apparent_intent, available_choices
from game.engine.queries.seats import is_played, longest_waiting, seat_of


def chooser(w: World, offer: OfferChoices) -> int:
    """Returns the hero who is best placed, or among equals the one whose player has waited longest.

    A scene stays with whoever opened it if it has happened to them, or if all of it goes to a vote.
    """
    scene, opener = w.content.scenes[offer.scene], offer.roles.actor
    theirs = scene.leave is None or is_personal(scene.do) or not w.on_map(opener)
    if not offer.shared or theirs or all(choice.is_for_the_party for choice in scene.choices):
        return opener
    close = [hero for hero in at_hand(w, opener) if able(w, hero) and is_played(w, hero)]
    if not {seat_of(w, hero) for hero in close} - {seat_of(w, opener)}:
        return opener
    merits = {hero: _merit(w, offer, hero) for hero in close}
    return longest_waiting(w, [hero for hero in close if merits[hero] == max(merits.values())])


def _merit(w: World, offer: OfferChoices, hero: int) -> tuple[bool, float, int]:
    """Ranks a hero by what they would be shown: any way forward, its best odds, and then how many ways."""
    own = replace(offer, roles=replace(offer.roles, actor=hero))
    openings = [each for each in available_choices(w, own) if each.roles.actor == hero and not each.barred]
    if w.content.scenes[offer.scene].is_a_counter:
        return bool(openings), 0, 0
    ways = [each for each in openings if _is_a_way_forward(each)]
    odds = (test.odds for each in ways if (test := prospect(w, each.choice.do, each.roles)))
    return bool(ways), max(odds, default=0), len({each.number for each in ways})


def _is_a_way_forward(opening: AvailableChoice) -> bool:
    """Returns whether a choice is peaceable, and the hero's own doing rather than a friend's spell."""
    choice, roles = opening.choice, opening.roles
    borrowed = choice.spell is not None and roles.friend != roles.actor
    return apparent_intent(choice) != "hostile" and choice.deed != "base" and not borrowed
