"""Roster heroes for tests, and short games for them to finish."""

from unittest.mock import patch

from game import Action, Game, load
from game.app.autosave import Autosaver
from game.app.roster.hero_definitions import PREFIX, with_roster_heroes
from game.app.roster.hero_draft import HeroDraft
from game.app.roster.loadout import owned_item
from game.app.settlement import release_1_games
from game.app.settlement.settling import settle
from game.engine.setup import Setup, Table
from game.storage.game_records import new_game_id
from game.storage.heroes import ROSTER, roster, update_hero
from game.storage.heroes_in_saved_games import ABSENCES
from game.storage.saves.reader import read_save
from tests.support.packs import write_pack

VAULT = """
weapons:
  flail: {name: Flail, damage: [3, 3, 3, 4, 4, 5], skill: swords}
items:
  iron_key: {name: Iron key, key: true}
  lever: {name: Lever, do: [{test: luck, pass: [{set: pulled}]}]}
  idol: {name: Idol, stays: true, value: 3, worn: {luck: 1}}
spells:
  spark: {name: Spark, cost: 1, do: [{damage: 1}]}
scenes:
  chest:
    do: [{give: flail}, {give: iron_key}, {give: lever}, {give: idol}, {give: ruby}, {coins: 10},
         {learn: spark}]
  shaft:
    do: [vanish]
"""


def drafted(content, name="Brenna", people="human", like="mercenary"):
    draft = HeroDraft(content)
    draft.set_people(content.peoples[people])
    draft.copy_example(content.heroes[like])
    draft.set_name(name)
    return draft


def made(content, name="Brenna", people="human", like="mercenary", **changes):
    member = drafted(content, name, people, like).finish().but(**changes)
    ROSTER.put(member)
    return member


def start_game(content, *party, seed=1):
    """Starts a game. Each of the party is a roster hero, or a pack's by id."""
    return Game.start(with_roster_heroes(content, roster()[0]), _ids(party), seed)


def settle_game(game):
    """Settles a game that was played with no autosaver, and returns each hero's account."""
    settlement = settle(game, new_game_id())
    assert not settlement.trouble
    return settlement.accounts


def begun(content, *party, seed=1, ironman=False):
    """Begins a game as the window and the terminal do, and returns its autosaver."""
    keeper = Autosaver.setting_out(content, Setup(_ids(party), seed, table=Table(ironman=ironman)))
    assert not keeper.flush()
    return keeper


def begun_by_release_1(content, *party, seed=1):
    """Begins a game as release 0.1 did: with a shorter id, and no hero marked as out."""
    keeper = Autosaver(start_game(content, *party, seed=seed), id=new_game_id()[: release_1_games.ID_LENGTH])
    assert not keeper.flush()
    (ABSENCES.folder / f"{keeper.recording.id}.json").unlink(missing_ok=True)
    return keeper


def killed_at_the_end(keeper, *moves):
    """Saves the ending, and stops as a killed process would, before the game is settled."""
    with patch.object(Autosaver, "settle"):
        return played(keeper, *moves)


def with_plate(content, name="Brenna"):
    member = made(content, name)
    return update_hero(member.id, lambda hero: hero.but(gear=(*hero.gear, owned_item(content.gear("plate")))))


def plates():
    """Counts the plates that the living own."""
    living = (member for member in ROSTER.everything()[0] if member.state != "dead")
    return sum(owned(member).get("plate", 0) for member in living)


def loaded(path):
    keeper = Autosaver.resuming(read_save(path))
    assert not keeper.flush()
    return keeper


def played(keeper, *moves):
    """Makes each move, which is a function of the game, and writes the result to the disk."""
    for move in moves:
        move(keeper.game)
        keeper.note()
    assert not keeper.flush()
    return keeper


def _ids(party):
    return tuple(hero if isinstance(hero, str) else PREFIX + hero.id for hero in party)


def vault(folder, id="vault"):
    """Loads a room with a chest east of the start, a shaft north of it, and the way out to the west."""
    legend = {"c": {"class": "feature", "scene": "chest"}, "s": {"class": "feature", "scene": "shaft"}}
    plan = "#####\n#.s.#\n#>@c#\n#...#\n#####"
    return load(write_pack(folder, plan, legend, VAULT, adventure={"supplies": ["rope"]}, id=id))


def use(game, name):
    game.apply(next(o for o in game.question.options if o.action.verb == "use" and name in o.label.lower()))
    return game


def leave(game):
    use(game, "way out").apply(next(o for o in game.question.options if o.action.verb == "choose"))
    return game


def loot(game):
    return use(game, "chest")


def die(game):
    return use(game, "shaft")


def give_up(game):
    game.apply(Action("quit"))


def hand_over(kind):
    """Returns a move in which whoever has this thing gives it to another."""

    def move(game):
        items = {item.id for hero in game.view().heroes for item in hero.gear if item.kind == kind}
        game.apply(
            next(o for o in game.question.options if o.action.verb == "give" and o.action.target in items)
        )

    return move


def owned(member):
    return {thing.id: thing.count for thing in ROSTER.get(member.id).gear}
