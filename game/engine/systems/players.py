"""The people at the table: who sits where, who has the floor, and whose money is whose."""

from dataclasses import replace

from game.content.field_types import money_words
from game.engine.components.creatures import Hero, Inventory
from game.engine.model.steps.people import OfferTrade
from game.engine.model.steps.perception import EnterCell
from game.engine.model.steps.scenes import OfferChoices
from game.engine.model.steps.table import (
    AssignHero,
    GiveFloor,
    PaySilver,
    RecruitHero,
    SeatPlayer,
    ServeNext,
    SetTableOption,
)
from game.engine.model.steps.turns import RollHero
from game.engine.model.world import World
from game.engine.mutations.ambitions import draw_ambition
from game.engine.mutations.world_setup import add_hero
from game.engine.queries.names import the
from game.engine.queries.party import at_hand
from game.engine.setup import SWITCHES, name_of
from game.engine.systems.base import System, handlers


def sit(w: World, step: SeatPlayer) -> None:
    players = list(w.state.table.players)
    stays = step.seat < len(players) and players[step.seat].away == step.player.away
    before = name_of(w.state.table, step.seat) if stays else ""
    players[step.seat : step.seat + 1] = [step.player]
    w.state.table = replace(w.state.table, players=tuple(players))
    words = "leaves the table, and a bot plays on for them" if step.player.away else "joins the table"
    name = name_of(w.state.table, step.seat)
    if not stays:
        w.emit("table", f"{name} {words}.", amount=step.seat)
    elif name != before:
        w.emit("table", f"{before} is now called {name}.", amount=step.seat)


def assign(w: World, step: AssignHero) -> None:
    w.get(step.hero, Hero).seat = step.seat
    w.emit(
        "table",
        f"{name_of(w.state.table, step.seat)} now plays {the(w, step.hero)}.",
        who=step.hero,
        amount=step.seat,
    )


def recruit(w: World, step: RecruitHero) -> None:
    hero = add_hero(w, step.kind, step.seat)
    w.emit("leapt", who=hero, at=w.pos(hero), to=w.pos(hero))
    w.emit("told", f"Someone is calling your names: {the(w, hero)} has come in after you.")
    draw_ambition(w, hero)
    w.then(RollHero(hero, late=True), EnterCell(hero))


def set_rule(w: World, step: SetTableOption) -> None:
    w.state.table = replace(w.state.table, **{step.name: step.on})  # type: ignore[arg-type]
    w.dice.typed = w.state.table.real_dice
    if step.announced:
        w.emit("table", f"Turned {'on' if step.on else 'off'}: {SWITCHES[step.name][0]}.")


def aside(w: World, step: GiveFloor) -> None:
    w.state.aside = step.hero


def serve_next(w: World, step: ServeNext) -> None:
    offer = w.state.agenda[-1]
    if isinstance(offer, OfferChoices):
        w.state.agenda[-1] = replace(offer, roles=replace(offer.roles, actor=step.hero))
    elif isinstance(offer, OfferTrade):
        w.state.agenda[-1] = replace(offer, hero=step.hero)


def pay(w: World, step: PaySilver) -> None:
    """Gives money to a friend, or with no one named shares it out evenly among those at hand."""
    purse = w.get(step.hero, Inventory)
    takers = [step.to] if step.to else at_hand(w, step.hero)[1:]
    each = step.silver if step.to else step.silver // (len(takers) + 1)
    for taker in takers:
        purse.silver -= each
        w.get(taker, Inventory).silver += each
        w.emit(
            "gear",
            f"{the(w, step.hero)} gives {money_words(each)} to {the(w, taker)}.",
            who=step.hero,
            target=taker,
        )


class Players(System):
    steps = handlers(sit, assign, recruit, set_rule, aside, serve_next, pay)
