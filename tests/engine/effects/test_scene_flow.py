"""Effects that steer a scene, and the scenes themselves."""

import pytest

from game import Action, Refused
from tests.support.game_driver import FAIL, PASS, lever, scene

STALL = """
    scenes:
      stall:
        name: A stall
        text: What will {who} have?
        choices:
          - {say: Sample, once: true}
          - {say: Apple, times: 2}
          - {say: Pie, price: 15 gp, do: [{give: meal}]}
          - {say: Pick a pocket, if: {has: lock_picks}, do: [{coins: 1 sp}]}
          - {say: "Send {friend}", with: {trait: mage}, do: [{damage: 1, who: friend}]}
          - {say: Haggle, do: [{test: bargain, modifier: 1, pass: [close]}]}
          - {say: Conjure, spell: light, do: [{tell: Conjured.}]}
      demand: {text: Choose., leave: null, choices: [{say: Obey, do: [close]}]}
"""


def stall(party="fighter"):
    return lever("[{scene: stall}]", party, yaml=STALL)


def test_tell_fills_in_names():
    assert (
        lever('[{tell: "{who} pulls {self}. {who} waits."}]').text
        == "The Fighter pulls the lever. The Fighter waits."
    )


@pytest.mark.parametrize(("dice", "told"), [((1, 1), "Low."), ((2, 4), "Middling."), ((6, 6), "High.")])
def test_roll_picks_a_row(dice, told):
    rows = "{2: [{tell: Low.}], 3-11: [{tell: Middling.}], 12: [{tell: High.}]}"
    assert lever(f"[{{dice: 2d6, roll: {rows}}}]", dice=[dice]).text.endswith(told)


@pytest.mark.parametrize("effect", ["{roll: {1-6: []}", "{test: skill", "{test: luck"])
def test_a_secret_roll_is_kept_from_the_table(effect):
    table = lever(f"[{effect}, secret: true}}]")
    assert (table.events, table.question.kind, len(table.secrets())) == ([], "explore", 1)


def test_set_and_unset_steer_a_branch():
    branch = "{if: lit, then: [{tell: Lit.}], else: [{tell: Dark.}]}"
    assert lever(f"[{branch}, {{set: lit}}, {branch}, {{unset: lit}}, {branch}]").text == "Dark. Lit. Dark."


def test_setting_a_goal_flag_is_progress():
    table = lever("[{set: pulled}]", adventure={"goal": {"pulled": "Pull the lever"}})
    assert (table.text, [aim.met for aim in table.view.goal]) == ("Done: Pull the lever.", [True])


def test_wait_passes_time():
    assert lever("[{wait: 1d6 minutes}]", dice=[4]).view.clock == 240


def test_after_delays_one_effect_and_judges_its_if_late():
    table = lever("[{tell: Late., after: 1 minute, if: armed}, {tell: Early.}, {set: armed}]")
    assert (table.text, table.wait(50).text, table.wait(10).text) == ("Early.", "", "Late.")


def test_linger_runs_the_adventures_own_effects():
    assert lever("[linger]", adventure={"on_linger": [{"tell": "Footsteps."}]}).text == "Footsteps."


@pytest.mark.parametrize(("before", "result"), [("{set: pulled}", "won"), ("{unset: pulled}", "retreat")])
def test_depart_ends_the_adventure_by_whether_the_goal_is_met(before, result):
    table = lever(f"[{before}, depart, {{set: pulled}}]", adventure={"goal": {"pulled": "Pull"}})
    assert table.game.outcome.result == result


@pytest.mark.parametrize(
    ("who", "left"),
    [
        ("actor", [15, 18, 6]),
        ("party", [15, 17, 6]),
        ("dwarf_cook", [16, 18, 5]),
        ("room", [15, 17, 5]),
    ],
)
def test_who_picks_the_subjects(who, left):
    table = lever(
        f"[{{damage: 1, who: {who}}}, {{stance: hostile, who: dwarf_cook}}]",
        "fighter miner",
        plan="#####\n#@Fc#\n#...#\n#####",
    )
    assert [table.stamina(name) for name in ("fighter", "miner", "dwarf_cook")] == left


def test_who_best_is_whoever_is_best_at_the_test():
    table = lever("[{test: locks, who: best}]", "fighter burglar", dice=[PASS])
    assert (table.events[0].who, table.rolls[0].score) == (table.hero("burglar").id, 9)


def test_a_scene_asks_until_it_is_left():
    table = stall()
    assert (table.question.title, table.question.text) == ("A stall", "What will the Fighter have?")
    assert table.choose("Apple").question.kind == "scene"
    assert table.do("leave").question.kind == "explore"


def test_close_ends_the_scene():
    table = stall()
    assert table.choose("Haggle", dice=[FAIL]).question.kind == "scene"
    assert table.choose("Haggle", dice=[PASS]).question.kind == "explore"


def test_a_scene_may_have_no_way_out_but_a_choice():
    assert lever("[{scene: demand}]", yaml=STALL).labels == ["Obey"]


def test_once_and_times_are_remembered_between_visits():
    table = stall().choose("Sample").choose("Apple").do("leave").do("use", "lever")
    assert not table.choices("Sample")
    assert not table.choose("Apple").choices("Apple")


def test_a_price_is_paid_and_one_too_dear_is_barred_with_the_reason():
    table = stall().choose("Pie")
    assert (table.hero().silver, table.carried()["meal"]) == (50, 4)
    ((pie, _),) = table.question.barred
    with pytest.raises(Refused, match="costs 15 gp, and you have 5 gp"):
        table.apply(pie)


def test_friends_chip_in():
    table = stall("fighter squire").choose("Pie").choose("Pie")
    assert [hero.silver for hero in table.view.heroes] == [0, 100]


def test_a_choice_needs_its_if_its_friend_and_its_caster():
    assert not {"Pick a pocket", "Send the Mage", "Conjure"} & set(stall().labels)
    assert {"Pick a pocket", "Send the Mage", "Conjure"} <= set(stall("burglar mage").labels)
    assert stall("burglar mage").choose("Send").stamina("mage") == 9


@pytest.mark.parametrize(("dice", "works"), [(PASS, True), (FAIL, False)])
def test_a_choice_with_a_spell_is_cast_first(dice, works):
    table = stall("fighter mage").choose("Conjure", dice=[dice])
    assert ("Conjured." in table.text, table.hero("mage").magic_points.now) == (works, 15)


def test_nothing_else_can_be_done_while_a_scene_is_open():
    with pytest.raises(Refused, match="question in hand"):
        stall().apply(Action("search"))


def test_effects_that_feed_each_other_for_ever_do_not_hang_the_game():
    yaml = (
        "conditions: {loop: {name: Looping, on_expire: [{condition: loop, for: 1 round}], prevents: [act]}}"
    )
    table = scene("###\n#@#\n###", yaml=yaml, first="[{condition: loop, for: 1 round}]")
    assert table.game.outcome.result == "lost"
