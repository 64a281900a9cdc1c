"""Games in the drawn rooms of The Goblin Mint, and ways to let a fight go by."""

from tests.support.drawn_rooms import DrawnRooms

ROOMS = DrawnRooms("mint")
mint, cell = ROOMS.enter, ROOMS.cell


def told(table):
    """Returns all that has been told since the game began."""
    return " ".join(event.text for event in table.game.events())


def pass_round(table):
    """Lets a round go by, in which no hero does anything or tests LUCK."""
    if decline_luck(table).question.kind == "explore":
        table.do("wait", what=10)
    else:
        table.do("stand")
    return decline_luck(table)


def decline_luck(table):
    while table.question.kind == "luck":
        table.do("decline")
    return table


def until_fight(table):
    for _ in range(3):
        if table.question.kind != "declare":
            pass_round(table)
    assert table.question.kind == "declare"
    return table


def until_told(table, words, rounds=6):
    for _ in range(rounds):
        if words not in told(table):
            pass_round(table)
    assert words in told(table)
    return table
