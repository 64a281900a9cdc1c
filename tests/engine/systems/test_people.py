"""Shops, companions, heroes who join and typed answers, as a player meets them."""

from random import Random

import pytest

from game import Action, Game, Refused, load
from game.bots.players import RandomBot, SensibleBot
from game.content.problems import ContentError
from game.engine.seat_lookup import playable_heroes
from game.engine.setup import Player, Setup, Table
from game.validation.check import check
from tests.support.game_driver import GameDriver, dungeon, scene
from tests.support.packs import write_pack
from tests.support.people import LEGEND, PLAN, YAML
from tools.soak.item_conservation import ItemLedger


def start(party="fighter", first=None, plan=PLAN, yaml="", **more):
    return scene(plan, party, legend=LEGEND, yaml=f"{YAML}\n    ---\n    {yaml}", first=first, **more)


def at_a_table(party):
    driver = GameDriver(content := dungeon(PLAN, party, LEGEND, YAML), party)
    table = Table(players=(Player("Ann"), Player("Bo")))
    driver.game = Game.begin(content, Setup(tuple(party.split()), 0, table=table))
    return driver


def why_barred(play, words):
    return next(why for option, why in play.question.barred if words in option.label)


def with_hound(**more):
    return start(**more).do("use", "hound").choose("Whistle")


def treasure(play):
    """Leaves the shop and the dungeon, and returns the treasure that is counted."""
    play.do("leave").go(play.view.focus.shifted(4, 0))
    exit = next(thing for thing in play.view.chart.things.values() if thing.kind == "exit")
    play.apply(Action("use", target=exit.id)).do("choose")
    return play.game.outcome.treasure.now


def test_a_shop_sells_until_stock_or_money_runs_out():
    play = start().do("use", "pedlar").choose("Buy iron key")
    assert (play.hero().silver, play.carried()["iron_key"]) == (150, 1)
    assert why_barred(play, "Buy iron key") == "It is sold out."
    assert why_barred(play, "Sell the iron key") == "You may need it yet."
    with pytest.raises(Refused, match="It costs 900 gp, and you have 15 gp"):
        play.game.apply(Action("buy", what=3))


def test_what_is_sold_can_be_bought_back_for_the_same():
    play = start(first="[{give: opal}]").do("use", "pedlar").choose("Sell the opal for 20 gp")
    assert play.hero().silver == 400
    assert "opal" not in play.carried()
    play.choose("Buy back opal")
    assert (play.hero().silver, play.carried()["opal"]) == (200, 1)
    assert not play.choices("Buy back")
    assert why_barred(play, "hauberk") == "This shop does not deal in such things."


def test_what_a_scene_asks_for_is_not_bought():
    wanted = "scenes: {idol: {choices: [{say: Offer it, if: {has: opal}}]}}"
    assert why_barred(start(first="[{give: opal}]", yaml=wanted).do("use", "pedlar"), "opal") == (
        "You may need it yet."
    )


@pytest.mark.parametrize("seed", range(6))
def test_no_run_of_trades_adds_to_the_treasure(seed):
    play, untraded = (start(first="[{give: opal}, {give: sword}]").do("use", "pedlar") for _ in range(2))
    chance = Random(seed)
    for _ in range(15):
        play.apply(chance.choice([option for option in play.question.options if option.deal]))
    assert treasure(play) <= treasure(untraded)


def test_selling_ones_own_kit_earns_no_treasure():
    play = start().do("use", "pedlar").choose("Sell the sword")
    assert play.hero().silver > 200
    assert treasure(play) == 0


def test_each_player_trades_for_their_own_heroes_with_their_own_money():
    play = at_a_table("fighter squire").do("use", "pedlar")
    assert {option.action.hero for option in play.question.options} == {play.hero("fighter").id}
    play.choose("Let Bo trade").choose("Buy iron key")
    assert (play.question.seat, play.hero("fighter").silver, play.hero("squire").silver) == (1, 200, 150)


