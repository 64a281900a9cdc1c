"""Effects that open a shop, change who goes with the party, or teach it a word."""

from game.content.answer_matching import is_among
from game.content.effects.people import Befriend, Dismiss, Join, OpenShop, TeachWord
from game.engine.components.creatures import AiState, Awake, Creature, Plan
from game.engine.components.people import Companion
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.steps.people import OfferTrade
from game.engine.model.steps.perception import SURVEY, EnterCell
from game.engine.model.steps.turns import RollHero
from game.engine.model.world import World
from game.engine.mutations import companions
from game.engine.mutations.clues import note_clue
from game.engine.mutations.world_setup import add_found_hero
from game.engine.queries.effect_conditions import subjects
from game.engine.queries.names import filled, the
from game.engine.queries.party import living
from game.engine.queries.seats import heroes_of, seat_of
from game.engine.setup import name_of

MOST_COMPANIONS = 4


@handles(OpenShop)
def open_shop(w: World, effect: OpenShop, subject: int, roles: Roles) -> None:
    w.then(*SURVEY, OfferTrade(effect.shop, _hero_for(w, subject), roles.owner))


@handles(Befriend)
def befriend(w: World, effect: Befriend, subject: int, roles: Roles) -> None:
    for who in subjects(w, effect.befriend, roles):
        if not w.has(who, AiState) or w.has(who, Companion):
            continue
        if len(w.each(Companion)) < MOST_COMPANIONS:
            companions.befriend(w, who)
            w.emit("told", f"{the(w, who)} goes with you now.", who=who)
        else:
            w.emit("told", f"You have too many companions already to take {the(w, who)}.", who=who)


@handles(Dismiss)
def dismiss(w: World, effect: Dismiss, subject: int, roles: Roles) -> None:
    for who in subjects(w, effect.dismiss, roles):
        if (mind := w.maybe(who, AiState)) and mind.stance == "ally":
            w.emit("told", f"{the(w, who)} goes with you no further.", who=who)
            companions.end_service(w, who)
            mind.stance, mind.mood, mind.home = "peaceful", "idle", w.pos(who)
            w.remove(who, Awake, Plan)


@handles(Join)
def join(w: World, effect: Join, subject: int, roles: Roles) -> None:
    """Seats a new hero with whoever has the fewest: a person before a bot, and then the finder."""
    entry, finder, table = w.content.heroes[effect.join], _hero_for(w, subject), w.state.table
    unique = entry.proper or not entry.selectable
    if unique and any(w.get(hero, Creature).kind == entry.id for hero in w.state.party):
        return
    if len(living(w)) >= w.rules.largest_party:
        w.emit("told", f"The party is full, so there is no place in it for {entry.name}.")
        w.do(effect.full, roles)
        return
    seat = min(
        table.every_seat,
        key=lambda seat: (table.players[seat].away, len(heroes_of(w, seat)), seat != seat_of(w, finder)),
    )
    hero = add_found_hero(w, entry.id, seat, finder)
    player = f", played by {name_of(table, seat)}" if table.is_shared else ""
    w.emit("leapt", who=hero, at=w.pos(hero), to=w.pos(hero))
    w.emit("told", f"{the(w, hero)} joins the party{player}.", who=hero)
    w.then(RollHero(hero, late=True), EnterCell(hero))
    w.do(effect.joined, roles)


@handles(TeachWord)
def teach_word(w: World, effect: TeachWord, subject: int, roles: Roles) -> None:
    if not is_among(effect.word, w.state.words):
        w.state.words.append(effect.word)
    note_clue(w, filled(w, effect.clue, roles) or f"A word to remember: '{effect.word}'.")


def _hero_for(w: World, subject: int) -> int:
    return subject if subject in w.state.party else w.state.leader
