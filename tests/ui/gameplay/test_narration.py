import pygame as pg
import pytest

from game.ui.screens.game_requests import play_game
from tests.engine.systems.gamebook.setups import LENIENT, arena
from tests.ui.input_drivers import Keyboard

ROOMS = """
    ##########
    #@.a.b...#
    ##########"""


def areas(first, second="The second room."):
    return {
        "a": {"class": "area", "name": "First", "text": first},
        "b": {"class": "area", "name": "Second", "text": second},
    }


def test_a_held_key_stops_for_narration(dungeon):
    player = Keyboard(dungeon(ROOMS, areas("The first room.")))
    player.hold("right", True)
    player.wait(3)
    assert player.presenter.view.focus.x == 3
    assert "The first room." in player.words


def test_narration_hurried_past_stays_up_and_goes_once_there_was_time_to_read_it(dungeon):
    player = Keyboard(dungeon(ROOMS, areas("The first room.")))
    for _ in range(4):
        player.step(1, 0)
    player.settle()
    assert "The first room. The second room." in player.words
    player.wait(2)
    player.press(pg.K_s)
    player.settle()
    assert "room." not in player.words
    player.press(pg.K_j)
    assert "The first room." in player.words


def test_the_words_that_began_a_fight_do_not_outlast_it(dungeon):
    legend = areas("Something stirs.") | {"b": {"class": "monster", "monster": "rat"}}
    rat = "monsters: {rat: {name: Rat, skill: 1, stamina: 12}}"
    player = Keyboard(dungeon("#######\n#a@ab>#\n#######", legend, rat))
    player.wait(3)
    while not player.presenter.fighting:
        player.press(pg.K_w)
        player.settle()
    assert "Something stirs." in player.words
    while player.presenter.fighting:
        player.confirm()
        player.settle()
    assert "The fight is over." in player.words and "Something stirs." not in player.words
    play_game(player.app, player.presenter.game)  # as when a save is opened
    player.settle()
    assert "The fight is over." in player.words and "Something stirs." not in player.words


def test_confirm_alone_reads_each_page_of_a_book_once_and_shuts_it(dungeon):
    legend = {"s": {"class": "feature", "scene": "book", "solid": True}}
    pages = ", ".join(f"{{say: Read page {n}, do: [{{tell: It is page {n}.}}]}}" for n in (1, 2, 3))
    player = Keyboard(dungeon("####\n#@s#\n####", legend, f"scenes: {{book: {{choices: [{pages}]}}}}"))
    for _ in range(5):
        player.confirm()
        player.settle()
    assert [e.text for e in player.presenter.log if "It is" in e.text] == [
        f"It is page {n}." for n in (1, 2, 3)
    ]
    assert player.on == "DungeonScreen"


def test_an_inscription_that_is_noted_is_not_written_out_twice(dungeon):
    legend = {"s": {"class": "feature", "scene": "stone", "solid": True}}
    player = Keyboard(dungeon("####\n#@s#\n####", legend, "scenes: {stone: {do: [{inscription: [GO UP]}]}}"))
    player.confirm()
    player.settle()
    assert player.words.count("GO UP") == 1 and "Noted on your sheet." in player.words


def test_a_long_passage_is_paged_without_loss_before_anyone_moves_on(dungeon):
    tale = [f"Word{n}" for n in range(300)]
    player = Keyboard(dungeon(ROOMS, areas("1 " + " ".join(tale)), size=(1024, 600), text_scale=2))
    player.step(1, 0)
    player.step(1, 0)
    player.settle(reading=False)
    read = player.words.split()
    while "MORE ▼" in player.words:
        player.step(1, 0)
        read += player.words.split()
    assert [word for word in read if word.startswith("Word")] == tale
    assert player.presenter.view.focus.x == 3


def test_a_press_made_before_a_question_is_shown_does_not_answer_it(dungeon):
    legend = {"a": {"class": "trap", "scene": "pit"}}
    player = Keyboard(
        dungeon("#####\n#@a.#\n#####", legend, "scenes: {pit: {do: [{test: luck, fail: [{damage: 1}]}]}}")
    )
    player.step(1, 0)
    player.confirm()
    assert player.presenter.question.kind == "luck"
    assert player.on == "ScenePanel"
    assert "97%" in player.words and "Costs 1 LUCK." in player.words
    player.confirm()
    assert player.presenter.view.heroes[0].luck.now == 10


def test_a_barred_choice_shows_its_reason_and_cannot_be_taken(dungeon):
    legend = {"s": {"class": "feature", "scene": "stall", "solid": True}}
    stall = "scenes: {stall: {choices: [{say: A crown, price: 900, do: [{tell: Yours.}]}]}}"
    player = Keyboard(dungeon("####\n#@s#\n####", legend, stall))
    player.confirm()
    player.settle()
    ((_, why),) = player.presenter.question.barred
    assert why in player.words and "900 gp" in player.words
    player.choose("A crown")
    assert [action.verb for action in player.presenter.game.actions] == ["use"]
    player.back()
    assert player.presenter.exploring


def test_a_hint_is_given_once_and_stays_given(dungeon, window):
    player = Keyboard(dungeon(ROOMS.replace("a", ".").replace("b", ".")))
    assert "Walk with the arrow keys" in player.words
    player.step(1, 0)
    player.settle()
    assert "Walk with" not in player.words
    assert "Walk with" not in Keyboard(window(player.app.content, ["dwarf"])).words


