"""Tests of LUCK, on wounds and elsewhere, and what the adviser says of them."""

import pytest

from game.app.autosave import Autosaver
from game.storage.saves.reader import read_save
from tests.engine.systems.gamebook.setups import FLANKED, LOSE, LUCKY, UNLUCKY, WIN, gamebook_scene, pulled


@pytest.mark.parametrize(("faces", "wound"), [(LUCKY, 4), (UNLUCKY, 1)])
def test_luck_on_a_wound_dealt(rules, faces, wound):
    table = gamebook_scene(rules).do("attack", dice=WIN).do("test_luck", dice=[faces])
    assert (table.stamina("brute"), table.stamina(), table.hero().luck.now) == (20 - wound, 20, 7)


@pytest.mark.parametrize(
    ("rules", "faces", "wound"),
    [("classic", LUCKY, 1), ("ildior", LUCKY, 1), ("classic", UNLUCKY, 3), ("ildior", UNLUCKY, 4)],
)
def test_luck_on_a_wound_taken(rules, faces, wound):
    table = gamebook_scene(rules).do("attack", dice=LOSE).do("test_luck", dice=[faces])
    assert (table.stamina(), table.stamina("brute"), table.hero().luck.now) == (20 - wound, 20, 7)


@pytest.mark.parametrize("dice", [WIN, LOSE])
def test_the_offer_comes_before_the_wound_and_costs_nothing_to_decline(rules, dice):
    table = gamebook_scene(rules).do("attack", dice=dice)
    gamble, unlucky = table.question.gamble, {"classic": 3, "ildior": 4}[rules]
    assert (table.stamina(), table.stamina("brute")) == (20, 20)
    stakes = (True, 2, 4, 1) if dice is WIN else (False, 2, 1, unlucky)
    assert (gamble.dealt, gamble.plain, gamble.lucky, gamble.unlucky) == stakes
    assert (gamble.chance, gamble.next_chance) == pytest.approx((26 / 36, 21 / 36))
    assert table.do("decline", dice=[]).hero().luck.now == 8


def test_luck_can_save_a_life(rules):
    table = gamebook_scene(rules, first="[{lose: {stamina: 18}}]").do("attack", dice=LOSE)
    assert table.question.gamble.advice.untested == 0 < table.question.gamble.advice.tested
    assert (table.do("test_luck", dice=[LUCKY]).stamina(), table.hero().state) == (1, "able")


@pytest.mark.parametrize(
    ("luck", "faces", "lucky"),
    [
        (8, (4, 4), True),
        (8, (4, 5), False),
        (12, (6, 6), True),
        (2, (1, 1), True),
        (1, (1, 1), False),
        (0, (1, 1), False),
    ],
)
def test_no_roll_is_lucky_or_unlucky_of_itself_and_each_costs_a_point(rules, luck, faces, lucky):
    change = f"improve: {{luck: {luck - 8}}}" if luck > 8 else f"lose: {{luck: {8 - luck}}}"
    table = pulled(rules, f"[{{{change}}}, {{test: luck}}]").do("test_luck", dice=[faces])
    assert (table.rolls[0].passed, table.hero().luck.now) == (lucky, max(luck - 1, 0))


def test_always_testing_luck_leaves_wounds_to_the_player(rules):
    table = gamebook_scene(rules)
    table.game.always_test_luck = True
    assert table.do("attack", dice=WIN).question.gamble


def test_real_dice_are_asked_for_the_test(rules):
    table = gamebook_scene(rules, real_dice=True).do("attack")
    for faces in reversed(WIN):  # the foe's first, as the book has it
        table.apply(table.question.options[0].showing(*faces))
    table.do("test_luck").apply(table.question.options[0].showing(*LUCKY))
    assert (table.stamina("brute"), table.hero().luck.now) == (16, 7)


def test_luck_is_not_offered_on_a_kill(rules):
    table = gamebook_scene(rules, first="[{lose: {stamina: 18}, who: brute}]").do("attack", dice=WIN)
    assert not table.question.gamble and not table.figures("brute") and table.hero().luck.now == 8


def test_the_adviser_would_not_risk_putting_off_a_kill(rules):
    first = "[{lose: {stamina: 16}, who: brute}, {lose: {stamina: 18, luck: 6}}]"
    advice = gamebook_scene(rules, first=first).do("attack", dice=WIN).question.gamble.advice
    assert advice.tested < advice.untested < 1 and not advice.leaves_out


def test_the_adviser_says_what_it_leaves_out(rules):
    assert (
        "blows"
        in gamebook_scene(rules, "####\n#@h#\n####").do("attack", dice=WIN).question.gamble.advice.leaves_out
    )
    table = (
        gamebook_scene(rules, "#####\n#2@b#\n#####", "reader squire")
        .do("attack")
        .do("stand", dice=[*WIN, ...])
    )
    assert "companions" in table.question.gamble.advice.leaves_out


@pytest.mark.parametrize("answer", ["test_luck", "decline"])
def test_a_game_saved_at_an_offer_goes_on_as_it_would_have(rules, answer):
    table = gamebook_scene(rules, FLANKED, dice=[(3, 3), (6, 5), (1, 1)])
    keeper = Autosaver(table.game)
    table.game.apply(table.option("attack", "goblin"))
    assert table.question.gamble and keeper.flush() == ""
    resumed = read_save(keeper.path).resume()
    for _ in range(2):  # the round's second wound is still to come
        assert resumed.question == table.question and resumed.question.gamble
        for game in (resumed, table.game):
            game.apply(next(option for option in game.question.options if option.action.verb == answer))
    assert resumed.digest() == table.game.digest()
