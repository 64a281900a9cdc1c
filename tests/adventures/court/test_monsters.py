"""Each of the Long Dance's monsters plays its trick, and its counter answers it."""

import pytest

from tests.support.abilities import hall
from tests.support.game_driver import HIGH, LOW, scene
from tests.support.mint import decline_luck, pass_round, told, until_fight, until_told

YAML = """
heroes:
  dummy: {name: Dummy, skill: 1, stamina: 90, luck: 2, traits: [dummy]}
  other: {extends: dummy, name: Other, traits: [other]}
  soprano: {extends: dummy, name: Soprano, abilities: [high_note]}
abilities:
  high_note:
    {name: High note, target: self, shape: burst, size: 6, only: {is: cheval_glass}, do: [{damage: 20}]}
"""
SIX = [*HIGH, *LOW, 6, ...]


def meet(kind, plan, party="dummy", legend=None, **more):
    legend = {"m": {"class": "monster", "monster": kind}, **(legend or {})}
    return scene(plan, party, legend=legend, yaml=YAML, **more)


def room(row):
    """Returns a plan with two empty rows on each side of this one."""
    return hall(*["." * len(row)] * 2, row, *["." * len(row)] * 2)


def strike(table, target=None):
    return decline_luck(table.do("attack", target, dice=SIX))


def test_a_footman_takes_a_coat_and_the_next_blow_does_more():
    table, lost = meet("footman", hall("@m")), []
    for _ in range(2):
        before = table.stamina()
        lost.append(before - decline_luck(table.do("attack", dice=[*LOW, *HIGH, 3, ...])).stamina())
    assert lost == [2, 3]


@pytest.mark.parametrize("kind", ["footman", "waltzer"])
@pytest.mark.parametrize(("first", "fight"), [("[{give: paper_mask, wear: true}]", False), (None, True)])
def test_a_mask_passes_for_a_guest(kind, first, fight):
    table = meet(kind, hall("@" + "." * 20 + "m"), first=first)
    for _ in range(18):
        if table.question.kind == "explore":
            table.step("east")
    assert (table.question.kind != "explore") == fight


def test_a_wound_tears_a_paper_mask():
    table = meet("brute", hall("@m"), first="[{give: paper_mask, wear: true}]")
    assert "paper_mask" not in until_told(table, "tears across").carried()


def test_a_waltzer_changes_places_with_a_hero():
    table = meet("waltzer", hall("@....m"))
    start = table.hero().pos
    assert until_told(table, "Cut in").figure("waltzer").pos == start != table.hero().pos


@pytest.mark.parametrize(
    ("first", "struck"), [(None, [True, False, False] * 2), ("[{take: lantern}]", [True] * 6)]
)
def test_a_muse_who_is_lit_strikes_only_in_every_third_round(first, struck):
    table, hurt = until_fight(meet("marble_muse", hall("@m"), first=first)), []
    for _ in struck:
        before = table.stamina()
        hurt.append(pass_round(table).stamina() < before)
    assert hurt == struck


@pytest.mark.parametrize(("first", "lost"), [(None, 1), ("[{condition: called_out}]", 4)])
def test_a_duellist_feels_only_the_blows_of_one_who_is_called_out(first, lost):
    gloveless = "monsters: {gloveless: {extends: duellist, abilities: []}}"
    legend = {"m": {"class": "monster", "monster": "gloveless"}}
    table = scene(hall("@m"), legend=legend, yaml=gloveless, first=first)
    whole = table.stamina("gloveless")
    assert whole - strike(table).stamina("gloveless") == lost


def test_a_duellist_always_has_someone_called_out_however_long_the_fight():
    table = until_told(meet("duellist", hall("@...m")), "uses Glove")
    assert all("called_out" in pass_round(table).conditions("dummy") for _ in range(12))


def test_a_cheval_glass_lets_out_reflections_which_go_when_it_breaks():
    table = until_told(meet("cheval_glass", room("@....m.."), "soprano"), "Reflect")
    assert len(pass_round(pass_round(table)).figures("reflection")) == 2
    table.do("ability", what="high_note")
    assert not table.figures("cheval_glass") and not table.figures("reflection")


