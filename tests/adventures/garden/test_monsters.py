"""Each of the Drowned Garden's monsters plays its trick, and its counter answers it."""

import pytest

from tests.support.abilities import hall
from tests.support.game_driver import HIGH, LOW, scene
from tests.support.mint import decline_luck, pass_round, told, until_fight, until_told

YAML = """
heroes:
  dummy: {name: Dummy, skill: 1, stamina: 90, luck: 2}
  reader: {extends: dummy, name: Reader, magic: 12, magic_points: 20, spells: [fire_bolt]}
  slugger: {extends: fighter, name: Slugger, skill: 12, stamina: 90, luck: 2}
"""
SIX = [*HIGH, *LOW, 6, ...]
PUDDLE = {",": {"class": "surface", "surface": "shallow_water"}}


def meet(kind, plan, party="dummy", legend=None, **more):
    legend = {"m": {"class": "monster", "monster": kind}, **(legend or {})}
    return scene(plan, party, legend=legend, yaml=YAML, **more)


def room(row):
    """Returns a plan with two empty rows on each side of this one."""
    return hall(*["." * len(row)] * 2, row, *["." * len(row)] * 2)


def wounds(table, name):
    """Returns all that a monster which is still alive has lost."""
    who = table.figure(name).id
    return sum(event.amount for event in table.game.events() if event.kind == "hurt" and event.who == who)


@pytest.mark.parametrize(("step", "maddened"), [(0, True), (-3, False)])
def test_a_madcap_maddens_whoever_stays_under_its_spores(step, maddened):
    table = until_told(meet("madcap", room(".....@..m")), "winds up")
    until_told(table.move(step) if step else table, "uses Spores")
    assert ("is berserk" in told(table)) == maddened


@pytest.mark.parametrize(("step", "lost"), [(0, 3), (-3, 0)])
def test_a_spinner_cuts_whoever_stays_in_her_net(step, lost):
    table = until_told(meet("bean_spinner", room(".....@...m")), "Cast a net")
    assert pass_round(table.move(step) if step else table).stamina() == 90 - lost


def test_a_blow_makes_two_of_a_lobworm_and_a_spell_does_not():
    table = decline_luck(meet("lobworm", room("@m"), "fighter").do("attack", dice=SIX))
    assert (len(table.figures("half_worm")), len(table.figures("lobworm"))) == (2, 0)
    table = meet("lobworm", hall("@.....m"), "reader").cast("fire_bolt", dice=[(1, 2), 2, ...])
    assert wounds(table, "lobworm") and not table.figures("half_worm")


def test_two_blows_in_one_round_make_only_two_worms():
    table = meet("lobworm", hall("@m..", "...."), "fighter slugger").do("attack")
    decline_luck(table.do("attack", dice=[*HIGH, *HIGH, *LOW, 2, 2, ...]))
    assert table.text.count("falls in two") == 1 and len(table.figures("half_worm")) == 2


def test_a_monster_that_two_effects_remove_is_removed_once():
    twice = "monsters: {fickle: {extends: sprout, on_alert: [{remove: self}, {remove: self}]}}"
    table = scene(hall("@.m"), legend={"m": {"class": "monster", "monster": "fickle"}}, yaml=twice)
    assert not pass_round(table).figures("fickle")


@pytest.mark.parametrize(("first", "bitten"), [(None, True), ("[{take: lantern}]", False)])
def test_midges_bite_their_own_friends_but_only_in_the_light(first, bitten):
    table = pass_round(until_fight(meet("midges", hall("@mp"), first=first)))
    assert any(e.kind == "hurt" and e.who != table.hero().id for e in table.game.events()) == bitten


@pytest.mark.parametrize(("row", "lost", "gasps"), [("@...m", 2, False), ("@m", 4, True)])
def test_a_pike_shrugs_off_blows_in_the_puddle_that_it_brings_and_gasps_without_one(row, lost, gasps):
    table = meet("ditch_pike", room(row), "fighter")
    if not gasps:
        pass_round(table)
        assert "Belly flop" in told(table)
    decline_luck(table.do("attack", dice=SIX))
    assert (wounds(table, "ditch_pike"), "gasping" in table.conditions("ditch_pike")) == (lost, gasps)


