"""The one stream of dice."""

from collections import Counter

import pytest

from game.rules.dice import Dice, DiceNeeded


def test_the_stream_is_splitmix64_so_no_python_can_change_it():
    outputs = (0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F)
    assert Dice(0).roll(3, 1000) == tuple(output % 1000 + 1 for output in outputs)


def test_the_dice_are_fair():
    dice = Dice(7)
    counts = Counter(dice.roll(2) for _ in range(18_000))
    assert len(counts) == 36
    # 35 degrees of freedom: a fair pair exceeds 67 once in a thousand seeds.
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 67


def test_scripted_faces_come_first_and_leave_the_stream_alone():
    assert Dice(7, [6, 6, 6]).roll(5) == (6, 6, 6, *Dice(7).roll(2))


def test_a_scripted_face_must_be_on_the_die():
    with pytest.raises(ValueError, match="d3"):
        Dice(7, [4]).roll(1, 3)


def test_typed_dice_are_asked_for_but_for_the_directors():
    dice = Dice(7, typed=True)
    assert dice.roll(2, secret=True) == Dice(7).roll(2)
    with pytest.raises(DiceNeeded, match="2d6"):
        dice.roll(2)
