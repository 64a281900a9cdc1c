"""A player who gets through a dungeon by reading its menus."""

import re
from collections import Counter

from tests.terminal.console_driver import transcript

STOUT_PARTY = ["ranger", "dwarf", "thief"]
SEEDS = range(2, 8)

SAFE_CHOICES = (
    "^Test your LUCK",
    "^(Finish|Quit|Leave the dungeon)$",
    "^(Open the door|Lift the bar|Cut them open|Show him no mercy|Hold your breath)",
    "^(Haul along|Ride across|Throw a loop|Tie the rope|Float across)",
    "(lets down|swings) the rope|makes a grab",
    "casts Levitate",
    "^(Jump|Climb out|Snatch|Pick the lock|Force it|Swim)",
)
WORTH_A_LOOK = "(?i)chest|furs|webs"


def reaching(content, entry, player):
    """Adventures until a menu has this entry, then hands the keyboard to `player`. Tries a few seeds."""
    for seed in SEEDS:
        relay = Relay(entry, player)
        told = transcript(content, relay, STOUT_PARTY, seed)
        if relay.handed_over:
            return told
    raise AssertionError(f"no game came to {entry!r}")


class Relay:
    def __init__(self, entry, player):
        self.entry, self.players, self.handed_over = entry, (MenuBot(), player), False

    def __call__(self, menu):
        self.handed_over = self.handed_over or menu.number(self.entry) is not None
        return self.players[self.handed_over](menu)


class MenuBot:
    """Keeps the last line that told each hero's health, and a plan: the entries to pick next."""

    def __init__(self):
        self.plan = []
        self.health = {}
        self.explored = False
        self.tried = Counter()

    def __call__(self, menu):
        for name, now, most in re.findall(r"^(\w+): STAMINA (-?\d+) of (\d+)", menu.told, re.MULTILINE):
            self.health[name] = int(now) / int(most)
        if self.plan:
            if number := menu.number(*self.plan.pop(0)):
                return number
            self.plan = []
        if "0. Back" in menu.told:
            return self.in_submenu(menu)
        if menu.title.startswith("Round"):
            return "1"
        if menu.title.endswith("What now?"):
            return self.exploring(menu)
        if "chest is locked" in menu.told and not (self.explored or menu.number("^Pick the lock")):
            return menu.number("^Leave")
        return menu.number(*SAFE_CHOICES) or str(len(menu.labels) - 1)

    def in_submenu(self, menu):
        if not menu.title.endswith("Who?"):
            return "0"
        odds = [[int(found) for found in re.findall(r"(\d+)% chance", label)] for label in menu.labels]
        return str(odds.index(max(odds)) + 1)

    def exploring(self, menu):
        for name, health in self.health.items():
            if 0 < health < 0.45 and self.first_time("potion", name):
                whose = [[f"^{name}"]] if menu.number("^Packs") else []
                self.plan = [*whose, ["(?i)potion"], ["^Drink"]]
                return menu.number("^Pack")
        if number := menu.number("^Leave by", "^Wait for"):
            return number
        for chore in ("(?i)^Take the .*key", "^Call the party"):
            if (number := menu.number(chore)) and self.first_time(menu.title, chore, times=4):
                return number
        for number, label in enumerate(menu.labels, 1):
            wanted = label.startswith(("Examine", "Try")) and re.search(WORTH_A_LOOK, label)
            if wanted and self.first_time(menu.title, label, times=6):
                return str(number)
        for submenu, wanted in (("^Take something", "(?i)key"), ("^Examine something", WORTH_A_LOOK)):
            if (number := menu.number(submenu)) and self.first_time(menu.title, submenu, times=2):
                self.plan = [[wanted]]
                return number
        if number := menu.number("^Go further", "^Explore", "^Cross .*not yet tried"):
            return number
        self.explored = True
        if self.first_time("crossing", times=3):
            self.plan = [["^Ways not yet"], ["^Cross"]]
        elif self.first_time("chest", times=3):
            self.plan = [["^Things you have left"], ["(?i)chest"]]
        elif self.first_time("ways", times=6):
            self.plan = [["^Ways not yet"], ["."]]
        else:
            self.tried.clear()
            self.plan = [["^Leave by"]]
        return menu.number("^Travel")

    def first_time(self, *what, times=1):
        self.tried[what] += 1
        return self.tried[what] <= times
