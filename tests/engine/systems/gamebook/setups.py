"""Sets up gamebook games. The reader has SKILL 9, STAMINA 20 and LUCK 8; a brute, 7 and 20."""

from textwrap import dedent

from tests.support.game_driver import HIGH, LOW, GameDriver, dungeon, lever

READER = """
heroes:
  reader:
    {name: Reader, skill: 9, stamina: 20, luck: 8, awareness: 5, weapon: sword, armour: plate,
     special_skills: {swords: 3, awareness: 3, climb: 3}, traits: [reader],
     items: [{meal: 3}, skill_potion, strength_potion, fortune_potion]}
---
"""
ROOM = "#####\n#@..#\n#...#\n#####"
DUEL = "####\n#@b#\n####"
FLANKED = "#####\n#b@g#\n#####"
HALL = "##############\n#..........@e#\n##############"
LENIENT = {"e": {"class": "monster", "monster": "brute", "escape": True}}
WIN, LOSE = [HIGH, LOW], [LOW, HIGH]
LUCKY, UNLUCKY = (1, 2), (6, 5)


def arena(rules, plan=DUEL, party="reader", *, legend=None, yaml="", first=None, **adventure):
    return dungeon(plan, party, legend, READER + dedent(yaml), first, {"ruleset": rules, **adventure})


def gamebook_scene(rules, plan=DUEL, party="reader", *, dice=None, real_dice=False, **more):
    return GameDriver(arena(rules, plan, party, **more), party, dice, real_dice=real_dice)


def pulled(rules, effects, *, yaml="", dice=None, **adventure):
    adventure = {"ruleset": rules, **adventure}
    return lever(effects, "reader", yaml=READER + dedent(yaml), dice=dice, adventure=adventure)


def scores(sheet):
    gauges = sheet.skill, sheet.stamina, sheet.luck, sheet.awareness
    return [(gauge.now, gauge.initial) for gauge in gauges if gauge]