@pytest.mark.parametrize(
    ("yaml", "fault"),
    [
        ("shops: {a: {stock: [{item: gem, price: 1}]}}", "and the town pays 10 gp"),
        ("shops: {a: {stock: [{item: gem, price: 1}]}, b: {wants: gem}}", "the shop 'b' pays 5 gp"),
        (
            "shops: {a: {wants: gem}}\nscenes: {s: {choices: [{say: Dig, price: 1, do: [{give: gem}]}]}}",
            "the choice 'Dig' sells 'gem' without limit",
        ),
        (
            "shops: {a: {stock: [gem]}}\n"
            "scenes: {s: {choices: [{say: Fence, do: [{take: gem}, {coins: 11}]}]}}",
            "the choice 'Fence' pays 11 gp",
        ),
        ("shops: {a: {stock: [pebble]}}", "'pebble' has no value"),
        ("shops: {stall: {}}\nscenes: {s: {do: [{shop: stal}]}}", "Did you mean 'stall'"),
        ("scenes: {s: {choices: [{say: Speak, answers: ['?!']}]}}", "cannot be typed"),
        ("scenes: {s: {choices: [{say: Speak, wrong: [close]}]}}", "needs 'answers'"),
    ],
)
def test_faults_are_located(tmp_path, yaml, fault):
    items = "items: {gem: {name: Gem, value: 10}, pebble: {name: Pebble}}\n"
    with pytest.raises(ContentError, match=rf"yaml:\d+.*{fault}"):
        load(write_pack(tmp_path, "#@>#", None, items + yaml))


def test_a_companion_follows_stays_remarks_and_is_dismissed():
    play = with_hound()
    assert [(card.name, card.order) for card in play.view.companions] == [("Hound", "follow")]
    assert "The hound growls at the cage." in play.wait(10).text
    assert "growls" not in play.wait(60).text
    clock, place = play.view.clock, play.figure("hound").pos
    assert play.choose("to stay here").view.clock == clock
    assert play.go(play.view.focus.shifted(4, 1)).figure("hound").pos == place
    assert play.choose("to follow").step("north").figure("hound").pos != place
    play.choose("Give the sword to the hound").choose("Talk to the hound").choose("Send it home")
    assert not play.view.companions
    assert play.figure("hound").side == "neutral"
    assert play.things("sword")


def test_a_companion_uses_what_it_is_given_and_gives_it_back():
    play = with_hound()
    sword, armour = play.figure("fighter").damage, play.figure("fighter").protection
    for thing in ("sword", "leather hauberk", "lantern"):
        play.choose(f"Give the {thing} to the hound")
    hound = play.figure("hound")
    assert (hound.side, hound.damage, hound.protection) == ("ally", sword, armour)
    assert [glow.bearer for glow in play.view.lights] == [hound.id]
    play.choose("Take the sword from the hound")
    assert "sword" in play.carried()
    assert play.figure("hound").damage != sword


def test_a_hurt_companion_drinks_and_a_dead_one_drops_its_gear():
    yaml = "items: {whip_crack: {name: Crack, uses: 0, do: [{damage: 7, who: hound}]}}"
    play = with_hound(first="[{give: whip_crack}]", yaml=yaml).choose("Give the sword to the hound")
    play.apply(next(o for o in play.offers("give", "stamina_potion")))
    assert play.do("use_item", "crack").happened("healed")
    while play.view.companions:
        play.do("use_item", "crack")
    assert play.things("sword")


