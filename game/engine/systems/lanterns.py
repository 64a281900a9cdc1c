"""The lantern's settings, and the oil that it burns."""

from game.engine.components.objects import Flame, Item
from game.engine.model.steps.lanterns import BurnOil, Refill, SetLantern
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.oil import add_oil
from game.engine.queries import lanterns
from game.engine.queries.inventory import item_def
from game.engine.queries.names import the
from game.engine.systems.base import System, handlers
from game.rules.lanterns import BURN, OIL_WARNINGS

WORDS = {
    "bright": "The lantern burns bright.",
    "low": "The lantern burns low.",
    "shuttered": "The lantern is shuttered.",
}
WARNINGS = ("The oil is getting low.", "The flame gutters: the oil is nearly gone.")


def set_lantern(w: World, step: SetLantern) -> None:
    for item in lanterns.adjustable(w):
        flame = w.get(item, Flame)
        flame.shuttered, flame.low = step.setting == "shuttered", step.setting == "low"
    w.emit("light", WORDS[step.setting], who=step.hero, what=step.setting)


def refill(w: World, step: Refill) -> None:
    if entry := item_def(w, step.flask):
        w.emit("gear", f"{the(w, step.hero)} fills the lantern from {the(w, step.flask)}.", who=step.hero)
        inventory.use_up(w, step.flask)
        add_oil(w, entry.oil)


def burn_oil(w: World, step: BurnOil) -> None:
    """Burns oil for the time since the last tick, however long that was."""
    store, before = w.state.oil, lanterns.oil_left(w)
    seconds, store.reckoned = w.state.clock - store.reckoned, w.state.clock
    if not store.resting:
        full = w.content.adventure.oil * w.rules.round_seconds
        store.burnt = min(store.burnt + seconds * lanterns.burn_rate(w), full)
    left = lanterns.oil_left(w)
    passed = [
        words
        for rounds, words in zip(OIL_WARNINGS, WARNINGS, strict=True)
        if left <= rounds * BURN["bright"] < before
    ]
    if left <= 0:
        _run_dry(w)
    elif passed:
        _warn(w, passed[-1])


def _run_dry(w: World) -> None:
    burning = (
        item for item in (*lanterns.in_use(w), *lanterns.carried_lanterns(w)) if w.get(item, Flame).alight
    )
    if items := dict.fromkeys(burning):
        _warn(w, "The oil is gone, and the lantern goes out. Look for a flask, a torch or any other light.")
        for item in items:
            inventory.put_out(w, w.get(item, Item).holder or w.state.leader, item)
        w.state.stale = True


def _warn(w: World, words: str) -> None:
    w.emit("told", words, what="oil")
    w.state.halted = True


class Lanterns(System):
    steps = handlers(set_lantern, refill, burn_oil)

    def tick(self) -> None:
        if self.w.content.adventure.oil:
            self.w.then(BurnOil())