@pytest.mark.parametrize(("shore", "shocked"), [(",", True), (".", False)])
def test_an_eels_shock_follows_a_hero_through_a_puddle(shore, shocked):
    plan = hall(f"{shore}....", f"{shore * 2}...", "@,..m")
    table = until_told(meet("spark_eel", plan, legend=PUDDLE), "winds up")
    until_told(table.move(0, -2), "uses Live water")
    assert (table.stamina() < 90) == shocked


def test_an_under_gardener_brings_on_a_friend_and_gives_up_alone():
    worm = {"w": {"class": "monster", "monster": "sprout"}}
    table = until_told(meet("under_gardener", hall("@w..m"), "fighter", worm), "A fight begins")
    decline_luck(table.do("defend"))
    assert "brought_on" in table.conditions("sprout")
    assert "gives up" in told(decline_luck(table.do("attack", "sprout", dice=SIX)))


@pytest.mark.parametrize(("step", "lost"), [(0, 6), (2, 0)])
def test_a_marrow_rolls_through_whoever_stays_in_line_and_is_left_giddy(step, lost):
    table = until_told(meet("prize_marrow", room("....@..m")), "winds up")
    until_told(table.move(0, step) if step else table, "uses Roll")
    assert table.stamina() == 90 - lost and "giddy" in table.conditions("prize_marrow")
    assert table.figure("prize_marrow").pos.x < table.hero().pos.x


def test_a_bolter_seeds_sprouts_which_wilt_when_it_dies():
    table = until_told(meet("bolter", room("@....m"), "reader"), "uses Go to seed")
    assert len(table.figures("sprout")) == 2
    while table.figures("bolter"):
        decline_luck(table.cast("fire_bolt", "bolter", dice=[(1, 2), 6, ...]))
    assert not table.figures("sprout")


def test_a_pitcher_keeps_a_hero_until_it_is_wounded():
    table = meet("pitcher", hall("@m", ".."), "slugger fighter")
    until_told(table, "is swallowed")
    assert table.question.kind == "declare"
    decline_luck(table.do("attack", dice=SIX))
    assert "no longer swallowed" in told(table)


def test_a_pitcher_never_swallows_a_lone_hero():
    table = meet("pitcher", hall("@m"))
    for _ in range(4):
        pass_round(table)
    assert table.stamina() < 90 and "Gulp" not in told(table)


@pytest.mark.parametrize(("row", "fed"), [("s@m", True), ("s@.......m", False)])
def test_a_compost_heap_grows_on_a_body_that_is_near(row, fed):
    sprout = {"s": {"class": "monster", "monster": "sprout"}}
    table = decline_luck(meet("compost_heap", hall(row), "slugger", sprout).do("attack", "sprout", dice=SIX))
    assert ("rises like a loaf" in told(table)) == fed
    assert not fed or table.stamina("compost_heap") == 13


@pytest.mark.parametrize(
    ("ability", "lost"), [("open_sluice", 2), ("shove_roller", 6), ("kick_hive", 3), ("burst_puffball", 2)]
)
def test_what_stands_in_the_garden_can_be_turned_on_monsters(ability, lost):
    thing = {"class": "feature", "name": "Thing", "sprite": "props/crate", "solid": True, "ability": ability}
    rooted = "monsters: {rooted: {extends: pitcher, speed: 0, stamina: 30, abilities: []}}"
    legend = {"T": thing, "m": {"class": "monster", "monster": "rooted"}}
    table = until_fight(scene(hall("p......", "@Tm...."), "champion", legend=legend, yaml=rooted))
    table.apply(table.option("use", "thing").at(table.hero().pos))
    assert wounds(table, "rooted") == lost


def test_a_monster_that_knows_no_better_finds_the_rake():
    rake = {"r": {"class": "trap", "plain": True, "monsters": True, "scene": "garden_rake"}}
    assert wounds(until_told(meet("pitcher", hall("@.r.m"), legend=rake), "finds the rake"), "pitcher") == 4
