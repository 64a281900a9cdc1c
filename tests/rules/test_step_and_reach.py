"""The one rule for corners, doorways and reach."""

from itertools import product

from game.rules.grid import Pos
from game.rules.step_and_reach import can_reach, can_step

HERE, EAST, SOUTH, ACROSS = Pos(0, 0, 0), Pos(0, 1, 0), Pos(0, 0, 1), Pos(0, 1, 1)


def among(*cells):
    return lambda cell: cell in cells


def test_an_arm_reaches_only_neighbours_and_not_round_a_corner():
    assert all(can_reach(HERE, cell, among()) for cell in (HERE, EAST, ACROSS))
    assert not any(can_reach(HERE, cell, among()) for cell in (Pos(0, 2, 0), Pos(1, 0, 0)))
    assert not can_reach(HERE, ACROSS, among(EAST))
    assert can_reach(HERE, EAST, among(EAST, SOUTH))


def test_a_doorway_is_passed_squarely():
    assert can_step(HERE, ACROSS, among(), among())
    assert can_step(HERE, EAST, among(SOUTH), among(EAST))
    assert not any(can_step(HERE, ACROSS, among(), among(door)) for door in (HERE, EAST, SOUTH, ACROSS))


def test_both_are_symmetric_and_whatever_can_be_stepped_to_can_be_reached():
    for marks in product(".#+/", repeat=4):
        plan = dict(zip((HERE, EAST, SOUTH, ACROSS), marks, strict=True))
        wall, doorway, opaque = (among(*(c for c in plan if plan[c] in of)) for of in ("#", "+/", "#+"))
        steps, reaches = can_step(HERE, ACROSS, wall, doorway), can_reach(HERE, ACROSS, opaque)
        assert (steps, reaches) == (can_step(ACROSS, HERE, wall, doorway), can_reach(ACROSS, HERE, opaque))
        assert reaches or not steps
