"""Every special skill that a hero can buy makes a difference in a game of the built-in packs' scenes."""

import re
from typing import NamedTuple

import pytest

from game import Action, Game, load
from game.app.roster import town
from game.app.roster.hero_definitions import PREFIX, with_roster_heroes
from game.app.roster.loadout import owned_item
from game.content.house_rule_selection import with_house_rules
from game.rules.skill_descriptions import USES
from tests.support.heroes import drafted
from tests.support.packs import write_map, write_mod


class Situation(NamedTuple):
    row: str  # the middle of a walled room
    moves: tuple[str, ...] = ()  # patterns for the labels of the options to take
    gear: tuple[str, ...] = ()
    scene: str = ""  # of the feature `f`
    fought_out: bool = False


LEGEND = {
    "g": {"class": "monster", "monster": "goblin"},
    "l": [{"class": "monster", "monster": "goblin"}, {"class": "light", "radius": 1}],
    "p": {"class": "monster", "monster": "pookie"},
    "L": {"class": "door", "key": "ruby"},
    "S": {"class": "door", "secret": True},
}
USE = ("^Examine",)
SITUATIONS = {
    "swords": Situation("@g", ("^Attack",), ("sword",)),
    "axes": Situation("@g", ("^Attack",), ("battle_axe",)),
    "clubs": Situation("@g", ("^Attack",), ("club",)),
    "staves": Situation("@g", ("^Attack",), ("staff",)),
    "polearms": Situation("@g", ("^Attack",), ("spear",)),
    "brawling": Situation("@g", ("^Attack",)),
    "bows": Situation("@__g", ("^Shoot",), ("long_bow", "arrows")),
    "thrown": Situation("@__g", ("^Shoot",), ("throwing_dagger",)),
    "awareness": Situation("@S.", ("^Search",)),
    "climb": Situation("@f", USE, scene="pit_bottom"),
    "jump": Situation("@f", USE, scene="pit"),
    "swim": Situation("@f", USE, scene="water"),
    "locks": Situation("@L.", ("^Open",), ("lock_picks",)),
    "strength": Situation("@L.", ("^Open",)),
    "sneaking": Situation("@+....l", ("^Shutter", "^Open")),
    "healing": Situation("@g", fought_out=True),
    "bargain": Situation("@fp", USE, scene="canteen"),
    "persuade": Situation("@f", USE, scene="canteen_gossip"),
    "languages": Situation("@f", USE, scene="dice_table"),
    "monster_lore": Situation("@..g"),
    "magic_lore": Situation("@f", USE, scene="table_room"),
    "wizardry": Situation("@..g", ("^Cast",)),
    "sweep": Situation("g@g", gear=("sword", "dagger")),
    "magic_perception": Situation("@."),
}


def content_for(folder, situation):
    wall = "#" * (len(situation.row) + 3)
    feature = {"f": {"class": "feature", "name": "Thing", "scene": situation.scene}}
    write_map(folder / "room.tmx", f"{wall}\n#>{situation.row}#\n{wall}", LEGEND | feature)
    adventures = {"room": {"name": "Room", "floors": ["room.tmx"]}}
    content = load(write_mod(folder, id="room", requires=["well"], adventures=adventures))
    return with_house_rules(content, ["sweep", "magic-perception"])


def odds_and_rolls(content, situation, skills):
    """Plays the situation. Returns the odds of the options that it ends on, and the score of each roll."""
    gear = tuple(owned_item(content.gear(kind)) for kind in situation.gear)
    hero = drafted(content, like="elf").member.but(skill=5, stamina=99, special_skills=skills, gear=gear)
    game = Game.start(with_roster_heroes(content, [hero]), [PREFIX + hero.id], 1)
    for move in situation.moves:
        option = next((each for each in game.question.options if re.search(move, each.label)), None)
        assert option, [each.label for each in game.question.options]
        game.apply(option)
    while situation.fought_out and game.question.kind != "explore":
        game.apply(game.question.options[0])
    offered = [(option.label, option.odds) for option in game.question.options]
    game.apply(Action("quit"))
    events = *game.events(), *game.outcome.secrets
    return offered, [(throw.roll.label, throw.roll.score) for event in events for throw in event.throws]


def test_every_skill_on_offer_is_described_and_has_a_situation(well):
    skills = town.skills_on_offer(with_house_rules(well, ["sweep", "magic-perception"]))
    assert set(skills) == set(SITUATIONS) and all(USES[skill] for skill in skills)


@pytest.mark.parametrize("skill", SITUATIONS)
def test_a_skill_changes_a_roll_or_an_option_where_a_made_up_one_does_not(tmp_path, skill):
    situation = SITUATIONS[skill]
    content = content_for(tmp_path, situation)
    untrained = odds_and_rolls(content, situation, {})
    assert odds_and_rolls(content, situation, {"whistling": 2}) == untrained
    assert odds_and_rolls(content, situation, {skill: 2}) != untrained
