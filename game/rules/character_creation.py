"""Making a hero by points."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.skills import printed


class Scale(NamedTuple):
    base: int
    most: int  # points that may be spent on it
    step: int = 1  # what a point buys


POINTS = 8
SCALES = {"skill": Scale(4, 3), "stamina": Scale(8, 4, 2), "luck": Scale(8, 3), "magic": Scale(0, 7)}
PICKS = {2: 3, 1: 6}  # how many special skills at each level
CASTING = "wizardry"

# Scores and special skills together, by id. What is not named is 0.
Abilities = Mapping[str, int]


@dataclass(frozen=True)
class Build:
    """A player's choices so far: the points on each score, and the level of each special skill."""

    points: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)

    @property
    def points_left(self) -> int:
        return POINTS - sum(self.points.values())

    def picks_left(self, level: int) -> int:
        return PICKS[level] - list(self.skills.values()).count(level)

    def abilities(self, bonus: Abilities) -> dict[str, int]:
        """Returns the scores and skills, with the people's `bonus`, which may pass what points can buy."""
        bought = {score: base + self.points.get(score, 0) * step for score, (base, _, step) in SCALES.items()}
        total = Counter(bought) + Counter(self.skills) + Counter(bonus)
        return dict.fromkeys(SCALES, 0) | total

    def score_faults(self) -> Iterator[str]:
        for score, spent in self.points.items():
            if not 0 <= spent <= SCALES[score].most:
                yield f"{printed(score)} takes 0 to {SCALES[score].most} points."
        if left := self.points_left:
            points = "points" if abs(left) > 1 else "point"
            yield f"{abs(left)} {points} {'left to spend' if left > 0 else 'too many'}."

    def skill_faults(self, bonus: Abilities) -> Iterator[str]:
        for level in PICKS:
            if left := self.picks_left(level):
                yield f"{abs(left)} {'more to choose' if left > 0 else 'too many'} at {level}."
        if set(self.skills.values()) - {0, *PICKS}:
            yield "A special skill starts at 1 or 2."
        if self.skills.get(CASTING) and not self.abilities(bonus)["magic"]:
            yield "Wizardry is no use without MAGIC."


def magic_points(abilities: Abilities) -> int:
    """Returns a hero's magic points. A new caster's spells cost no more than this in all."""
    magic = abilities.get("magic", 0)
    return 2 * (magic + abilities.get(CASTING, 0)) if magic else 0


def nearest_points(wanted: Abilities, bonus: Abilities) -> dict[str, int]:
    """Spends all the points to come near these scores, each where the greatest share is lacking."""
    points = dict.fromkeys(SCALES, 0)

    def lack(score: str) -> float:
        base, _, step = SCALES[score]
        needed = (wanted.get(score, 0) - bonus.get(score, 0) - base) / step
        return 1 - points[score] / needed if needed > 0 else -POINTS

    # SKILL decides every fight, so it is bought in full first.
    points["skill"] = max(0, min(wanted.get("skill", 0) - SCALES["skill"].base, SCALES["skill"].most))
    while sum(points.values()) < POINTS:
        points[max((score for score in SCALES if points[score] < SCALES[score].most), key=lack)] += 1
    return points
