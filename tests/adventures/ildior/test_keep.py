"""Areas 16 to 32 of Fortress Ildior: the patrols, the way to the bell, and the wrong turnings."""

import numpy as np
import pytest

from game import Action
from game.content import map_objects
from game.content.floors import Ground
from game.rules.grid import Pos
from tests.support.game_driver import FAIL, HIGH, LOW, PASS
from tests.support.ildior import ildior, in_ildior, spot

A_FULL_ROUND = 480  # seconds
LONGEST_WALK = 70
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def walk(table, *goals):
    """Step by step, as one who has been here before, until there or asked something."""
    floor = table.game.content.floors[goals[0].floor]
    solid = {each.pos for each in floor.objects if isinstance(each, map_objects.FeatureObject) and each.solid}
    free = {Pos(floor=1, x=int(x), y=int(y)) for y, x in np.argwhere(floor.ground == Ground.FLOOR)} - solid
    for goal in goals:
        for _ in range(LONGEST_WALK):
            view = table.view
            if table.question.kind != "explore" or view.focus == goal:
                break
            ahead = next_step(view.focus, goal, free - {figure.pos for figure in view.figures})
            table.apply(Action("step", to=ahead)) if ahead else table.wait(10)
        else:
            pytest.fail(f"no way to {goal}")
    return table


def next_step(here, goal, free):
    queue = [goal] if goal in free else []
    for cell in queue:
        around = [cell.shifted(*side) for side in SIDES]
        if here in around:
            return cell
        queue += [near for near in around if near in free]
        free.difference_update(around)
    return None


def beside(number, name, dx=0, dy=1, **more):
    return ildior(spot(number, name, dx, dy), **more)


def take_a_livery(table):
    return table.do("use", "airer").choose("Take a livery").do("wear", "ildior_livery")


@pytest.mark.parametrize("party", ["seeker", "mercenary dwarf thief"])
def test_a_party_is_told_that_one_livery_will_do(party):
    table = beside(21, "Airer", dy=-1, party=party).do("use", "airer").choose("Take a livery")
    assert any("keep together" in event.text for event in table.game.events()) == (" " in party)