def test_a_page_never_opens_with_the_tail_of_a_short_passage(dungeon):
    second = "and there " * 43 + "it ends."
    player = Keyboard(dungeon(ROOMS, areas("filler " * 28, second), speed=0))
    for _ in range(4):
        player.step(1, 0)
    assert "MORE ▼" in player.words and "and there" not in player.words
    player.confirm()
    assert second.capitalize()[1:] in player.words


def test_a_page_ends_with_a_whole_sentence(dungeon):
    tale = [f"Along came the {'very ' * (n % 5)}old goblin number{n}." for n in range(30)]
    player = Keyboard(dungeon(ROOMS, areas(" ".join(("1.", *tale))), speed=0))
    player.step(1, 0)
    player.step(1, 0)
    player.settle(reading=False)
    pages = [player.words]
    while "MORE ▼" in player.words:
        player.confirm()
        pages.append(player.words)
    assert len(pages) > 1
    assert [sum(sentence in page for page in pages) for sentence in tale] == [1] * len(tale)
    assert sum(page.count("Along") for page in pages) == len(tale)


def test_a_gift_is_told_of_however_long_the_speech_that_comes_with_it(dungeon):
    legend = {"c": {"class": "feature", "scene": "gift", "solid": True}}
    gift = f"scenes: {{gift: {{do: [{{tell: {'And so on. ' * 80}}}, {{give: club}}]}}}}"
    player = Keyboard(dungeon("####\n#@c#\n####", legend, gift, speed=0))
    player.confirm()
    player.settle()
    assert "The Mercenary gets the club." in player.words


def test_what_one_round_said_is_gone_in_the_next(dungeon):
    legend = {"r": {"class": "monster", "monster": "rat"}}
    squeak = "on_round: [{if: not heard, then: [{tell: The rat shakes itself.}, {set: heard}]}]"
    yaml = f"monsters: {{rat: {{name: Rat, skill: 1, stamina: 90, {squeak}}}}}"
    player = Keyboard(dungeon("####\n#@r#\n####", legend, yaml, speed=0))
    player.confirm()
    assert "The rat shakes itself." in player.words
    player.confirm()
    (story,) = player.presenter.narration.passages
    assert "rat" in story.text and story.text in player.words and "shakes itself" not in player.words
    assert "STAMINA to" not in player.words and any("STAMINA to" in e.text for e in player.presenter.log)


@pytest.mark.parametrize("pause", [0, 3])
def test_an_old_answer_does_not_stand_above_the_next_as_if_it_were_new(dungeon, pause):
    legend = {"i": {"class": "item", "item": "rope"}}
    player = Keyboard(dungeon("####\n#@i#\n####", legend, speed=0))
    player.order("search")
    player.wait(pause)
    player.confirm()
    assert "takes the rope" in player.words
    assert player.words.count("find nothing") == player.words.count("arlier: You search") == (not pause)


def test_the_dice_of_the_last_order_leave_the_tray_when_the_next_takes_none(dungeon):
    legend = {"s": {"class": "feature", "scene": "wall", "solid": True}}
    player = Keyboard(dungeon("####\n#@s#\n####", legend, "scenes: {wall: {do: [{test: climb}]}}", speed=0))
    player.confirm()
    assert player.presenter.rolls.pages
    player.presenter.act(next(iter(player.presenter.options("drop"))))
    player.settle()
    assert not player.presenter.rolls.pages


def test_a_cornered_hero_is_not_told_both_that_there_is_an_escape_and_that_there_is_none(window):
    content = arena("classic", "####\n#@e#\n####", legend=LENIENT)
    player = Keyboard(window(content, ["reader"], speed=0))
    player.settle()
    assert player.presenter.fighting and not player.presenter.option("flee")
    assert "Escape" in player.words and "no escape" not in player.words.lower()


def test_what_one_action_tells_three_times_is_put_up_once(dungeon):
    heap = {"c": {"class": "feature", "scene": "roar", "name": "Coal", "sprite": "props/default"}}
    roars = "scenes: {roar: {do: [{tell: It roars.}, {tell: It roars.}, {tell: It roars.}]}}"
    player = Keyboard(dungeon("#####\n#@c>#\n#####", heap, roars, speed=0))
    player.confirm()
    player.settle()
    assert player.words.count("It roars.") == 1
    assert sum(event.text == "It roars." for event in player.presenter.log) == 3


def test_a_long_backlog_is_read_to_its_end_a_page_at_a_time(dungeon):
    lines = [f"Line number {n} of the tale." for n in range(40)]
    tale = f"scenes: {{tale: {{do: [{', '.join(f'{{tell: {line}}}' for line in lines)}]}}}}"
    book = {"c": {"class": "feature", "scene": "tale", "name": "Book", "sprite": "props/default"}}
    player = Keyboard(dungeon("#####\n#@c>#\n#####", book, tale, speed=0))
    player.confirm()
    player.settle(reading=False)
    pages = [player.words]
    while "MORE ▼" in pages[-1]:
        player.turn_page()
        pages.append(player.words)
    assert [sum(line in page for page in pages) for line in lines] == [1] * len(lines)
