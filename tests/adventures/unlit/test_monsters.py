"""Each of the Unlit's monsters plays its trick, and its counter answers it."""

import pytest

from tests.support.abilities import hall
from tests.support.game_driver import HIGH, LOW, scene
from tests.support.mint import decline_luck, pass_round, told, until_fight, until_told

YAML = """
heroes:
  dummy: {name: Dummy, skill: 1, stamina: 90, luck: 2}
  reader: {extends: dummy, name: Reader, magic: 12, magic_points: 20, spells: [fire_bolt]}
  stranger: {extends: dummy, name: Stranger, traits: [dark_seeing]}
"""
SIX = [*HIGH, *LOW, 6, ...]


def meet(kind, plan, party="dummy", legend=None, **more):
    legend = {"m": {"class": "monster", "monster": kind}, **(legend or {})}
    return scene(plan, party, legend=legend, yaml=YAML, adventure={"oil": 400}, **more)


def room(row):
    """Returns a plan with two empty rows on each side of this one."""
    return hall(*["." * len(row)] * 2, row, *["." * len(row)] * 2)


@pytest.mark.parametrize(("step", "dark"), [(0, True), (-3, False)])
def test_a_snuffer_puts_out_a_lantern_that_stays_under_the_cone(step, dark):
    table = until_told(meet("snuffer", room(".....@..m")), "winds up")
    until_told(table.move(step) if step else table, "uses Snuff")
    assert (table.hero().pos not in table.view.lit) == dark


@pytest.mark.parametrize(("dice", "drunk"), [([*LOW, *HIGH, ...], True), (SIX, False)])
def test_a_moth_that_lands_a_blow_drinks_the_oil(dice, drunk):
    table = meet("wick_moth", hall("@m"), "fighter").do("attack", dice=dice)
    assert (table.view.oil.now <= 375) == drunk


@pytest.mark.parametrize(("step", "hushed"), [(0, True), (2, False)])
def test_a_shusher_stops_the_spells_of_one_who_stays_in_the_wedge(step, hushed):
    table = until_told(meet("shusher", room("@..m"), "reader"), "winds up")
    until_told(table.move(2, step) if step else table, "uses Shush")
    assert (not table.offers("cast")) == hushed


def test_a_lurker_drags_a_hero_towards_the_dark_and_withers_in_light():
    assert until_told(meet("lurker", hall("@......m....")), "Drag off").hero().pos.x == 5
    lit = meet("lurker", hall("@m"), "fighter").do("defend", dice=[*HIGH, *LOW, ...])
    assert lit.stamina("lurker") == 6


def test_a_gloom_hides_a_friends_intent():
    def shown(kind):
        table = pass_round(meet(kind, hall("@mp")))
        return any(post.intent for post in table.figures("post"))

    assert (shown("brute"), shown("gloom")) == (True, False)


def test_an_echo_gives_back_a_blow_but_not_a_spell():
    assert meet("echo", hall("@m"), "fighter").do("attack", dice=SIX).stamina() == 14
    table = meet("echo", hall("@.....m"), "reader").cast("fire_bolt", dice=[(1, 2), 2, ...])
    assert table.stamina("echo") < 7 and "to the echo" not in table.text


@pytest.mark.parametrize(("step", "thrown"), [(0, True), (2, False)])
def test_a_doorman_slams_whoever_stays_in_front_of_him(step, thrown):
    table = until_told(meet("doorman", room(".....@.m")), "winds up")
    until_told(table.move(2, step) if step else table, "uses Slam")
    assert bool([event for event in table.game.events() if event.kind == "pushed"]) == thrown


def test_a_dust_sheet_passes_for_a_chair_and_wraps_whoever_it_wounds():
    table = meet("dust_sheet", hall("@....m"))
    assert table.question.kind == "explore" and "dust sheet" not in told(table).lower()
    while table.question.kind == "explore":
        table.step("east")
    until_told(table, "is wrapped")
    assert not table.offers("move") or table.option("move").cells == {table.hero().pos}


def test_a_false_lantern_draws_in_those_who_come_near_and_lets_the_wary_be():
    table = meet("false_lantern", hall("@......m"))
    assert "false lantern" not in told(pass_round(table)).lower()
    while table.question.kind == "explore":
        table.step("east")
    until_told(table, "uses Beckon")
    assert table.hero().pos.x == table.figure("false_lantern").pos.x - 1


def test_a_hermit_that_has_been_wounded_shrugs_off_the_next_rounds_blow():
    table = decline_luck(meet("hermit", hall("@m"), "fighter").do("attack", dice=SIX))
    assert table.stamina("hermit") == 5
    assert table.do("attack", dice=SIX).stamina("hermit") == 5


@pytest.mark.parametrize(("first", "pounces"), [("[{take: lantern}]", True), (None, False)])
def test_a_hound_pounces_only_on_one_who_is_in_the_dark(first, pounces):
    table = meet("moonless_hound", hall("@..m"), "stranger", first=first)
    for _ in range(3):
        pass_round(table)
    assert ("Pounce" in told(table)) == pounces


def keeper(party="fighter", first=None, plan="@m"):
    table = meet("wish_keeper", hall(plan, "....."), party, first=first)
    return table if table.question.kind == "scene" else table.do("use", "wish_keeper")


def test_blows_barely_find_the_keeper_until_a_round_has_ended_with_light_on_it():
    table = until_fight(keeper().choose("stops now"))
    assert decline_luck(table.do("attack", dice=SIX)).stamina("wish_keeper") == 47
    assert "unseen" not in table.conditions("wish_keeper")


def test_the_keeper_can_be_bought_off():
    assert not keeper().choices("Offer")
    table = keeper(first="[{coins: 140}]").choose("Offer")
    assert not table.figures("wish_keeper") and table.hero().silver == 100


@pytest.mark.parametrize(("dice", "fight"), [((1, 1), False), ((6, 6), True)])
def test_the_keeper_can_be_wished_at_once(dice, fight):
    table = keeper(first="[{give: first_penny}]").choose("first penny").do("test_luck", dice=[dice, ...])
    assert bool(table.figures("wish_keeper")) == (table.question.kind == "declare") == fight
    assert "first_penny" not in table.carried()


@pytest.mark.parametrize(
    ("ability", "kind", "lost"),
    [
        ("open_shutter", "moonless_hound", 5),
        ("open_shutter", "echo", 0),
        ("strike_gong", "echo", 2),
        ("topple_clock", "echo", 6),
    ],
)
def test_what_stands_in_the_rooms_can_be_turned_on_monsters(ability, kind, lost):
    thing = {"class": "feature", "name": "Thing", "sprite": "props/crate", "solid": True, "ability": ability}
    rooted = f"monsters: {{rooted: {{extends: {kind}, speed: 0}}}}"
    legend = {"T": thing, "m": {"class": "monster", "monster": "rooted"}}
    table = scene(hall("p..", "@Tm"), "champion", legend=legend, yaml=rooted)
    victim = until_fight(table).figure("rooted").id
    table.apply(table.option("use", "thing").at(table.hero().pos))
    hurt = (event for event in table.happened("hurt") if event.who == victim)
    assert sum(event.amount for event in hurt) == lost
