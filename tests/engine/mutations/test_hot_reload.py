from tests.support.game_driver import dungeon, scene

PLAN = """
    #########
    #@.+...g#
    #########"""


def reload(table, plan=PLAN, **edits):
    table.game = table.game.reloaded(dungeon(plan, "champion", **edits))
    return table


def past_the_goblin():
    table = scene(PLAN, "champion").step("east", 2).fight_on()
    assert not table.figures("goblin")
    return table


def test_the_party_stays_where_it_stands_and_the_slain_stay_dead():
    table = past_the_goblin()
    where = table.view.focus
    reload(table)
    assert (table.view.focus, table.figures("goblin"), table.things("door")[0].open) == (where, [], True)


def test_an_edited_monster_comes_back_to_be_tried_again():
    table = reload(past_the_goblin(), yaml="monsters: {goblin: {extends: goblin, stamina: 9}}")
    assert table.stamina("goblin") == 9


def test_a_map_that_grows_to_the_west_takes_the_party_with_it():
    table = past_the_goblin()
    where = table.view.focus
    reload(table, "###########\n#..@.+...g#\n###########")
    assert (table.view.focus, table.figures("goblin")) == (where.shifted(2, 0), [])


def test_a_hero_who_is_walled_up_steps_aside():
    table = scene("#####\n#@..#\n#...#\n#####", "champion").step("east")
    where = table.view.focus
    reload(table, "#####\n#@#.#\n#...#\n#####")
    assert table.view.focus != where
    assert table.question.kind == "explore"
