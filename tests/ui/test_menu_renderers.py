"""A menu that neither front end has heard of is played in both, with the same result."""

import io

import pytest

from game import Refused
from game.app.menu import Back, Confirm, Entry, Menu, Message, Prompt, Section, Selector, Text
from game.terminal.console import Terminal
from game.terminal.menu_renderer import MenuRenderer
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse


class Inn(Menu):
    title = "The inn"

    def __init__(self):
        self.coins, self.room, self.name, self.left = 1, 0, "", False

    def items(self):
        yield Section("bar", "The bar", self.bar, status=f"Coins: {self.coins}.")
        yield Entry("leave", "Leave", lambda: Confirm("Leave?", "It is raining.", "Go out", self.go))

    def bar(self):
        yield Text("The fire is lit.")
        yield Entry("ale", "Ale", self.drink, cost="1 sp", barred="" if self.coins else "You have no coin.")
        yield Selector("room", "Room", ("None", "Loft", "Suite"), self.room, self.take_room)
        yield Entry("sign", "Sign the book", lambda: Prompt("Name", self.sign, suggest=lambda: "Wren"))

    def drink(self):
        self.coins -= 1

    def take_room(self, index):
        self.room = index

    def sign(self, name):
        if name != "Wren":
            raise Refused("That is not your name.")
        self.name = name
        return Message("Welcome", "The landlord nods.")

    def go(self):
        self.left = True
        return Back()


@pytest.mark.parametrize("device", [Keyboard, Gamepad, Mouse])
def test_the_window_plays_it_by_each_device(window, well, device):
    player, inn = device(window(well)), Inn()
    player.app.follow(inn)
    assert "The fire is lit." in player.words and "Coins: 1." in player.words
    player.choose("ale"), player.choose("ale")
    assert "You have no coin." in player.words
    player.choose("room"), player.choose("sign"), player.choose("done")
    assert "That is not your name." in player.words
    player.choose("suggest"), player.choose("done")
    assert "The landlord nods." in player.words
    player.choose("no"), player.choose("leave"), player.choose("yes")
    assert (player.on, inn.coins, inn.room, inn.name, inn.left) == ("Title", 0, 1, "Wren", True)


def test_the_terminal_plays_it():
    inn, screen = Inn(), io.StringIO()
    typed = ["1", "ale", "ale", "room", "loft", "sign", "Bob", "", "0", "leave", "go", ""]
    MenuRenderer(Terminal(io.StringIO("\n".join(typed)), screen)).run(inn)
    told = screen.getvalue()
    assert told.count("The fire is lit.") == 1 and "1. Ale, 1 sp. You have no coin." in told
    assert "That is not your name." in told and "The landlord nods." in told
    assert (inn.coins, inn.room, inn.name, inn.left) == (0, 1, "Wren", True)
