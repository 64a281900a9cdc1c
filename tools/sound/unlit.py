"""The sounds of The Unlit: its monsters' voices, its hazards, its rooms and its music."""

from tools.sound.ambience_layers import SECONDS, air, moments, murmur, sustain
from tools.sound.instruments import bell, drum, flute, harp, hertz, viol
from tools.sound.materials import COIN, bubble, burst, clink, creak, grit, knock, ring, rustle, thud, whoosh
from tools.sound.mixing import layered
from tools.sound.score import MusicScore, broken
from tools.sound.voices import Voice
from tools.sound.waves import Chance, Wave


def snuff(chance: Chance) -> Wave:
    return layered(
        (0, 0.7, whoosh(chance, 0.25, 700, 250)),
        (0.2, 1, clink(chance, 520, 0.1)),
        (0.24, 0.4, burst(chance, 0.3, 900, 2600, 0.02)),
    )


def flutter(chance: Chance) -> Wave:
    return layered(*((0.06 * n, 1 - 0.07 * n, burst(chance, 0.05, 150, 900, 0.01)) for n in range(9)))


def shush(chance: Chance) -> Wave:
    return whoosh(chance, 0.7, 1700, 2300, 2100, width=0.45)


def drag(chance: Chance) -> Wave:
    return layered((0, 1, rustle(chance, 0.5, 200, 1200)), (0.1, 0.5, grit(chance, 0.4, 10)))


def drizzle(chance: Chance) -> Wave:
    return layered(
        *((chance.uniform(0, 0.6), 0.6, bubble(chance.uniform(600, 1300), 0.06)) for _ in range(9))
    )


def repeats(chance: Chance) -> Wave:
    stroke = bell(chance, hertz("A4"), 0.3)
    return layered(*((0.2 * n, 0.6**n, stroke) for n in range(4)))


def slam(chance: Chance) -> Wave:
    return layered(
        (0, 0.4, creak(chance, 0.25, 420, 40, 90)),
        (0.24, 1, thud(chance, 58, 0.45)),
        (0.24, 0.8, knock(chance, 170, 0.2)),
        (0.36, 0.25, clink(chance, 740, 0.15)),
    )


def flap(chance: Chance) -> Wave:
    return layered(*((0.17 * n, 1 - 0.2 * n, whoosh(chance, 0.16, 250, 900, 300)) for n in range(3)))


def beckon(chance: Chance) -> Wave:
    notes = enumerate(("D5", "F#5", "A5", "G#5"))
    return layered(*((0.14 * n, 1, harp(chance, hertz(note), 0.5)) for n, note in notes))


def claws(chance: Chance) -> Wave:
    return layered(*((at, 1, knock(chance, 900 + 700 * at, 0.05)) for at in (0, 0.08, 0.22, 0.3)))


def pennies(chance: Chance) -> Wave:
    return layered(
        *(
            (chance.uniform(0, 0.7), 0.5, ring(chance, COIN, chance.uniform(900, 1500), 0.3))
            for _ in range(12)
        )
    )


def daylight(chance: Chance) -> Wave:
    chord = ((0.15, 0.4, bell(chance, hertz(note), 1.3)) for note in ("D5", "F#5", "A5"))
    return layered((0, 0.8, creak(chance, 0.2, 520, 50, 110)), *chord)


def dinner_gong(chance: Chance) -> Wave:
    return layered(
        (0, 1, clink(chance, 131, 1.8)), (0, 0.7, bell(chance, 196, 1.6)), (0, 0.6, thud(chance, 70, 0.3))
    )


def clock_falls(chance: Chance) -> Wave:
    chimes = (
        (0.3 + chance.uniform(0, 0.3), 0.35, bell(chance, hertz(note), 0.9)) for note in ("E4", "G#4", "B4")
    )
    return layered((0, 0.5, creak(chance, 0.3, 300, 25, 60)), (0.28, 1, thud(chance, 55, 0.5)), *chimes)


VOICES = {
    "snuffer": Voice(150, 0.95, "u uo", (1, 0.94, 0.84), 0.24, snuff, 0.15),
    "wick_moth": Voice(700, 0.6, "ui ui", (1, 1.1, 1), 0.1, flutter, 0.6),
    "shusher": Voice(300, 0.78, "u u", (1.1, 0.9), 0.08, shush, 0.2),
    "lurker": Voice(88, 1.1, "uuei", (0.8, 0.85, 1, 1.3), 0.6, drag, 1),
    "gloom": Voice(165, 1.2, "aaou", (1.25, 1.1, 0.85, 0.7), 0.7, drizzle, 0.1),
    "echo": Voice(330, 0.9, "eo eo eo", (1.2, 1), 0.2, repeats, 0.05),
    "doorman": Voice(96, 1.2, "o a o", (1, 1, 0.85), 0.17, slam, 0.5),
    "dust_sheet": Voice(240, 1, "uuuu", (0.8, 1.3, 1.5, 0.9), 0.55, flap, 0.1),
    "false_lantern": Voice(80, 1.35, "uoa", (0.8, 1, 1.4), 0.35, beckon, 0.9),
    "hermit": Voice(410, 0.7, "o ae", (1, 0.8, 1.05), 0.13, claws, 0.8),
    "moonless_hound": Voice(280, 0.95, "auuu", (0.7, 1.3, 1.35, 1.1), 0.6, flutter, 0.3),
    "wish_keeper": Voice(68, 1.25, "ou a ei", (1.05, 1, 0.8), 0.42, pennies, 0.25),
}
TOOLS = (snuff, shush, drag, beckon, daylight)
HEAVY_TOOLS = (slam, dinner_gong, clock_falls)