def guards_seen(table):
    seen = set()
    for _ in range(A_FULL_ROUND // 10):
        seen |= {guard.id for guard in table.wait(10).figures("ildior_guard")}
    return seen


def test_every_area_is_described_and_has_something_to_do():
    for number in range(16, 33):
        (area,) = {
            each.name for each in in_ildior(number, map_objects.Area) if each.name.startswith(f"{number} ")
        }
        assert any(each.text and each.ambience for each in in_ildior(number, map_objects.Area, area))
        assert in_ildior(number, map_objects.MonsterObject) or any(
            f.scene for f in in_ildior(number, map_objects.FeatureObject)
        )


def test_a_patrol_sets_on_a_stranger():
    table = walk(beside(21, "Airer", dy=-1), spot(21, "Passage door", 1))
    assert guards_seen(table)
    assert table.question.kind == "declare"


def test_both_patrols_walk_past_a_livery():
    table = walk(take_a_livery(beside(21, "Airer", dy=-1)), spot(21, "Passage door", 1))
    assert len(guards_seen(table)) == 2
    assert table.question.kind == "explore"


def test_both_patrols_walk_past_a_dark_alcove_but_not_a_lit_one():
    table = walk(beside(21, "Airer", dy=-1).do("douse", "lantern"), spot(21, "Passage door", 1, 8))
    assert len(guards_seen(table)) == 2
    assert table.question.kind == "explore"
    guards_seen(table.do("light", "lantern"))
    assert table.question.kind == "declare"


def test_the_yard_can_be_crossed_in_the_dark():
    table = beside(25, "Lodging stair", -1, 0).do("douse", "lantern")
    walk(table, spot(17, "Daubed door", -1, 2), spot(17, "Pine door", 1, 2), spot(18, "Staple", 0, 1))
    assert (table.view.area, table.question.kind) == ("18 New barracks", "explore")


@pytest.mark.parametrize(
    ("area", "stairs", "by_way_of"),
    [(16, "Guardroom stair", [(19, "Deaf conscript"), (20, "Glint")]), (20, "Cistern grating", [])],
)
def test_the_livery_is_reached_without_meeting_anyone(area, stairs, by_way_of):
    table = ildior(spot(area, stairs))
    walk(table, *(spot(*place, 0, 1) for place in by_way_of), spot(21, "Airer", 0, -1))
    assert take_a_livery(table).carried(place="worn")["ildior_livery"] == 1


def test_the_true_way_wins_the_sword_the_bell_and_the_stair_for_one_fight():
    table = take_a_livery(beside(21, "Airer", dy=-1))
    walk(table, spot(21, "Passage door"), spot(28, "Study door"), spot(28, "Desk", 0, 1))
    table.do("use", "desk").choose("Open the drawer").do("leave")
    walk(table, spot(28, "Study door", 14, 1), spot(24, "Smithy door", -5, -3), spot(24, "Smith", -1))
    table.do("use", "dwarf_smith").choose("Hold the chisel").do("leave")
    walk(table, spot(29, "Steward", 1)).do("use", "steward").choose("signet").do("leave")
    walk(table, spot(30, "Bell stand", 0, 1))
    assert table.stamina() == 19
    table.do("use", "bell stand").choose("Take the bell")
    assert table.figure("hollow_armour").side == "foe"
    while table.question.kind != "explore":
        table.apply(table.question.options[0])
    walk(table, spot(32, "Chapel stair", 0, 1)).do("use", "chapel stair")
    assert table.view.focus.floor == 2
    assert {"mute_bell", "bell_metal_sword"} <= table.carried().keys()


@pytest.mark.parametrize(("carrying", "wound"), [((), 1), (("bell_metal_sword",), 2)])
def test_only_dwarven_steel_bites_on_the_hollow_armour(carrying, wound):
    table = beside(30, "Bell stand", carrying=carrying).do("use", "bell stand").choose("Take the bell")
    table.do("attack", "hollow_armour", dice=[HIGH, LOW]).choose("Deal")
    assert table.stamina("hollow_armour") == 8 - wound


def test_the_roster_gives_the_watchword():
    unread = walk(ildior(spot(16, "Guardroom stair")), spot(16, "Yard door"))
    assert unread.choices("Guess") and not unread.choices("More than my mother")
    table = beside(16, "Duty roster").do("use", "duty roster")
    walk(table, spot(16, "Yard door")).choose("More than my mother")
    assert {sentry.side for sentry in table.figures("keep_sentry")} == {"neutral"}


def test_the_captain_is_not_fooled_by_a_livery():
    table = beside(17, "Keep door", dy=7, carrying=["ildior_livery"])
    walk(table, spot(17, "Keep door")).choose("Fall in")
    assert table.stamina() == 18


def test_freed_conscripts_draw_off_a_patrol():
    table = beside(18, "Staple", carrying=["ildior_livery"]).do("use", "staple").choose("Wrench it out")
    assert table.carried()["meal"] == 1 and not table.figures("conscript")
    assert len(guards_seen(walk(table, spot(18, "Barrack door", 0, -3)))) == 1


def test_a_meal_quiets_both_hounds():
    table = beside(25, "Kennel door", carrying=["meal"])
    walk(table, spot(24, "Smith", 0, 1)).choose("Throw them a meal")
    assert walk(table, spot(24, "Smith", 0, 1)).view.area == "24 Smithy"
    assert "meal" not in table.carried()


def test_the_echo_tests_luck_unless_the_bell_stills_it():
    assert beside(26, "High table").choose("Test your LUCK", dice=[FAIL, ...]).stamina() == 18
    assert beside(26, "High table", carrying=["mute_bell"]).question.kind == "explore"


def test_a_hurt_imp_fetches_the_guard():
    table = beside(27, "Imp").choose("Swat it")
    table.do("attack", "spy_imp", dice=[HIGH, LOW]).choose("Deal")
    assert not table.figures("spy_imp") and "Telling!" in table.text
    assert guards_seen(table) and table.question.kind == "declare"


def test_the_stone_wolf_opens_the_hidden_stair():
    table = beside(28, "Mantel").do("use", "mantel").choose("Pull its tail")
    walk(table, spot(28, "Hidden stair", 1)).do("use", "hidden stair")
    assert table.view.focus.floor == 2


@pytest.mark.parametrize(("dice", "called"), [(PASS, False), (FAIL, True)])
def test_the_keys_can_be_stolen_whatever_is_rolled(dice, called):
    table = beside(29, "Key board").do("use", "key board").choose("Lift the keys")
    table.choose("Test your LUCK", dice=[dice, ...])
    assert {"strongroom_key", "chapel_key"} <= table.carried().keys()
    assert ("'Guard!'" in table.text) == called


def test_the_taxes_can_be_reached_only_over_the_sigil():
    table = beside(30, "Sigil")
    assert not table.offers("use", "tax chest")
    table.step("north").choose("Test your LUCK", dice=[FAIL])
    assert table.stamina() == 15 and table.offers("use", "tax chest")


def test_an_imp_killed_at_one_blow_tells_nobody():
    table = beside(27, "Imp").choose("Swat it").do("attack", "spy_imp", dice=[HIGH, LOW])
    table.choose("Test your LUCK", dice=[PASS])
    assert "Telling!" not in table.text and table.question.kind == "explore"


def test_the_fire_wand_adds_to_a_wound():
    table = beside(30, "Bell stand", carrying=["fire_wand"]).choose("Kindle your blade")
    table.do("use", "bell stand").choose("Take the bell")
    table.do("attack", "hollow_armour", dice=[HIGH, LOW]).choose("Deal")
    assert table.stamina("hollow_armour") == 6
