"""Experience: what an adventure gives, and what it buys."""

from game.rules.character_creation import Abilities

RATES = {"stamina": 5, "luck": 10, "skill": 20, "magic": 20}
SPECIAL_SKILL_RATE = 10
LESSON_GAINS = {"stamina": 2, "luck": 1}  # what one lesson may add, if it does not teach a talent
MOST_TALENTS = 3
HIGHEST_SCORES = {"skill": 12, "magic": 12}  # that training can reach. STAMINA and LUCK have no limit
HIGHEST_SPECIAL_SKILL = 4
HEAD_START = 40  # experience that a company's newcomer is given for each win that they missed


def experience_for_winning(grade: int) -> int:
    """Returns from 30 to 60 experience, by the grade out of 100."""
    return 30 + grade * 3 // 10


def experience_for_retreating(areas_entered: int, areas: int) -> int:
    """Returns up to 20 experience, by the areas entered. Turning round at the door earns none."""
    return 20 * max(areas_entered - 1, 0) // max(areas - 1, 1)


def experience_for_delving(floors: int, cleared: int, best: int, grade: int) -> int:
    """Returns the experience for the floors `cleared` beyond a hero's `best`. Only a win clears the last.

    However many visits it takes, a whole delve gives what one win at this grade would.
    """

    def earned_by(count: int) -> int:
        return (
            experience_for_winning(grade) if count >= floors else experience_for_winning(0) * count // floors
        )

    return max(earned_by(cleared) - earned_by(best), 0)


def cost_of_raising(ability: str, abilities: Abilities) -> int:
    """Returns the experience that it costs to raise an ability by one point."""
    return (abilities.get(ability, 0) + 1) * RATES.get(ability, SPECIAL_SKILL_RATE)


def can_be_raised(ability: str, abilities: Abilities) -> bool:
    """Whether an ability is below the highest that training can reach."""
    highest = HIGHEST_SCORES.get(ability) if ability in RATES else HIGHEST_SPECIAL_SKILL
    return highest is None or abilities.get(ability, 0) < highest
