"""Kinds of damage, and the defences against them."""

import pytest

from game import Action
from game.app.descriptions.defences import defence_sentences
from game.bots.players import SensibleBot
from game.content.problems import ContentError
from tests.support.game_driver import HIGH, LOW, dungeon, lever, scene

BESIDE = "######\n#@x..#\n######"
HALL = "##########\n#@......x#\n#........#\n##########"
X = {"x": {"class": "monster", "monster": "beast"}}
TORCH = "[{take: lantern}, {give: brand}]"
GEAR = """
weapons: {silver_knife: {name: Silver knife, damage: [1, 1, 1, 1, 1, 1], kind: silver}}
items: {brand: {name: Brand, light: 9, kind: fire}}
"""


def beast(fields, plan=BESIDE, party="fighter", yaml="", speed=0, **more):
    entry = f"{{name: Beast, skill: 5, stamina: 20, speed: {speed}, traits: [dark_seeing], {fields}}}"
    return scene(plan, party, legend=X, yaml=f"{GEAR}monsters: {{beast: {entry}}}\n---\n{yaml}", **more)


def hit(game):
    """Lands a blow of 3 with a sword."""
    return game.do("attack", "beast", dice=[HIGH, LOW, 3, ...])


@pytest.mark.parametrize(
    ("fields", "effect", "lost"),
    [
        ("resists: fire", "damage: 5, kind: fire", 3),
        ("resists: fire", "damage: 5, kind: cold", 5),
        ("resists: 'fire, cold'", "damage: 1, kind: cold", 1),
        ("ignores: fire", "damage: 5, kind: Fire", 0),
        ("weak_to: fire", "damage: 5, kind: fire", 10),
        ("weak_to: fire, resists: all", "damage: 5, kind: fire", 5),
        ("weak_to: fire, ignores: all", "damage: 5, kind: fire", 0),
        ("ignores: {kind: all, except: fire}", "damage: 5", 0),
        ("ignores: {kind: all, except: fire}", "damage: 5, kind: fire", 5),
        ("ignores: all", "lose: {stamina: 5}", 5),
    ],
)
def test_defences_change_damage(fields, effect, lost):
    game = lever(f"[{{{effect}}}]", "tough", yaml=f"heroes: {{tough: {{extends: fighter, {fields}}}}}")
    assert game.stamina() == 16 - lost


def test_gear_defends_only_while_it_is_worn():
    ring = "items: {ring: {name: Ring, ignores: fire}}"
    game = lever("[{damage: 2, kind: fire}]", yaml=ring, first="[{give: ring}]")
    assert game.stamina() == 14
    assert game.do("wear", "ring").do("use", "lever").stamina() == 14


def test_a_shadow_is_hurt_only_in_light_and_the_player_is_told_why():
    game = beast("ignores: {kind: all, if: {lit: false}, why: Only light gives it a body.}")
    assert hit(game).stamina("beast") == 17
    hit(game.do("douse", "lantern"))
    assert game.stamina("beast") == 17
    assert "It does nothing to the beast. Only light gives it a body." in game.text
    assert game.option("attack").forecast.futile
    assert not game.do("light", "lantern").option("attack").forecast.futile


def test_odds_count_a_defence_once_it_is_seen_and_not_before():
    plain, hard = beast("lore: ''"), beast("resists: all")
    assert hard.question.options == plain.question.options
    assert (hard.figure("beast").defences, hard.view.defences["beast"]) == ((), ())
    before, after = hard.option("attack"), hit(hard).option("attack")
    assert after.forecast.harm < before.forecast.harm
    assert after.fight.duel < before.fight.duel
    assert defence_sentences(hard.view.defences["beast"]) == "Resists everything."
    assert hard.figure("beast").defences == hard.view.defences["beast"]


def test_a_secret_defence_works_and_is_never_shown():
    hidden = "conditions: {charm: {name: Charm, secret: true, ignores: all}}"
    game = hit(beast("conditions: [charm]", yaml=hidden))
    assert (game.stamina("beast"), game.figure("beast").defences) == (20, ())
    assert not game.option("attack").forecast.futile


def test_a_troll_heals_until_any_fire_touches_it():
    healing = (
        "conditions: {regrowing: {name: Regrowing, ended_by: fire, on_round: [{restore: {stamina: 2}}]}}"
    )
    game = beast("conditions: [regrowing]", yaml=healing, first="[{give: brand}]")
    assert hit(game).stamina("beast") == 19
    assert game.do("light", "brand", dice=[HIGH, LOW, ...]).stamina("beast") == 20
    assert hit(game).stamina("beast") == 17
    assert game.conditions("beast") == []


def test_a_trigger_asks_which_kind_it_was():
    game = beast("on_hurt: [{tell: It sizzles., if: {kind: fire}}]", first=TORCH)
    assert "sizzles" in hit(game).text
    assert "sizzles" not in hit(game.do("douse", "brand")).text


def test_a_condition_lends_its_kind_to_blows():
    flaming = "conditions: {flaming: {name: Flaming, kind: fire}}"
    assert hit(beast("weak_to: fire", yaml=flaming, first="[{condition: flaming}]")).stamina("beast") == 14


def test_a_monster_keeps_off_what_it_fears_and_runs_when_hurt_by_it():
    game = beast("fears: fire", HALL, speed=4, first=TORCH).wait(10)
    for _ in range(4):
        game.do("stand")
    assert game.figure("beast").pos.x - game.hero().pos.x == 2
    assert hit(game).conditions("beast") == ["panicked"]


def test_the_gamebook_stakes_follow_a_known_weakness():
    game = beast("weak_to: all", adventure={"ruleset": "classic"})
    game.do("attack", "beast", dice=[HIGH, LOW]).do("decline").do("attack", "beast", dice=[HIGH, LOW])
    gamble = game.question.gamble
    assert (game.stamina("beast"), gamble.plain, gamble.lucky, gamble.unlucky) == (16, 4, 8, 2)


def play(game, most=400):
    bot, actions = SensibleBot(), []
    while game.question and game.figures("beast") and len(actions) < most:
        actions.append(bot.choose(game.question, game.view))
        game.apply(actions[-1])
    return actions


@pytest.mark.parametrize(("kind", "item"), [("silver", "silver_knife"), ("fire", "brand")])
def test_the_bot_finds_what_hurts(kind, item):
    game = beast(f"ignores: {{kind: all, except: {kind}}}", party="champion", first=f"[{{give: {item}}}]")
    play(game)
    assert any(event.kind == "died" for event in game.game.events())


def test_the_bot_does_not_hack_at_what_it_cannot_hurt():
    actions = play(beast("ignores: all", party="champion"))
    assert sum(action.verb == "attack" for action in actions) == 1
    assert actions[-1] == Action("quit")


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        (
            "monsters: {imp: {extends: goblin, resists: fier}}",
            "nothing deals 'fier' damage. Did you mean 'fire'",
        ),
        ("scenes: {s: {do: {tell: Hot, if: {kind: posion}}}}", "Did you mean 'poison'"),
        ("conditions: {c: {name: C, ended_by: moonbeam}}", "nothing deals 'moonbeam'"),
        (
            "scenes: {s: {do: {damage: 1, kind: fier}}}",
            "nothing answers to 'fier' damage. Did you mean 'fire'",
        ),
        ("weapons: {w: {extends: sword, kind: all}}", "'all' is no kind"),
    ],
)
def test_a_misspelt_kind_is_a_located_error(yaml, message):
    with pytest.raises(ContentError, match=rf"yaml:\d+: error: .*{message}"):
        dungeon("#@#", yaml=yaml)
