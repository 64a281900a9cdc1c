"""The Well's illustrated pages."""

from tools.art.pictures.pages.well import crossings, halls, necromancer

PAINTERS = (
    halls.rising_dead,
    halls.iron_chest,
    halls.spider,
    halls.eating_house,
    crossings.river,
    crossings.endless_pit,
    necromancer.welcome,
    necromancer.plea,
)
