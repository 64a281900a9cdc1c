"""Any rules together, under any ruleset and any tuning, with anyone playing."""

from random import Random

import pytest

from game import Action, Game
from game.bots import BOTS
from game.bots.game_runner import play
from game.engine.house_rules import HOUSE_RULES
from tests.engine.house_rules.setups import FACING, FLANKED, doing, resumed, under
from tests.engine.random_player import RandomPlayer

PLAN = """
    ###########
    #@F.+..g.H#
    #...#.g...#
    #..T#...h.#
    #...+.o...#
    ###########"""
LEVER = doing(
    "deed: noble, do: [{give: mending_scroll}, {test: climb, fail: [{damage: 1d6}]}]",
    "deed: noble, do: [{test: luck}]",
    "deed: base, do: [{inscription: [ABBA, CAB]}]",
    "do: [{damage: 1d6}, {wait: 1 minute}]",
)
GLYPH = {"T": {"class": "trap", "name": "Glyph", "scene": "lever", "aura": "strong"}}
# What is odd but allowed: every table empty, or every number at one end of its range.
TUNINGS = {
    "usual": "",
    "empty": "house_rules:\n"
    + "".join(f"  {id}: {{extends: {id}, table: {{}}, words: {{}}, times: {{}}}}\n" for id in HOUSE_RULES),
    "extreme": """
        house_rules:
          fear: {extends: fear, numbers: {leader: 0, lore: 0, cells: 100, rout: 0}, words: {frozen: disabled}}
          fatigue: {extends: fatigue, table: {1: 999}}
          sweep: {extends: sweep, numbers: {per_foe: 100}}
          backpacks: {extends: backpacks, numbers: {protection: 100, when_full: 0, full_at: 9}}
          boomerangs: {extends: boomerangs, numbers: {price: 0, range_percent: 1}, words: {weapons: sword}}
          swap_scores: {extends: swap_scores, numbers: {price: 0, gain: 0}}
          power: {extends: power, numbers: {per_magic: 0, active_points: 1, surcharge: 0}}
          slow_healing: {extends: slow_healing, numbers: {seconds: 0}}
          lasting_wounds: {extends: lasting_wounds, times: {6: 0 rounds, 7: 1d6-9 days, 8: 999 weeks}}
    """,
}


def random_table(seed):
    random = Random(seed)
    ruleset = ("aff", "aff", "classic", "ildior")[seed % 4]
    party = "mercenary wizard fencer" if ruleset == "aff" else "adventurer"
    rules = "all" if seed % 5 == 0 else ",".join(random.sample(sorted(HOUSE_RULES), 14))
    yaml = list(TUNINGS.values())[max(seed % 7 - 4, 0)]
    dice = {"seed": seed, "real_dice": seed % 3 == 0}
    return under(rules, PLAN, party, lever=LEVER, legend=GLYPH, yaml=yaml, ruleset=ruleset, **dice)


def wander(seed, actions):
    table, player = random_table(seed), RandomPlayer(seed)
    for count in range(actions):
        if not table.question:
            break
        if count == 30 and table.game.content.adventure.ruleset == "aff":
            table.game.apply(Action("join", text="Late"))
            table.game.apply(Action("recruit", what="thief", seat=1))
        else:
            table.game.apply(player.choose(table.game))
        if count % 25 == 0 and table.question:
            assert resumed(table).view.heroes
    game = table.game
    again = Game.begin(game.content, game.setup)
    for action in game.actions:
        again.apply(action)
    assert (again.digest(), again.events()) == (game.digest(), game.events())
    return game


@pytest.mark.parametrize("seed", range(14))
def test_random_play_never_fails_and_replays(seed):
    wander(seed, 100)


def bot_game(rules, plan, party, most=400, **more):
    game = under(rules, plan, party, **more).game
    play(game, BOTS["sensible"](0), most)
    return game


@pytest.mark.parametrize(
    ("rule", "plan", "party"),
    [
        ("sweep", FLANKED, "ace"),
        ("two_weapons", FACING, "ace"),
        ("duels", FACING, "ace"),
        ("random_targets", FLANKED, "champion"),
        ("magic_perception", "######\n#@..T#\n######", "wizard"),
    ],
)
def test_the_sensible_bot_uses_what_a_rule_offers(rule, plan, party):
    ace = "heroes: {ace: {extends: fencer, skill: 11}}"
    assert bot_game(rule, plan, party, 12, yaml=ace, legend=GLYPH).fired()[rule]


def test_the_sensible_bot_does_not_challenge_its_better():
    assert not bot_game("duels", FACING, "mage", 12).fired()["duels"]


def test_the_sensible_bot_leaves_a_duel_that_cannot_end():
    yaml = """
        weapons: {feather: {name: Feather, damage: [0, 0, 0, 0, 0, 0], skill: swords}}
        heroes: {tickler: {extends: champion, weapon: feather}}
    """
    game = bot_game("duels", FACING, "tickler", 130, yaml=yaml)
    assert [action.verb for action in game.actions].count("leave") == 1
