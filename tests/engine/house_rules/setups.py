"""Sets up scenes under house rules. `rules` is ids as a player types them, and "" is none."""

from functools import cache
from textwrap import dedent

from game import Action, Game
from game.content.house_rule_selection import with_house_rules
from tests.support.game_driver import HIGH, LOW, GameDriver, dungeon

CAST = """
heroes:
  fencer:
    {name: Fencer, skill: 6, stamina: 16, luck: 10, weapon: sword, special_skills: {swords: 2, sweep: 1},
     items: [dagger, lantern]}
  scholar: {name: Scholar, skill: 6, stamina: 16, luck: 10, special_skills: {languages: 1}}
  reader: {name: Reader, skill: 9, stamina: 20, luck: 8, awareness: 5, weapon: sword}
monsters:
  dummy: {name: Dummy, skill: 7, stamina: 20, weapon: club, speed: 0, duels: true, traits: [dark_seeing]}
  horror: {extends: dummy, name: Horror, fear: 8, lore: It cannot move.}
  stalker: {extends: horror, name: Stalker, speed: 6}
  imp: {extends: dummy, name: Imp, stamina: 1}
---
"""
LEGEND = {
    **{
        kind[0].upper(): {"class": "monster", "monster": kind}
        for kind in ("dummy", "horror", "stalker", "imp")
    },
    "F": {"class": "feature", "name": "Lever", "scene": "lever"},
}
ROOM = "#####\n#@F.#\n#...#\n#####"
FACING = "####\n#@D#\n####"
FLANKED = "#####\n#D@D#\n#####"
WIN, LOSE, TIE = [HIGH, LOW], [LOW, HIGH], [(3, 3), (3, 4)]  # the tie is for SKILL 6 and Swords 2


@cache
def content(plan, party, lever, yaml, first, ruleset, legend):
    yaml = f"{CAST}scenes: {{lever: {lever}}}\n---\n{dedent(yaml)}"
    more = {key: dict(fields) for key, fields in legend}
    return dungeon(plan, party, LEGEND | more, yaml, first, {"ruleset": ruleset})


def under(
    rules,
    plan=ROOM,
    party="fighter",
    *,
    lever="{do: []}",
    yaml="",
    first=None,
    ruleset="aff",
    legend=None,
    **more,
):
    """Starts a scene under these rules. `lever` is the scene of `F`."""
    legend = tuple((key, tuple(fields.items())) for key, fields in (legend or {}).items())
    plain = content(plan, party, lever, yaml, first, ruleset, legend)
    return GameDriver(with_house_rules(plain, [rules]), party, **more)


def doing(*effects):
    """Returns a scene with a choice for each of these, called Do 1, Do 2 and so on."""
    choices = (f"{{say: Do {number}, {each}}}" for number, each in enumerate(effects, start=1))
    return f"{{choices: [{', '.join(choices)}]}}"


def pull(table, number=1, dice=None):
    """Makes that choice at the lever, and steps back if nothing else is asked."""
    table.do("use", "lever").choose(f"Do {number}", dice=dice)
    events = table.events
    if table.choices("Do 1"):
        table.do("leave")
    table.events = events
    return table


def marks(table, name=None):
    return [mark.name for mark in table.hero(name).marks]


def type_in(table, *faces):
    assert table.question.kind == "dice", table.question
    return table.apply(Action("dice", faces=faces))


def resumed(table):
    """Carries on from a snapshot, which must ask the same."""
    old = table.game
    table.game = Game.resume(old.content, old.record())
    assert (table.game.question, table.game.digest()) == (old.question, old.digest())
    return table