@pytest.mark.parametrize(("row", "scalded"), [("12....", True), ("1..2..", False)])
def test_a_chaperoned_hero_hurts_a_friend_who_stands_close(row, scalded):
    first = "[{condition: chaperoned, who: party, if: {trait: dummy}}]"
    table = until_fight(meet("post", hall(row + "m", "@......"), "dummy other", first=first))
    assert (table.do("defend").do("defend").stamina("other"), table.stamina("dummy")) == (
        90 - 2 * scalded,
        90,
    )


def test_a_chaperone_fixes_her_eye_on_someone():
    table = until_told(meet("chaperone", hall("@...m")), "Hard stare")
    assert "chaperoned" in table.conditions("dummy")


def test_a_fiddler_keeps_his_friends_in_time_until_he_is_wounded():
    table = pass_round(until_fight(meet("fiddler", hall("@...m", "....p"), "archer")))
    assert "in_time" in table.conditions("post")
    table.do("shoot", "fiddler", dice=[*HIGH, *LOW, 1, ...])
    assert "off_key" in decline_luck(table).conditions("fiddler")
    assert "in_time" not in table.conditions("post")


@pytest.mark.parametrize("finished", [True, False])
def test_an_old_beau_gets_up_again_unless_he_is_finished(finished):
    table = meet("old_beau", hall("@m"), "fighter")
    whole = table.stamina("old_beau")
    assert "swooning" in strike(strike(table)).conditions("old_beau")
    if finished:
        assert not decline_luck(table.do("push")).figures("old_beau")
    else:
        assert until_told(table, "sits up").stamina("old_beau") == whole


@pytest.mark.parametrize(("step", "hit"), [(0, True), (2, False)])
def test_a_polisher_skates_through_whoever_stays_on_the_line_and_waxes_it(step, hit):
    table = until_told(meet("polisher", room("....@...m")), "winds up")
    until_told(table.move(0, step) if step else table, "uses Skate")
    assert (table.stamina() < 90) == hit
    assert table.figure("polisher").pos.x < table.hero().pos.x and "beeswax" in told(table).lower()


def test_a_blow_bounces_off_a_blancmange_and_an_arrow_does_not():
    assert strike(meet("blancmange", hall("...@m"), "fighter")).hero().pos.x == 2
    table = meet("blancmange", hall("...@.....m"), "archer").do("shoot", dice=SIX)
    assert table.happened("hurt") and not table.happened("pushed")


@pytest.mark.parametrize(("step", "hit"), [(0, True), (2, False)])
def test_a_cupid_overcomes_whoever_stays_on_the_line(step, hit):
    table = until_told(meet("cupid", room("....@...m")), "winds up")
    until_told(table.move(0, step) if step else table, "uses Love dart")
    assert ("overcome" in told(table).lower()) == hit


@pytest.mark.parametrize(
    ("ability", "lost"),
    [("swing_chandelier", 4), ("topple_glasses", 5), ("turn_glass", 2), ("light_punch", 3)],
)
def test_what_stands_in_the_rooms_can_be_turned_on_monsters(ability, lost):
    thing = {"class": "feature", "name": "Thing", "sprite": "props/crate", "solid": True, "ability": ability}
    table = until_fight(scene(hall("@Tp..", "....."), "champion", legend={"T": thing}))
    table.apply(table.option("use", "thing").at(table.hero().pos))
    assert 20 - table.stamina("post") == lost


@pytest.mark.parametrize(("trap", "lost"), [("court_serving_hatch", 4), ("court_sprung_board", 3)])
def test_the_traps_spring_under_monsters(trap, lost):
    legend = {"T": {"class": "trap", "scene": trap, "plain": True, "monsters": True}}
    table = meet("blancmange", hall("@..Tm"), legend=legend)
    whole = table.stamina("blancmange")
    assert whole - pass_round(until_fight(table)).stamina("blancmange") == lost


@pytest.mark.parametrize(
    ("mask", "ability", "mark"),
    [
        ("fox_mask", "outfox", "dazzled"),
        ("lion_mask", "lions_roar", "staggered"),
        ("moon_mask", "moonstrike", "asleep"),
    ],
)
def test_each_lent_mask_has_a_move(mask, ability, mark):
    table = until_fight(meet("post", hall("@.m"), first=f"[{{give: {mask}, wear: true}}]"))
    option = table.option("ability", what=ability)
    table.apply(option.at(table.figure("post").pos) if option.cells else option)
    assert mark in table.conditions("post")
