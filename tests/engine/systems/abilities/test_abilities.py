"""Shapes, prices, uses, previews and wind-ups, as a player meets them."""

from dataclasses import replace

import pytest

from game import Action, Game, Refused
from game.bots.players import RandomBot, SensibleBot
from game.content.house_rule_selection import with_house_rules
from game.storage.saves.embedded_content import pack, unpack
from tests.support.abilities import armed, hall
from tests.support.game_driver import FAIL, HIGH, LOW, PASS, GameDriver

STUMP = {"p": {"class": "monster", "monster": "stump"}}
STATUE = {"F": {"class": "feature", "name": "Statue", "scene": "statue"}}


def start(plan, own="", foe="", party="adept", **more):
    return GameDriver(armed(plan, own, foe, party, **more), party)


def aim(table, ability, dx, dy=0):
    return table.option("ability", what=ability).at(table.hero().pos.shifted(dx, dy))


def barred(table):
    return {option.action.what: why for option, why in table.question.barred}


def staminas(table, name="post"):
    return [figure.stamina.now for figure in table.figures(name)]


def test_a_cone_rolls_once_for_all_in_it_and_its_preview_names_the_friend():
    table = start(hall("...p.", "@.2p.", "....p"), "flame", party="adept squire")
    preview = table.game.preview(action := aim(table, "flame", 3))
    assert [(touch.side, touch.harm) for touch in preview.touched] == [("foe", 3.5)] * 2 + [("friend", 3.5)]
    assert [touch.who for touch in preview.friendly_fire] == [table.hero("squire").id]
    table.apply(action).do("defend", dice=[4, ...])
    assert [event.amount for event in table.happened("hurt") if "Flame" in event.text] == [4, 4, 4]
    assert (staminas(table), table.stamina()) == ([16, 16, 20], 16)
    assert set(table.happened("ability")[0].cells) == preview.cells


def test_an_aim_out_of_reach_is_refused_by_both_apply_and_preview():
    table = start(hall("@...p"), "flame")
    before = table.game.digest()
    for ask in (table.game.apply, table.game.preview):
        with pytest.raises(Refused, match="in range"):
            ask(aim(table, "flame", 4))
    assert table.game.digest() == before


def test_a_preview_leaves_out_whoever_is_unseen_but_the_blast_does_not():
    table = start(hall("@......p"), items="zapper")
    assert not table.figures("post")
    action = aim(table, "zap", 1)
    assert table.game.preview(action).touched == ()
    assert not table.apply(action).happened("hurt")
    assert staminas(table.step("east")) == [19]


def test_a_use_a_fight_spares_friends_and_comes_back_when_the_fight_is_won():
    yaml = "monsters: {stump: {extends: post, stamina: 6}}"
    table = start(hall(".2", "@p"), "cleave", party="adept champion", legend=STUMP, yaml=yaml)
    table.apply(aim(table, "cleave", 1)).do("defend")
    assert (staminas(table), table.stamina("champion")) == ([3], 90)
    assert barred(table) == {"cleave": "It has no uses left in this fight."}
    with pytest.raises(Refused, match="no uses left"):
        table.apply(Action("ability", what="cleave", to=table.figure("post").pos))
    assert table.fight_on().hero().abilities[0].uses == 1


def test_a_spent_power_can_be_had_again_for_luck():
    table = start(hall("@..p"), "smite").do("ability", "post", dice=[])
    assert table.option("ability", "post").cost.luck == 1
    assert (staminas(table.do("ability", "post")), table.hero().luck.now) == ([16], 9)


def test_stamina_is_paid_but_never_the_last_and_a_recharge_skips_its_rounds():
    table, open_in = start(hall("@..p"), "drain"), []
    for _ in range(7):
        open_in.append(bool(table.offers("ability")))
        table.do("ability" if open_in[-1] else "defend")
    assert open_in == [True, False] * 3 + [False]
    assert (table.stamina(), barred(table)) == (4, {"drain": "Too little STAMINA is left."})


def test_a_monster_recharges_for_as_long_as_a_hero():
    table = start(hall("@..m"), foe="spit")
    assert [len(table.do("defend").happened("ability")) for _ in range(4)] == [1, 0, 1, 0]


