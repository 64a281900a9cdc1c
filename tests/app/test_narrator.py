"""Rounds are told truly, variously and from YAML, and foes are told apart."""

import re
from dataclasses import replace
from typing import get_args

import pytest

from game.app.narration.narrator import FightNarrator
from game.app.narration.phrasebook import SHORTEST_CYCLE
from game.app.seating import ONLOOKER
from game.content.definitions.phrases import Situation
from game.content.loading import load
from game.content.problems import ContentError
from tests.support.game_driver import scene
from tests.support.packs import write_mod

FOE = {"f": {"class": "monster", "monster": "foe"}}
DUEL = "#####\n#@f.#\n#####"


def foe(fields):
    return f"monsters: {{foe: {{name: Foe, {fields}}}}}\n"


def phrase(when, line, more=""):
    """Returns an entry that goes before the built-in ones, in every round."""
    lines = ", ".join([f'"{line}"'] * SHORTEST_CYCLE)
    return f"phrases: {{mine: {{when: {when}, monster: foe, {more} say: [{lines}]}}}}\n"


def stories(table, rounds, content=None, act=None):
    narrator, game, told = FightNarrator(content or table.game.content), table.game, []
    narrator.meet(game.view(ONLOOKER))
    while len(told) < rounds and game.question and game.question.kind == "declare":
        heard = len(game.events(ONLOOKER))
        (act or (lambda: table.do("repeat")))()
        narrator.meet(view := game.view(ONLOOKER))
        told += filter(None, (*map(narrator.follow, game.events(ONLOOKER, heard)), narrator.settle(view)))
    return told


def test_every_situation_has_general_phrases_for_every_round():
    general = {p.when for p in load().phrases.values() if p.is_general and len(p.say) >= SHORTEST_CYCLE}
    assert general == set(get_args(Situation))


def test_a_mod_tells_a_kill_in_its_own_words_which_stay_text():
    yaml = foe("skill: 0, stamina: 1") + phrase("kill", "{by} ends {who}. {who} had {} and 100%s.")
    (story,) = stories(scene(DUEL, legend=FOE, yaml=yaml), 1)
    assert story.text == "The Fighter ends the foe. The foe had {} and 100%s."


def test_a_phrase_for_another_weapon_is_not_used():
    yaml = foe("skill: 0, stamina: 1") + phrase("kill", "Bitten.", "weapon: bite,")
    (story,) = stories(scene(DUEL, legend=FOE, yaml=yaml), 1)
    assert "foe" in story.text and "Bitten" not in story.text


def test_a_long_fight_has_no_numbers_and_does_not_repeat_itself_soon():
    told = [each.text for each in stories(scene(DUEL, legend=FOE, yaml=foe("skill: 0, stamina: 99")), 16)]
    assert len(told) == 16 and all(told) and not re.search(r"[\d{]", "".join(told))
    assert all(text not in told[n + 1 : n + SHORTEST_CYCLE] for n, text in enumerate(told))


def test_content_that_was_saved_without_phrases_tells_the_same_story():
    first, second = (scene(DUEL, legend=FOE, yaml=foe("skill: 7, stamina: 9")) for _ in range(2))
    assert stories(first, 5) == stories(second, 5, replace(second.game.content, phrases={})) != []


def test_a_wind_up_is_a_warning_only_while_it_has_yet_to_land():
    slam = "{name: Slam, shape: arc, size: 1, wind_up: 1, recharge: 2 rounds, do: [{damage: 1}]}"
    yaml = foe("skill: 0, stamina: 99, abilities: [slam]") + phrase("wind_up", "{who} readies {what}.")
    table = scene(DUEL, legend=FOE, yaml=f"{yaml}abilities: {{slam: {slam}}}")
    marked = []

    def defend():
        table.do("defend")
        while table.question.kind == "luck":
            table.do("decline")
        marked.append(bool(table.view.marks))

    warnings = [story.warning for story in stories(table, 5, act=defend)]
    assert warnings == ["The foe readies Slam." if mark else "" for mark in marked]
    assert len(set(warnings)) == 2


def test_a_push_into_fire_is_what_the_round_is_about():
    legend = FOE | {"~": {"class": "surface", "surface": "fire"}}
    yaml = foe("skill: 0, stamina: 99") + phrase("pushed_into_harm", "{who} cooks.", "kind: fire,")
    table = scene("######\n#@f~.#\n######", legend=legend, yaml=yaml)
    (story,) = stories(table, 1, act=lambda: table.do("push", "foe"))
    assert "The foe cooks." in story.text


@pytest.mark.parametrize(
    ("fields", "line", "fault"),
    [
        ("when: kil\n    say: Dead.", 3, "when cannot be 'kil'.*'kill'"),
        ("when: fall\n    say: Down, by {by}.", 4, r"unknown placeholder \{by\} in 'Down, by \{by\}\.'"),
        ("when: fall\n    say: []", 4, "at least one sentence"),
    ],
)
def test_a_faulty_phrase_is_located(tmp_path, fields, line, fault):
    write_mod(tmp_path)
    (tmp_path / "words.yaml").write_text(f"phrases:\n  mine:\n    {fields}\n", "utf-8")
    with pytest.raises(ContentError, match=rf"words\.yaml\D+{line}.*{fault}"):
        load("well", [tmp_path])


def test_goblins_are_called_by_their_pictures_and_then_by_other_words():
    table = scene("#########\n#@gggggg#\n#########", legend={"g": {"class": "monster", "monster": "goblin"}})
    goblins, looks = table.figures("goblin"), ("Bald", "Crowned", "Red-capped", "Helmeted")
    names = [each.name for each in sorted(goblins, key=lambda each: each.id)]
    own = [f"{looks[id % 4]} goblin" for id in sorted(each.id for each in goblins)]
    assert names == [*own[:4], "Scarred goblin", "Lanky goblin"]


def test_numbers_are_the_last_resort():
    table = scene("######\n#@fff#\n######", legend=FOE, yaml=foe("skill: 1, stamina: 1, epithets: [old]"))
    assert sorted(each.name for each in table.figures("foe")) == ["Foe 2", "Foe 3", "Old foe"]


def test_two_pieces_of_armour_have_no_capitals_in_the_middle_of_a_sentence():
    yaml = foe("skill: 30, stamina: 9, attacks: 2")
    table = scene("####\n#@f#\n#..#\n####", "mercenary mercenary", legend=FOE, yaml=yaml)
    table.do("defend").do("defend")
    assert "for leather hauberk and small shield" in table.text


@pytest.mark.parametrize(("loot", "told"), [("{coins: 3}", False), ("rope", True)])
def test_a_foes_tests_and_its_coins_are_left_to_the_log_but_other_loot_is_not(loot, told):
    hurt = "on_hurt: [{test: luck, who: self, pass: [{sound: coins}]}]"
    table = scene(DUEL, legend=FOE, yaml=foe(f"skill: 0, stamina: 9, loot: [{loot}], {hurt}"))
    heard, narrator = len(table.game.events(ONLOOKER)), FightNarrator(table.game.content)
    while table.game.question.kind == "declare":
        table.do("repeat")
    events, untold = table.game.events(ONLOOKER, heard), ""
    for event in events:
        narrator.follow(event)
        untold += "" if narrator.retells(event) else event.text
    assert all(any(words in event.text for event in events) for words in ("tests LUCK", "lets fall"))
    assert "tests LUCK" not in untold and ("lets fall" in untold) == told
