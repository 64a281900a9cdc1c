"""The short sounds. Those with a pitch are in D minor, as the music is."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.sound import deeps, mechanisms
from tools.sound.delves import DELVES
from tools.sound.instruments import Instrument, bell, drum, harp, hertz, lute, viol
from tools.sound.materials import COIN, burst, clink, creak, grit, knock, ring, rustle, thud, whoosh
from tools.sound.mixing import in_room, layered
from tools.sound.waves import Chance, Wave

# Loudness in LUFS, at the loudest moment. The oftener a sound comes, the quieter it is.
FAINT, SOFT, PLAIN, BOLD = -36, -30, -26, -23


@dataclass(frozen=True)
class SoundEffect:
    dry: Callable[[Chance], Wave]
    loudness: int
    takes: int = 1
    echo: float = 0.3  # The interface and the dice are on the table, not in the dungeon, and have less.

    def make(self, chance: Chance) -> Wave:
        return in_room(self.dry(chance), chance, 0.9, self.echo)


def notes(instrument: Instrument, names: str, apart: float, held: float) -> Callable[[Chance], Wave]:
    return lambda chance: layered(
        *((n * apart, 1, instrument(chance, hertz(name), held)) for n, name in enumerate(names.split()))
    )


def dice(chance: Chance) -> Wave:
    """Makes two dice fall, each bouncing lower and sooner."""
    bounces = []
    for at in (0, chance.uniform(0.02, 0.05)):
        pitch, gap = chance.uniform(1000, 1400), chance.uniform(0.09, 0.13)
        for bounce in range(7):
            tap = layered((0, 1, knock(chance, pitch, 0.035)), (0, 0.6, knock(chance, 330, 0.06)))
            bounces.append((at, 0.75**bounce * chance.uniform(0.7, 1), tap))
            at += gap * 0.74**bounce * chance.uniform(0.8, 1.2)
    return layered(*bounces)


def step(chance: Chance) -> Wave:
    heel, scuff = thud(chance, chance.uniform(85, 115), 0.11), rustle(chance, 0.11, 500, 2200)
    return layered((0, 1, heel), (chance.uniform(0.02, 0.04), 0.3, scuff))


def door_open(chance: Chance) -> Wave:
    hinge = creak(chance, 0.55, chance.uniform(330, 420), 28, 60, 85, 50)
    return layered((0, 0.5, clink(chance, 620, 0.1)), (0.03, 0.7, knock(chance, 150)), (0.08, 0.5, hinge))


def door_close(chance: Chance) -> Wave:
    return layered(
        (0, 1, thud(chance, 70, 0.35)),
        (0, 0.8, knock(chance, 160, 0.2)),
        (0.08, 0.3, clink(chance, 700, 0.1)),
    )


def unlock(chance: Chance) -> Wave:
    return layered(
        (0, 0.3, rustle(chance, 0.14, 1200, 3200)),
        (0.12, 0.5, clink(chance, 950, 0.06)),
        (0.24, 0.9, clink(chance, 560, 0.16)),
        (0.24, 0.6, knock(chance, 210)),
    )


def secret(chance: Chance) -> Wave:
    return layered(
        (0, 1, rustle(chance, 0.7, 90, 600)), (0.25, 0.3, notes(bell, "A4 D5 E5", 0.13, 1.5)(chance))
    )


def trap(chance: Chance) -> Wave:
    return layered(
        (0, 0.6, clink(chance, 800, 0.06)),
        (0.09, 0.8, knock(chance, 140, 0.25)),
        (0.1, 1, thud(chance, 60, 0.5)),
        (0.16, 0.3, grit(chance, 0.6, 18)),
    )


def alarm(chance: Chance) -> Wave:
    drums = notes(drum, "D2 D2", 0.16, 0.4)(chance)
    return layered((0, 1, drums), (0.16, 0.4, notes(lute, "D3 A3 Eb4", 0.015, 0.7)(chance)))


def swing(chance: Chance) -> Wave:
    return whoosh(chance, 0.2, 400, chance.uniform(1100, 1600), 500)


def parry(chance: Chance) -> Wave:
    return layered((0, 0.35, swing(chance)), (0.09, 1, clink(chance, chance.uniform(700, 980), 0.8)))


def armour(chance: Chance) -> Wave:
    return layered((0, 0.8, thud(chance, 130, 0.15)), (0, 0.7, clink(chance, chance.uniform(340, 430), 0.2)))


def wound(chance: Chance) -> Wave:
    return layered(
        (0, 1, thud(chance, chance.uniform(95, 125), 0.22)), (0, 0.6, burst(chance, 0.12, 600, 2600))
    )


def wound_heavy(chance: Chance) -> Wave:
    return layered(
        (0, 0.8, wound(chance)), (0.01, 1, thud(chance, 62, 0.45)), (0.02, 0.4, grit(chance, 0.1, 7))
    )


def shot(chance: Chance) -> Wave:
    twang = ring(chance, (1, 2, 3, 4, 5, 6), chance.uniform(150, 185), 0.25)
    return layered((0, 0.8, twang), (0.02, 0.6, whoosh(chance, 0.26, 2200, 1500, 800)))


def whirr(chance: Chance) -> Wave:
    """Makes the sound of a stick that spins nearer, and is caught."""
    turns = ((0.075 * n, 0.35 + 0.13 * n, whoosh(chance, 0.09, 500 + 70 * n, 900 + 90 * n)) for n in range(5))
    return layered(*turns, (0.4, 0.8, knock(chance, 320, 0.08)))


def death(chance: Chance) -> Wave:
    return layered(
        (0, 0.35, rustle(chance, 0.25, 300, 1600)),
        (0.13, 1, thud(chance, chance.uniform(62, 76), 0.4)),
        (0.29, 0.5, thud(chance, 90, 0.22)),
        (0.3, 0.15, grit(chance, 0.3, 8)),
    )


def fall(chance: Chance) -> Wave:
    return layered((0, 1, death(chance)), (0.1, 0.2, notes(viol, "D3 Eb3", 0, 0.7)(chance)))


def spell(chance: Chance) -> Wave:
    sparks = " ".join(chance.permutation(["D5", "F5", "A5", "C6", "E5"]))
    rush = whoosh(chance, 0.55, 300, 800, 2000, width=0.25)
    return layered((0, 1, rush), (0.12, 0.25, notes(bell, sparks, 0.055, 0.9)(chance)))


def coins(chance: Chance) -> Wave:
    starts = [0, *chance.uniform(0.03, 0.3, 6)]
    pieces = ((at, 1 - 2 * at, ring(chance, COIN, chance.uniform(1700, 2700), 0.2)) for at in starts)
    return layered((0, 0.8, rustle(chance, 0.2, 300, 1400)), *pieces)


def take(chance: Chance) -> Wave:
    return layered((0, 1, rustle(chance, 0.16, 500, 2400)), (0.06, 0.4, bell(chance, hertz("A4"), 0.5)))


def gear(chance: Chance) -> Wave:
    buckle = clink(chance, chance.uniform(850, 1100), 0.1)
    return layered((0, 1, rustle(chance, 0.22, 300, 1800)), (0.12, 0.35, buckle))


def flame(chance: Chance) -> Wave:
    return layered((0, 1, whoosh(chance, 0.35, 180, 650, 260, width=0.8)), (0.1, 0.15, grit(chance, 0.3, 5)))


EFFECTS = {
    "move": SoundEffect(lambda chance: knock(chance, 620, 0.05), FAINT, echo=0.05),
    "confirm": SoundEffect(notes(lute, "A3 D4", 0.055, 0.05), SOFT, echo=0.1),
    "back": SoundEffect(notes(lute, "D4 A3", 0.055, 0.02), SOFT, echo=0.1),
    "refuse": SoundEffect(notes(knock, "G3 E3", 0.1, 0.12), SOFT, echo=0.1),
    "page": SoundEffect(lambda chance: rustle(chance, 0.26, 700, 3000), FAINT, takes=2, echo=0.05),
    "dice": SoundEffect(dice, SOFT, takes=4, echo=0.08),
    "step": SoundEffect(step, FAINT, takes=5),
    "leap": SoundEffect(lambda chance: whoosh(chance, 0.4, 300, 800, 350), SOFT),
    "door_open": SoundEffect(door_open, PLAIN, takes=2),
    "door_close": SoundEffect(door_close, PLAIN),
    "unlock": SoundEffect(unlock, PLAIN),
    "secret": SoundEffect(secret, PLAIN, echo=0.6),
    "trap": SoundEffect(trap, BOLD),
    "discover": SoundEffect(notes(harp, "D3 A3", 0.14, 0.1), SOFT, echo=0.6),
    "goal": SoundEffect(notes(harp, "D4 A4 D5 E5 A5", 0.1, 0.3), BOLD, echo=0.6),
    "notice": SoundEffect(notes(drum, "A2", 0, 0.3), SOFT, echo=0.6),
    "alarm": SoundEffect(alarm, BOLD, echo=0.5),
    "swing": SoundEffect(swing, SOFT, takes=3),
    "parry": SoundEffect(parry, PLAIN, takes=4),
    "armour": SoundEffect(armour, PLAIN, takes=2),
    "wound": SoundEffect(wound, PLAIN, takes=4),
    "wound_heavy": SoundEffect(wound_heavy, BOLD, takes=2),
    "shot": SoundEffect(shot, PLAIN, takes=2),
    "whirr": SoundEffect(whirr, SOFT),
    "death": SoundEffect(death, PLAIN, takes=2),
    "fall": SoundEffect(fall, BOLD),
    "vanish": SoundEffect(lambda chance: whoosh(chance, 0.9, 1200, 500, 180, width=0.25), SOFT, echo=0.7),
    "spell": SoundEffect(spell, PLAIN, takes=2, echo=0.7),
    "heal": SoundEffect(notes(bell, "F4 A4 C5 F5", 0.08, 1.6), PLAIN, echo=0.6),
    "afflict": SoundEffect(notes(bell, "A4 G4 E4", 0.07, 0.7), SOFT, echo=0.6),
    "recover": SoundEffect(notes(bell, "E4 A4", 0.09, 0.7), SOFT, echo=0.6),
    "take": SoundEffect(take, SOFT),
    "coins": SoundEffect(coins, SOFT, takes=2),
    "gear": SoundEffect(gear, SOFT, takes=2),
    "flame": SoundEffect(flame, SOFT),
    "ignite": SoundEffect(mechanisms.ignite, PLAIN, takes=2),
    "spill": SoundEffect(mechanisms.spill, SOFT),
    "hiss": SoundEffect(mechanisms.hiss, FAINT),
    "freeze": SoundEffect(mechanisms.freeze, SOFT, echo=0.6),
    "rumble": SoundEffect(mechanisms.rumble, BOLD, echo=0.6),
    "flood": SoundEffect(mechanisms.flood, PLAIN, echo=0.6),
    "shove": SoundEffect(mechanisms.shove, PLAIN, takes=2),
    "roll": SoundEffect(mechanisms.roll, PLAIN, echo=0.5),
    "crash": SoundEffect(mechanisms.crash, BOLD, takes=2),
    "splash": SoundEffect(mechanisms.splash, PLAIN, echo=0.5),
    "plummet": SoundEffect(mechanisms.plummet, PLAIN, echo=0.8),
    "wind_up": SoundEffect(mechanisms.wind_up, PLAIN, echo=0.5),
    "blast": SoundEffect(mechanisms.blast, PLAIN, takes=2, echo=0.5),
    "resist": SoundEffect(mechanisms.resist, SOFT),
}
EFFECTS |= {make.__name__: SoundEffect(make, PLAIN) for make in deeps.TOOLS}
for delve in DELVES:
    EFFECTS |= {make.__name__: SoundEffect(make, PLAIN) for make in delve.TOOLS}
    EFFECTS |= {make.__name__: SoundEffect(make, BOLD, echo=0.5) for make in delve.HEAVY_TOOLS}
    for name, voice in delve.VOICES.items():
        EFFECTS[name] = SoundEffect(voice.alerted, PLAIN, echo=0.5)
        EFFECTS[f"{name}_hurt"] = SoundEffect(voice.hurt, SOFT, takes=2)
        EFFECTS[f"{name}_death"] = SoundEffect(voice.dying, PLAIN)
