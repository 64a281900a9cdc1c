from game.storage.roster.members import roster
from tests.support.heroes import vault
from tests.text.reader import transcript, typing


def test_a_hero_is_made_paid_improved_and_remembered(tmp_path):
    content = vault(tmp_path)
    making = (
        "^Heroes",
        "^Make",
        "^Join",
        "^People",
        "^Halfling",
        "^Name",
        ["Posy"],
        "^Quick",
        "^Thief",
        "^Join",
    )
    playing = (
        "Back",
        "^Choose",
        "Posy",
        "^Set out",
        "^As written",
        "way out",
        "^Leave the dungeon",
        "^Finish",
    )
    told = transcript(content, typing(*making, *playing), seed=5)
    assert "Name: Not named yet." in told and "Posy: Comes home with 60 experience" in told
    shopping = (
        "^Heroes",
        "^Posy",
        "^Improve",
        "^Swords to 3",
        "^SKILL",
        "Back",
        "^Sell",
        "Shortsword",
        "Back",
    )
    told = transcript(content, typing(*shopping, "Back", "^Hall"))
    (posy,) = roster()[0]
    assert (posy.special_skills["swords"], posy.experience) == (3, 30)
    assert "shortsword" not in [thing.id for thing in posy.gear]
    assert "more experience" in told and "seed 5. Posy survived." in told


def test_a_ready_made_survivor_joins_the_roster(tmp_path):
    steps = ("way out", "^Leave the dungeon", "^Add a survivor", "^Dwarf", ["Borri"], "^Finish")
    transcript(vault(tmp_path), typing(*steps), party=["dwarf"])
    assert [(member.name, member.people) for member in roster()[0]] == [("Borri", "Dwarf")]
