"""Steps that the tests of the valley share."""

from tests.support.ildior import ildior, spot


def before(number, name, **more):
    """A table whose hero has walked up to this from the south, and used it."""
    return ildior(spot(number, name, 0, 1), **more).do("use", name)


def fought_out(table):
    """With no tests of LUCK."""
    while table.fight_on().question.kind == "luck":
        table.do("decline")
    return table
