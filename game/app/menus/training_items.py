"""The items for spending a hero's lessons and experience, for a hero alone and for one in a company."""

from collections.abc import Callable, Iterator
from functools import partial

from game.app.descriptions.text_formatting import counted
from game.app.menu import Entry, Heading, Item, Next, Pick, Text
from game.app.menus.hero_menu_parts import why_refused
from game.app.roster import town
from game.content.catalogue import Content
from game.rules.advancement import LESSON_GAINS, can_be_raised, cost_of_raising
from game.rules.skill_descriptions import USES
from game.rules.skills import printed
from game.storage.heroes import RosterHero

Change = Callable[[Callable[[RosterHero], RosterHero]], Next]  # stores a change to the hero
LESSON_ICONS = {"stamina": "icons/heart", "luck": "icons/luck"}


def lesson_items(content: Content, hero: RosterHero, change: Change) -> Iterator[Item]:
    """Yields what a lesson can teach, if the hero has one to take."""
    if not hero.lessons:
        return
    yield Heading(f"{counted(hero.lessons, 'lesson')} to take, for winning")
    talents: list[Item] = [
        Entry(("study", talent.id), talent.name, partial(change, study), talent.sprite, talent.description)
        for talent in town.talents_on_offer(content)
        if not why_refused(partial(study := partial(town.study_talent, content, talent=talent), hero))
    ]
    if talents:
        pick = partial(Pick, "Another talent", [Text("The choice is for good.", "note"), *talents])
        yield Entry(
            ("lesson", "talent"),
            "Another talent",
            pick,
            "icons/ability",
            "A new move, once in each fight.",
            cost="1 lesson",
        )
    for score, gain in LESSON_GAINS.items():
        label = f"{printed(score)} {hero.abilities[score]} → {hero.abilities[score] + gain}"
        take = partial(change, partial(town.study_score, score=score))
        yield Entry(("lesson", score), label, take, LESSON_ICONS[score], cost="1 lesson")


def improvement(hero: RosterHero, change: Change, ability: str) -> Entry:
    """Returns the entry that raises a score or a skill with experience."""
    level, rises = hero.abilities.get(ability, 0), can_be_raised(ability, hero.abilities)
    return Entry(
        ("raise", ability),
        f"{printed(ability)} {level}" + (f" → {level + 1}" if rises else ""),
        partial(change, partial(town.improve, ability=ability)),
        detail=USES.get(ability, ""),
        cost=str(cost_of_raising(ability, hero.abilities)) if rises else "Mastered",
        barred=why_refused(partial(town.improve, hero, ability)),
    )


def means_to_improve(hero: RosterHero) -> str:
    experience = f"{hero.experience} experience"
    return f"{counted(hero.lessons, 'lesson')}, {experience}" if hero.lessons else experience
