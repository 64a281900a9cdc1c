"""Turning rules on, retuning them, and keeping them."""

import json
from pathlib import Path

import pytest

from game import Game, load
from game.app.autosave import Autosaver
from game.cli import main
from game.content.house_rule_selection import public_id, with_house_rules
from game.content.problems import ContentError
from game.engine.house_rules import HOUSE_RULES
from game.engine.queries.party import followers
from game.engine.queries.seats import next_after, seat_of
from game.storage.saves.reader import read_save
from game.storage.saves.verification import verify
from tests.engine.house_rules.setups import FACING, WIN, under
from tests.support.game_driver import terms
from tests.support.packs import CASES, write_mod
from tests.support.saving import play

CRYPT = CASES / "crypt"
UNCOUNTED = ("fatigue", "damage-variable", "fear", "fortune", "backpacks", "lasting-wounds")


def run(capsys, *args):
    code = main([*map(str, args)])
    return code, *capsys.readouterr()


def test_rules_lists_all_22_and_the_presets(capsys):
    listed = json.loads(run(capsys, "rules", "--json")[1])
    assert sorted(listed["house_rules"]) == sorted(map(public_id, HOUSE_RULES))
    sizes = {name: len(listed["presets"][name]) for name in ("fantasia", "fantasy-hero", "all", "none")}
    assert sizes == {"fantasia": 15, "fantasy-hero": 7, "all": 22, "none": 0}
    words = run(capsys, "rules")[1]
    assert all(f"  {id} " in words for id in listed["house_rules"])


def test_presets_and_ids_add_up_and_all_are_off_by_default():
    well = load()
    assert well.house == ()
    assert len(with_house_rules(well, ["Fantasy Hero", "fear,fear", "sweep"]).house) == 8
    assert set(with_house_rules(well, ["recommended"]).house) == set(well.adventure.recommends)


def test_an_unknown_id_gets_a_suggestion(capsys):
    code, _, error = run(capsys, "sim", CRYPT, "--runs", 1, "--rule", "lucky-wepon")
    assert code != 0
    assert "Did you mean 'lucky-weapon'?" in error


@pytest.mark.parametrize(
    ("ruleset", "rule"),
    [
        ("aff", "swap-scores"),
        *(("classic", rule) for rule in ("damage-variable", "starting-acquisitions", "sweep", "two-weapons")),
    ],
)
def test_an_idle_rule_warns_and_play_goes_on(capsys, ruleset, rule):
    code, out, error = run(capsys, "sim", CRYPT, "--runs", 1, "--ruleset", ruleset, "--rule", rule, "--json")
    assert f"{rule} does nothing under {ruleset}" in error
    assert (code, json.loads(out)["errors"], json.loads(out)["fired"]) == (0, 0, {rule: 0})


def test_sim_counts_how_often_each_rule_acted(capsys):
    sim = (
        "sim",
        CRYPT,
        "--runs",
        1,
        "--party",
        "mercenary",
        "--rule",
        "racial-weapons,translation",
        "--json",
    )
    fired = json.loads(run(capsys, *sim)[1])["fired"]
    assert (fired.pop("racial-weapons") > 0, fired) == (True, {"translation": 0})


@pytest.mark.parametrize("rule", UNCOUNTED)
def test_the_odds_and_the_adviser_name_a_rule_that_they_do_not_count(rule):
    table = under(rule, FACING, "reader", ruleset="aff" if rule == "damage-variable" else "classic")
    if table.question.topic:
        table.do("leave")
    name = table.game.content.house_rules[rule.replace("-", "_")].name
    assert name in table.option("attack").fight.omissions
    if rule != "damage-variable":
        assert name in table.do("attack", dice=WIN).question.gamble.advice.leaves_out


def test_a_save_remembers_its_rules_and_verifies():
    keeper = Autosaver(Game.start(load(CRYPT, rules=["all"]), ["mercenary", "wizard"], 3))
    assert play(keeper, lambda game: len(game.actions) == 25).flush() == ""
    save = read_save(keeper.path)
    assert (len(save.content.house), save.resume().digest()) == (22, keeper.game.digest())
    assert verify(save).verified