@pytest.mark.parametrize(("order", "victim"), [("to hold back", None), ("on the ogre", "ogre"), ("", "post")])
def test_orders_in_a_fight_cost_no_action(order, victim):
    yaml = (
        "items: {horn: {name: Horn, do: [{reveal: foe}]}}\n    monsters: {ogre: {extends: post, name: Ogre}}"
    )
    hidden = {"class": "monster", "name": "foe", "hidden": True}
    legend = LEGEND | {"p": hidden | {"monster": "post"}, "o": hidden | {"monster": "ogre"}}
    plan = "#####\n#p..#\n#...#\n#H@.#\n#...#\n#...#\n#o..#\n#####"
    extra = YAML.replace("if: {present: Cage}", "if: never")
    play = scene(
        plan, "champion", legend=legend, yaml=f"{extra}\n    ---\n    {yaml}", first="[{give: horn}]"
    )
    play.do("use", "hound").choose("Whistle").do("use_item", "horn")
    if order:
        play.choose(order)
    assert (play.question.kind, play.view.round) == ("declare", 1)
    hound, met = play.figure("hound").id, set()
    for _ in range(2):
        met |= {
            id
            for e in play.do("defend").happened("clash")
            if hound in (e.who, e.target)
            for id in (e.who, e.target)
        }
    assert met - {hound} == ({play.figure(victim).id} if victim else set())


def test_a_companion_follows_over_stairs_and_hands_its_gear_back_at_the_end():
    ends = {"u": ("Up", "Down"), "v": ("Down", "Up")}
    legend = LEGEND | {key: {"class": "stairs", "name": name, "to": to} for key, (name, to) in ends.items()}
    play = scene("#########\n#H@u#v.>#\n#.C.#...#\n#########", legend=legend, yaml=YAML)
    play.do("use", "hound").choose("Whistle").choose("Give the sword to the hound").do("use", "Up")
    assert play.figure("hound").pos.x > 4
    exit = next(thing for thing in play.view.chart.things.values() if thing.kind == "exit")
    play.go(exit.pos.shifted(-1, 0)).apply(Action("use", target=exit.id)).do("choose")
    assert play.game.outcome
    assert "sword" in play.carried()


def free_the_captive(play):
    return play.go(play.things("cage")[0].pos.shifted(0, 1)).do("use", "cage")


def test_a_captive_joins_the_player_with_the_fewest_heroes():
    play = free_the_captive(at_a_table("fighter squire miner"))
    assert (play.hero("mira").seat, play.hero("mira").following) == (1, True)
    assert "Mira joins the party, played by Bo." in play.text
    assert not play.things("cage")
    assert "mira" not in playable_heroes(play.game.content)


def test_a_full_party_takes_nobody_else():
    most = start().game._world.rules.largest_party
    play = free_the_captive(start(" ".join(["fighter"] * most)))
    assert len(play.view.heroes) == most
    assert "She waits." in play.text


@pytest.mark.parametrize("words", ["echo", "  The ÉCHO! ", "e-c-h-o", "An  echo.", "None"])
def test_a_right_answer_however_it_is_typed(words):
    play = start().do("use", "sphinx")
    assert "echo" not in repr((play.question, play.view, play.game.events())).lower()
    play.apply(play.choice("Answer").saying(words))
    assert "opal" in play.carried()
    assert not play.choices("Answer")


def test_wrong_answers_hurt_and_run_out():
    play = start().do("use", "sphinx")
    for words in ("echoes", "{who} <b>", ""):
        assert "tr" in play.choice("Answer").cost.other
        assert words in play.apply(play.choice("Answer").saying(words)).text
    assert (play.stamina(), play.question.kind) == (13, "explore")


def test_learnt_words_are_offered_right_and_wrong_alike():
    play = start().do("use", "writing").do("use", "sphinx")
    assert play.view.clues == ("A word to remember: 'Écho'.", "A word to remember: 'moon'.")
    assert play.choose("Say 'moon'").labels == ["Answer", "Say 'Écho'", "Leave"]
    assert "opal" in play.choose("Say 'Écho'").carried()