def shut_house(chance: Chance) -> Wave:
    """Mixes a house that is holding its breath: one slow clock, and boards that settle."""
    loop = air(chance, 0.3)
    for tick in range(SECONDS // 2):
        loop.add(knock(chance, 300 + 70 * (tick % 2), 0.09), 2 * tick + 0.5, 1.1, 0.5)
    for at in moments(chance, 3):
        loop.add(creak(chance, 0.9, chance.uniform(200, 380), 14, 30, 10), at, 0.9, chance.uniform(-0.9, 0.9))
    return loop.in_room(chance, 0.9, 0.4)


def wishing(chance: Chance) -> Wave:
    """Mixes a great many people asking for things, far off, and their pennies coming down."""
    loop = air(chance, 0.35)
    murmur(loop, chance, 4, 210, 0.25)
    sustain(loop, chance, {"D3": 0.15, "E3": 0.08})
    for at in moments(chance, 5):
        loop.add(ring(chance, COIN, chance.uniform(1300, 1900), 0.5), at, 0.9, chance.uniform(-0.8, 0.8))
    return loop.in_room(chance, 3.2, 1.3)


def lullaby(chance: Chance) -> Wave:
    """Plays the game's tune as a lullaby, with long waits in case anyone has heard."""
    score = MusicScore(chance, tempo=60, beats=3, bars=16)
    harmony = "Dm Dm Bb Dm Gm Gm Dm A Dm F Bb Gm Dm A Dm"
    score.play(harp, broken(harmony, "0:1 -:1 2:1"), 0.32, pan=-0.3)
    score.play(viol, broken(harmony, "0:3"), 0.07, hold=0.5)
    tune = "A4:1 D5:2 | -:3 | F5:1 E5:1 D5:1 | -:3 | G4:1 Bb4:2 | -:3 | A4:2 F4:1 | E4:3"
    score.play(bell, tune, 0.16, pan=0.35, hold=1)
    answer = "A4:1 D5:2 | F5:2 C5:1 | D5:3 | Bb4:2 G4:1 | A4:3 | C#5:2 E5:1 | D5:3"
    score.play(flute, answer, 0.12, bar=8, pan=0.2)
    return score.performed(wet=1.3)


def reckoning(chance: Chance) -> Wave:
    """Plays the lullaby over a drum that will not let anyone sleep."""
    score = MusicScore(chance, tempo=132, beats=3, bars=24, ring_out=2)
    harmony = "Dm Dm Bb Bb Gm Gm A A Dm Dm F F Eb Eb A A Bb Bb Gm Gm Eb Eb A A"
    score.play(harp, broken(harmony, "0:.5 1:.5 2:.5 1:.5 2:.5 1:.5"), 0.42, pan=-0.35)
    score.play(viol, broken(harmony, "0:3"), 0.26)
    score.play(drum, " | ".join(["D2:1.5 D2:.5 A2:1"] * 24), 0.5)
    low = "A3:3 | D4:3 | F4:2 E4:1 | D4:3 | G3:3 | Bb3:3 | A3:2 C#4:1 | E4:3"
    score.play(viol, low, 0.36, pan=0.3)
    high = (
        "A4:3 | D5:3 | F5:2 G5:1 | A5:3 | G5:2 Eb5:1 | Bb4:3 | C#5:3 | E5:3 |"
        "F5:3 | D5:3 | G5:2 F5:1 | D5:3 | Eb5:3 | G5:3 | E5:2 C#5:1 | A4:3"
    )
    score.play(flute, high, 0.22, bar=8, pan=0.2)
    score.play(bell, high, 0.2, bar=8, pan=-0.5, hold=1)
    score.play(drum, "D2:1 -:2", 0.7, bar=24)
    return score.performed(wet=0.8)


AMBIENCES = {"shut_house": (shut_house, -41), "wishing": (wishing, -39)}
PIECES = {"lullaby": (lullaby, -32), "reckoning": (reckoning, -28)}