def test_a_monster_does_not_bomb_its_friends():
    table = start(hall("..p..", ".@p.m", "..p.."), foe="bomb").do("defend")
    cells = table.happened("ability")[0].cells
    assert [figure.name for figure in table.view.figures if figure.pos in cells] == ["Adept"]
    assert not start(hall("@pm"), foe="blast").do("defend").happened("ability")


def test_a_dash_goes_through_foes_with_no_parting_blow():
    table = start(hall("@p..."), "dash")
    there = table.hero().pos.shifted(3, 0)
    assert table.game.preview(action := aim(table, "dash", 1)).moves_to == there
    assert (table.apply(action, dice=[]).hero().pos, staminas(table)) == (there, [19])


def test_a_burst_pushes_away_from_its_middle_to_where_the_preview_said():
    table = start(hall("@...p...", "........"), "gust")
    (touch,) = table.game.preview(action := aim(table, "gust", 5)).touched
    assert touch.lands == table.hero().pos.shifted(2, 0) == table.apply(action).figure("post").pos


def test_only_picks_whom_it_touches():
    table = start(hall("@..p", "...m"), "turning", traits="mindless").do("ability")
    assert (staminas(table), staminas(table, "ogress"), table.stamina()) == ([20], [18], 16)


def test_a_wand_and_a_flask_are_used_up_and_fire_lights_the_oil_as_previewed():
    table = start(hall("@......"), "flame", items="zapper, {oil_bomb: 2}")
    table.apply(aim(table, "zap", 1)).apply(aim(table, "zap", 1)).apply(aim(table, "throw_oil", 3))
    assert (table.carried().get("zapper"), table.carried()["oil_bomb"]) == (None, 1)
    lit = table.game.preview(action := aim(table, "flame", 1)).surfaces
    assert list(lit.values()) == ["fire"] * 2
    assert set(table.apply(action).happened("surface")[0].cells) == lit.keys()


def test_an_aim_that_would_hurt_a_bystander_opens_a_fight_and_one_at_nothing_does_not():
    table = start(hall("...", "@.c", "..."), "flame")
    assert not table.apply(aim(table, "flame", 0, 1)).happened("fight")
    assert table.apply(aim(table, "flame", 2)).happened("fight")


def winding(traits="", own=""):
    table = start(hall("....", ".@m.", "...."), own, "sweep", traits=traits)
    assert table.hero().pos in table.view.marks[0].cells
    return table


@pytest.mark.parametrize(
    ("answer", "dice", "left"), [("decline", [], 11), ("test_luck", [PASS], 14), ("test_luck", [FAIL], 11)]
)
def test_a_wind_up_lands_after_one_declaration_with_no_roll_and_luck_halves_it(answer, dice, left):
    table = winding()
    assert (table.stamina(), table.option("attack").fight.lose) == (16, 0)
    assert "halve the damage of Sweep" in table.do("defend", dice=[]).question.text
    assert (table.do(answer, dice=dice).stamina(), table.view.marks) == (left, ())


def test_stepping_out_is_free_unless_it_is_a_boss():
    table = winding().move(-1).do("defend", dice=[])
    assert (table.stamina(), len(table.happened("ability"))) == (16, 1)
    assert "parting blow" in winding("boss").move(-1).do("defend").text


@pytest.mark.parametrize(("damage", "spoilt"), [(6, True), (1, False)])
def test_a_wound_of_three_spoils_it(damage, spoilt):
    table = winding().do("attack", dice=[HIGH, LOW, damage, 1])
    assert (table.happened("hurt")[0].amount >= 3) == spoilt
    assert ("spoils" in table.text, not table.happened("ability")) == (spoilt, spoilt)


def test_the_marks_move_with_a_pushed_user():
    table = winding(own="gust")
    marked = table.view.marks[0].cells
    table.apply(aim(table, "gust", 0, 0))
    assert set(table.happened("ability")[1].cells) == {cell.shifted(1, 0) for cell in marked}


def test_a_hero_who_winds_up_spends_the_next_round_on_it():
    table = start(hall("@..p"), "jet")
    table.apply(aim(table, "jet", 1), dice=[])
    assert (table.view.round, staminas(table)) == (3, [16])


def test_marks_show_only_where_light_falls():
    table = start(hall("@..m"), foe="jet", party="miner")
    assert table.view.marks
    assert table.do("douse").figures("ogress")
    assert not table.view.marks


