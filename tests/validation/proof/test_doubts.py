"""The proof says that it cannot tell when winning hangs on an `each` counter or on a table's luck."""

import pytest

from game.validation.check import check
from tests.support.packs import write_pack

LEGEND = {"F": {"class": "feature", "scene": "chest"}, "D": {"class": "door", "key": "opener"}}


def findings(folder, effects, yaml):
    text = f"items: {{opener: {{name: Opener}}}}\nscenes: {{chest: {{do: {effects}}}}}\n{yaml}"
    return check(write_pack(folder, "#######\n#F@D.>#\n#######", LEGEND, text))


@pytest.mark.parametrize(
    ("effects", "yaml", "what"),
    [
        ("{loot: t}", "tables: {t: {rows: [opener, rope]}}", "which row comes up"),
        ("{loot: t}", "tables: {t: {rows: [{opener: 1d2-1}]}}", "whether 1d2-1 is more than 0"),
        ("{increase: n}", "counters: {n: {each: true, most: 2, on_most: {give: opener}}}", "the counter"),
        ("{give: opener, if: {counter: n, at_least: 1}}", "counters: {n: {each: true}}", "the counter 'n'"),
    ],
)
def test_it_names_what_it_cannot_follow(tmp_path, effects, yaml, what):
    found = findings(tmp_path, effects, yaml)
    (problem,) = found.problems
    assert (problem.severity, f"cannot follow {what}" in problem.message) == ("warning", True)
    assert problem.line and "may be impossible to finish" in found.summary()


@pytest.mark.parametrize(
    "table",
    [
        "rows: [opener]",
        "rows: [opener, rope], every_row: true",
        "rows: [opener, rope], draws: 2, repeats: false",
    ],
)
def test_a_row_that_is_bound_to_come_up_is_certain(tmp_path, table):
    assert not findings(tmp_path, "{loot: t}", f"tables: {{t: {{{table}}}}}").problems
