"""The special skills, by id, with their names as printed."""

SPECIAL_SKILLS = {
    skill.lower().replace(" ", "_"): skill
    for skill in (
        *("Swords", "Axes", "Clubs", "Staves", "Polearms", "Brawling", "Bows", "Thrown"),
        *("Awareness", "Climb", "Jump", "Swim", "Locks", "Strength", "Sneaking", "Healing"),
        *("Bargain", "Persuade", "Languages", "Monster Lore", "Magic Lore", "Wizardry"),
    )
}


def printed(score: str) -> str:
    """Returns a score's or a skill's name as printed. A pack may name special skills of its own."""
    if score in ("skill", "stamina", "luck", "magic"):
        return score.upper()
    return SPECIAL_SKILLS.get(score) or score.replace("_", " ").title()