def test_a_statues_jet_is_marked_stops_a_walk_and_lands_by_the_clock():
    yaml = "scenes: {statue: {do: [{ability: jet, toward: east}]}}"
    table = start(hall("F....", "@....", "....."), legend=STATUE, yaml=yaml).do("use", "statue")
    here = table.hero().pos
    assert "known danger: Jet" in table.apply(Action("travel", to=here.shifted(1, -1))).text
    assert table.hero().pos not in table.view.marks[0].cells
    assert (len(table.wait(10).happened("ability")), table.view.marks, table.view.chart.hazards()) == (
        1,
        (),
        set(),
    )


def test_a_monster_can_burst_as_it_dies():
    yaml = "monsters: {stump: {extends: post, stamina: 1, on_death: [{ability: bomb, who: self}]}}"
    table = start(hall("@p"), "smite", legend=STUMP, yaml=yaml).do("ability", "post", dice=[])
    assert "Adept loses 4 STAMINA to the post's Bomb" in table.text


def test_the_sensible_bot_steps_out_of_marks_and_uses_what_pays():
    table, bot = winding(), SensibleBot()
    while table.view.round == 1:
        table.apply(bot.choose(table.question, table.view))
    assert table.stamina() == 16
    table = start(hall("...p", "@..p", "...p"), "flame")
    assert len(table.game.preview(SensibleBot().choose(table.question, table.view)).touched) == 3


@pytest.mark.parametrize("seed", range(4))
def test_random_play_can_be_previewed_and_resumed_at_every_question(seed):
    own, plan = "flame, cleave, smite, drain, dash, gust, sweep", hall("....g.", "@2..m.", "..g...")
    content = armed(plan, own, "sweep, jet, bomb", "adept squire", items="zapper, oil_bomb")
    game, bot = Game.start(content, ["adept", "squire"], seed, real_dice=seed == 3), RandomBot(seed)
    for _ in range(50):
        if question := game.question:
            useful = tuple(o for o in question.options if o.action.verb in ("ability", "defend", "stand"))
            action = bot.choose(replace(question, options=useful or question.options), game.view())
            twin = Game.resume(content, game.record())
            game.preview(action)
            game.apply(action)
            twin.apply(action)
            assert twin.digest() == game.digest()
    assert any(event.kind == "ability" for event in game.events())


@pytest.mark.parametrize(
    "fields",
    [
        "shape: burst, do: [{surface: fire}]",
        "shape: burst, do: [{surface: smoke}]",
        "do: [{lose: {luck: 1}}]",
        "do: [{pull: 2}]",
        "target: self, uses: 1, do: [{spawn: goblin}]",
    ],
)
def test_a_monster_uses_a_trick_that_deals_no_damage(fields):
    table = start(hall("@...m"), foe="trick", yaml=f"abilities: {{trick: {{name: Trick, {fields}}}}}")
    assert table.do("defend").happened("ability")


def test_lightning_warns_of_a_friend_in_the_same_pool():
    pool = "abilities: {flood: {name: Flood, shape: burst, size: 2, do: [{surface: shallow_water}]}}"
    table = start(hall("@....", "...2."), "flood", party="adept squire", items="zapper", yaml=pool)
    table.apply(aim(table, "flood", 4))
    (touch,) = table.game.preview(action := aim(table, "zap", 1)).friendly_fire
    assert touch.who == table.hero("squire").id
    assert table.apply(action).stamina("squire") < 16


def test_a_shaped_spell_needs_its_roll_and_is_priced_by_the_house_rules():
    yaml = "heroes: {pyro: {extends: mage, name: Pyro, spells: [flame_cone]}}"
    content = with_house_rules(armed(hall("@..p"), party="pyro", yaml=yaml), ["power"])
    table = GameDriver(content, "pyro")
    option, points = table.option("cast"), table.hero().magic_points.now
    action = option.at(table.figure("post").pos)
    assert staminas(table.apply(action, dice=[FAIL])) == [20]
    assert staminas(table.apply(action, dice=[PASS, 6, 1]))[0] < 20
    assert table.hero().magic_points.now == points - 2 * option.cost.magic_points < points - 4


def test_a_save_holds_the_abilities_and_a_wind_up():
    game = winding(own="smite, drain").game
    content = unpack(*pack(game.content))
    assert content.abilities["smite"].again.luck == 1
    assert Game.resume(content, game.record()).view().marks == game.view().marks