GATED = """
    items: {iron_key: {name: Iron key}, opal: {name: Opal, value: 900}}
    shops: {stall: {stock: [meal, {item: iron_key, price: PRICE}], buys: items}}
    monsters: {pedlar: {name: Pedlar, skill: 5, stamina: 5, behaviour: peaceful, shop: stall}}
    scenes:
      writing: {do: [WORD]}
      lock: {text: It is locked.}
      gate: {choices: [{say: Speak, answers: friend, do: [unlock]}]}
"""


def gated(tmp_path, price="5", word="{word: Friend}"):
    legend = {
        "K": LEGEND["K"],
        "W": LEGEND["W"],
        "O": {"class": "item", "item": "opal"},
        "D": {"class": "door", "key": "iron_key"},
        "G": {"class": "door", "scene": "gate"},
    }
    yaml = GATED.replace("PRICE", price).replace("WORD", word)
    return write_pack(tmp_path, "###########\n#K@.D.G..>#\n#W.O#.#...#\n###########", legend, yaml)


@pytest.mark.parametrize("price", ["5", "400"])
def test_the_sensible_bot_buys_the_key_and_says_the_word(tmp_path, price):
    game, bot = Game.start(load(gated(tmp_path, price)), ["mercenary"]), SensibleBot()
    while game.question and len(game.actions) < 400:
        game.apply(bot.choose(game.question, game.view()))
    assert game.outcome.result == "won"


@pytest.mark.parametrize(
    ("change", "doubt"),
    [({}, ""), ({"word": "{word: foe}"}, "guess an answer"), ({"price": "400"}, "can afford 'iron_key'")],
)
def test_the_proof_says_what_it_cannot_tell(tmp_path, change, doubt):
    problems = " ".join(map(str, check(gated(tmp_path, **change)).problems))
    assert doubt in problems if doubt else not problems


@pytest.mark.parametrize("seed", range(3))
def test_random_play_conserves_items_and_resumes_and_replays(seed):
    game, bot = with_hound(party="fighter mage").game, RandomBot(seed)
    ledger, chance = ItemLedger(game._world), Random(seed)
    for _ in range(60):
        if not game.question:
            break
        social = [o for o in game.question.options if o.action.verb in ("use", "order", "reclaim", "talk")]
        keen = social and chance.random() < 0.5
        game.apply(chance.choice(social) if keen else bot.choose(game.question, game.view()))
        assert not list(ledger.faults())
        assert Game.resume(game.content, game.record()).question == game.question
    again = Game.begin(game.content, game.setup)
    for action in game.actions:
        again.apply(action)
    assert again.digest() == game.digest()


def test_cursed_gear_is_neither_sold_nor_given_away():
    yaml = "items: {ring: {name: Ring, value: 9, cursed: true, worn: {luck: -1}}}"
    play = with_hound(first="[{give: ring}]", yaml=yaml)
    assert not play.offers("give", "ring")
    assert "curse" in why_barred(play.do("use", "pedlar"), "ring")


def test_the_sensible_bot_stocks_up_on_food_and_healing_and_then_leaves():
    yaml = "shops: {stall: {stock: [sword, meal, {item: stamina_potion, price: 30}]}}"
    play = scene(
        PLAN,
        "miner",
        legend=LEGEND,
        yaml=YAML.replace("stall:", "old:") + f"\n    ---\n    {yaml}",
        first="[{coins: 500}]",
    )
    play.do("use", "pedlar")
    bot = SensibleBot()
    for _ in range(4):
        play.apply(bot.choose(play.question, play.view))
    assert play.question.kind == "explore"
    assert [play.carried().get(kind) for kind in ("meal", "stamina_potion", "sword")] == [2, 1, None]


def test_setting_a_companion_on_a_sleeper_starts_a_fight():
    first = "[{befriend: hound}, {condition: asleep, who: goblin}]"
    play = scene("########\n#H@..g.#\n#C.....#\n########", legend=LEGEND, yaml=YAML, first=first)
    assert play.choose("Set the hound on the goblin").question.kind == "declare"
    assert play.view.companions[0].order == "attack"
    assert "The hound strikes the goblin" in play.do("defend").text