def share_as_at_format_1(monkeypatch):
    """Has each player keep their own scenes, gold and finds, and passes the lead at every new place."""

    def next_leader(w):
        state = w.state
        others = [hero for hero in followers(w) if seat_of(w, hero) != seat_of(w, state.leader)]
        due = state.table.lead_by_turns and len(state.chart.areas) > state.led_into
        return next_after(w, state.leader, others) if due else None

    monkeypatch.setattr("game.engine.systems.turns.next_leader", next_leader)
    monkeypatch.setattr("game.engine.systems.scenes.chooser", lambda w, offer: offer.roles.actor)
    monkeypatch.setattr("game.engine.options.prompts.other_customers", lambda *_: ())
    monkeypatch.setattr("game.engine.mutations.payments.pools_treasure", lambda w: False)
    monkeypatch.setattr("game.engine.mutations.inventory._note_find", lambda *_: None)
    monkeypatch.setattr("game.engine.game.note_decision", lambda *_: None)


def test_with_all_off_a_game_from_before_house_rules_plays_the_same(monkeypatch):
    # Its monsters chose after the heroes had moved, as one with no intent still does.
    monkeypatch.setattr("game.engine.systems.turns.undecided", lambda w: [])
    share_as_at_format_1(monkeypatch)
    save = read_save(Path(__file__).parents[2] / "fixtures" / "save-1.lanternfall")
    game, saved = Game.begin(save.content, save.record.setup), save.resume()
    for action in save.record.actions:
        game.apply(action)
    rolls = [[event.throws for event in each.record().events if event.throws] for each in (game, saved)]
    assert rolls[0] == rolls[1] != []
    assert game.digest() == saved.digest()


def test_a_mod_retunes_a_rule():
    yaml = "house_rules: {racial_weapons: {extends: racial_weapons, numbers: {bonus: 3}}}"
    table = under("racial-weapons", FACING, yaml=yaml).do("attack", dice=[*WIN, 1])
    assert terms(table.rolls[0])["Kindred weapon"] == 3


def retuned(folder, rule, field):
    text = f"house_rules:\n  {rule}:\n    extends: {rule}\n    {field}\n"
    return load(CRYPT, [write_mod(folder, text)])


def test_the_tables_as_they_come_pass_the_check(tmp_path):
    text = "house_rules:\n" + "".join(f"  {id}: {{extends: {id}, name: Ours}}\n" for id in HOUSE_RULES)
    assert {rule.name for rule in load(CRYPT, [write_mod(tmp_path, text)]).house_rules.values()} == {"Ours"}


@pytest.mark.parametrize(
    ("rule", "field", "words"),
    [
        ("fear", "numbers: {leader: 1}", "exactly these: cells, leader, lore, rout"),
        ("duels", "numbers: {parry_die: 0}", "from 1 to 30"),
        ("magic_perception", "numbers: {aura: 9999}", "from 1 to 30"),
        ("lucky_weapon", "table: {sords: 1}", "Did you mean 'swords'?"),
        ("fatigue", "table: {1: 1, 5: 2}", "'5' means nothing"),
        ("fatigue", "table: {1: lots}", "lots"),
        ("sweep", "table: {mercenry: 1}", "Did you mean 'mercenary'?"),
        ("power", "table: {x: 1}", "has no table"),
        ("fear", "words: {running: terified}", "Did you mean 'terrified'?"),
        ("fortune", "words: {blesing: impaired}", "Did you mean 'blessing'?"),
        ("two_weapons", "words: {spare: rope}", "'rope' will not do"),
        ("racial_weapons", "words: {dwarv: axes}", "Did you mean 'dwarf'?"),
        ("treasure_power", "words: {elven: [grace, strength], strength: damage_die}", "'grace' will not do"),
        ("story_penalties", "words: {1: impaired}", "'impaired' will not do"),
        ("lasting_wounds", "times: {13: 1 day}", "'13' means nothing"),
        ("lasting_wounds", "times: {2: ages}", "ages"),
    ],
)
def test_a_bad_retuning_is_refused_with_its_file_and_line(tmp_path, rule, field, words):
    with pytest.raises(ContentError) as refusal:
        retuned(tmp_path, rule, field)
    (problem,) = refusal.value.problems
    assert (Path(problem.file).name, problem.line) == ("content.yaml", 4)
    assert words in problem.message


def test_a_pack_cannot_add_a_rule(tmp_path):
    with pytest.raises(ContentError, match="not add one"):
        load(CRYPT, [write_mod(tmp_path, "house_rules: {dread: {extends: fear}}")])
