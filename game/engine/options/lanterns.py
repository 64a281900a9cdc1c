"""Setting the lantern and filling it, neither of which takes time or a hero's action."""

from collections.abc import Iterator

from game.engine.actions import Action, Option
from game.engine.components.creatures import Inventory
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.lanterns import Refill, SetLantern
from game.engine.model.world import World
from game.engine.options.option_source import OptionSource, plain_option
from game.engine.queries import lanterns
from game.engine.queries.inventory import item_def
from game.engine.queries.names import the
from game.engine.queries.party import at_hand
from game.rules.lanterns import SETTINGS

LABELS = {"bright": "Turn the lantern up", "low": "Turn the lantern low", "shuttered": "Close the shutter"}


def setting(w: World, hero: int) -> Iterator[OptionStep]:
    now = {lanterns.setting_of(w, item) for item in lanterns.adjustable(w)}
    for wanted in SETTINGS:
        if now - {wanted}:
            yield OptionStep(
                plain_option("lantern", hero, LABELS[wanted], what=wanted), SetLantern(hero, wanted)
            )


def refilling(w: World, hero: int) -> Iterator[OptionStep]:
    room = w.content.adventure.oil - lanterns.oil_left(w)
    for owner in ([hero] if w.state.fight else at_hand(w, hero)) if room else ():
        for item in w.get(owner, Inventory).items:
            if (entry := item_def(w, item)) and entry.oil:
                waste = f", spilling {entry.oil - room} of its {entry.oil}" if entry.oil > room else ""
                words = f"Fill the lantern from {the(w, item)}{waste}"
                yield OptionStep(Option(Action("refill", owner, target=item), words), Refill(owner, item))


SOURCES = (OptionSource(("lantern",), setting), OptionSource(("refill",), refilling))
