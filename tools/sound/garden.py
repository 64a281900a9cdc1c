"""The sounds of The Drowned Garden: its monsters' voices, its hazards, its weather and its music."""

import numpy as np

from tools.sound.ambience_layers import SECONDS, air, moments
from tools.sound.instruments import drum, flute, harp, lute, viol
from tools.sound.materials import bubble, burst, clink, creak, grit, knock, rustle, thud, whoosh
from tools.sound.mixing import layered
from tools.sound.score import MusicScore, broken
from tools.sound.voices import Voice
from tools.sound.waves import Chance, Wave, drift, faded, full_scale, noise, sine


def _drops(chance: Chance, count: int, seconds: float, low: float, high: float) -> Wave:
    drops = ((chance.uniform(0, seconds), 0.6, bubble(chance.uniform(low, high), 0.06)) for _ in range(count))
    return full_scale(layered(*drops))


def _buzz(chance: Chance, seconds: float, pitch: float) -> Wave:
    """Makes a few pairs of wings, which never quite agree."""
    wings = [pitch * (0.9 + 0.2 * drift(chance, seconds, 7)) for _ in range(3)]
    wave = np.sum([sine(wing * overtone) / overtone for wing in wings for overtone in range(1, 5)], 0)
    return full_scale(faded(wave, seconds * 0.3, seconds * 0.4))


def spore_puff(chance: Chance) -> Wave:
    return layered((0, 0.8, thud(chance, 130, 0.1)), (0.02, 0.7, burst(chance, 0.5, 400, 1800, 0.03)))


def snip(chance: Chance) -> Wave:
    return layered(*((0.07 * n, 1, knock(chance, 1100 - 90 * n, 0.04)) for n in range(5)))


def squelch(chance: Chance) -> Wave:
    return layered((0, 0.8, rustle(chance, 0.3, 200, 1100)), (0.05, 1, _drops(chance, 5, 0.2, 160, 420)))


def whine(chance: Chance) -> Wave:
    return _buzz(chance, 0.6, 560)


def snap(chance: Chance) -> Wave:
    return layered((0, 1, knock(chance, 420, 0.07)), (0.05, 0.6, _drops(chance, 7, 0.25, 500, 1200)))


def eel_crackle(chance: Chance) -> Wave:
    return layered((0, 0.8, _buzz(chance, 0.45, 110)), (0.05, 0.8, grit(chance, 0.4, 22)))


def sprinkle(chance: Chance) -> Wave:
    return layered((0, 0.4, clink(chance, 380, 0.12)), (0.08, 1, _drops(chance, 26, 0.55, 700, 1700)))


def trundle(chance: Chance) -> Wave:
    return layered(*((0.11 * n, 0.6 + 0.08 * n, thud(chance, 62 + n % 2 * 14, 0.2)) for n in range(6)))


def leaves(chance: Chance) -> Wave:
    return rustle(chance, 0.35, 600, 2400)


def gulp(chance: Chance) -> Wave:
    return layered(
        (0, 0.7, knock(chance, 210, 0.08)), (0.12, 1, bubble(150, 0.16)), (0.3, 1, bubble(110, 0.2))
    )


def scythe(chance: Chance) -> Wave:
    return layered(
        (0, 1, whoosh(chance, 0.4, 400, 1700, 700)),
        (0.2, 0.4, clink(chance, 930, 0.5)),
        (0.22, 0.5, leaves(chance)),
    )


def sluice_roar(chance: Chance) -> Wave:
    return layered(
        (0, 0.5, creak(chance, 0.2, 260, 30, 70)),
        (0.1, 1, whoosh(chance, 1, 250, 800, 400, width=1)),
        (0.3, 0.4, _drops(chance, 24, 0.8, 250, 900)),
    )


def swarm_out(chance: Chance) -> Wave:
    return layered((0, 0.8, knock(chance, 150, 0.12)), (0.05, 1, _buzz(chance, 1, 220)))


def rake_thwack(chance: Chance) -> Wave:
    return layered((0, 0.5, whoosh(chance, 0.14, 400, 1200)), (0.13, 1, knock(chance, 330, 0.2)))


VOICES = {
    "madcap": Voice(520, 0.7, "i i i ia", (1.2, 1), 0.08, spore_puff, 0.2),
    "bean_spinner": Voice(440, 0.62, "ei ei", (1, 1.3), 0.11, snip, 1),
    "lobworm": Voice(120, 1.1, "uou", (0.9, 1.15, 0.85), 0.42, squelch, 0.3),
    "midges": Voice(820, 0.55, "iii", (1, 1.12, 0.95, 1.1), 0.4, whine, 0.1),
    "ditch_pike": Voice(140, 0.95, "a a", (1.1, 0.8), 0.13, snap, 1),
    "spark_eel": Voice(260, 0.7, "iie", (0.8, 1.5, 1.4), 0.35, eel_crackle, 0.7),
    "under_gardener": Voice(105, 0.85, "oe oi", (0.85, 1.3), 0.12, sprinkle, 1),
    "prize_marrow": Voice(72, 1.35, "o ou", (1.1, 0.85), 0.26, trundle, 0.4),
    "bolter": Voice(290, 0.88, "ae ae", (1, 1.25, 0.9), 0.17, leaves, 0.6),
    "sprout": Voice(760, 0.58, "ei", (1, 1.35), 0.12, leaves, 0.2),
    "pitcher": Voice(170, 1.25, "uao", (0.8, 1.3, 0.9), 0.4, gulp, 0.15),
    "compost_heap": Voice(62, 1.3, "ouu", (1, 1.1, 0.75), 0.5, squelch, 1),
    "gardener": Voice(196, 1.1, "ou ia", (1.25, 1.25, 1), 0.42, scythe, 0.3),
}
TOOLS = (spore_puff, eel_crackle, sprinkle, gulp, swarm_out)
HEAVY_TOOLS = (trundle, scythe, sluice_roar, rake_thwack)


def garden_rain(chance: Chance) -> Wave:
    """Mixes fine rain on broad leaves, the fat drops that fall from them, and three frogs."""
    loop = air(chance, 0.25)
    for pan in (-0.7, 0.7):
        loop.add(noise(chance, SECONDS, 700, 2600) * (0.6 + 0.4 * drift(chance, SECONDS, 0.3)), 0, 0.16, pan)
    for at in chance.uniform(0, SECONDS, 70):
        loop.add(bubble(chance.uniform(450, 1300), 0.05), at, chance.uniform(0.2, 0.7), chance.uniform(-1, 1))
    for pitch, pan in ((240, -0.7), (380, 0.6), (560, 0.1)):
        for at in moments(chance, 2):
            for again in (0, 0.3):
                loop.add(creak(chance, 0.2, pitch, 45, 70), at + again, 0.8, pan)
    return loop.in_room(chance, 1.8, 0.8)


def harvest_home(chance: Chance) -> Wave:
    """Plays a country waltz that has been left out in the wet."""
    score = MusicScore(chance, tempo=90, beats=3, bars=16)
    harmony = "Dm G Dm C F C Dm Am Dm G F C Bb Gm A Dm"
    score.play(lute, broken(harmony, "0:1 2:1 3:1"), 0.32, pan=-0.3)
    score.play(viol, broken(harmony, "0:3"), 0.08, hold=0.3)
    tune = (
        "A4:1 D5:1.5 E5:.5 | D5:1 B4:2 | A4:1 F4:1 A4:1 | G4:3 | A4:1 C5:1.5 D5:.5 | E5:2 C5:1 |"
        "D5:1 A4:1 F4:1 | E4:3 | A4:1 D5:1.5 E5:.5 | G5:1 D5:1 B4:1 | C5:1 F5:2 | E5:3 |"
        "D5:1.5 C5:.5 Bb4:1 | G4:2 Bb4:1 | A4:1 C#5:1 E5:1 | D5:3"
    )
    score.play(flute, tune, 0.14, pan=0.25)
    score.play(harp, broken(harmony, "-:2.5 4:.5"), 0.14, pan=0.6, hold=1)
    return score.performed(wet=1)


def reaping(chance: Chance) -> Wave:
    """Plays the waltz as a reapers' jig, with the rain coming."""
    score = MusicScore(chance, tempo=192, beats=3, bars=32, ring_out=2)
    harmony = "Dm Dm C C Dm Dm Am Am Dm Dm C C Bb Gm A A " * 2
    score.play(lute, broken(harmony, "0:1 2:.5 1:.5 2:1"), 0.42, pan=-0.35)
    score.play(viol, broken(harmony, "0:3"), 0.22)
    score.play(drum, " | ".join(["D2:2 A2:1 | D2:1 A2:1 A2:1"] * 16), 0.5)
    tune = (
        "A3:1 D4:1 E4:1 | F4:2 D4:1 | E4:1 C4:1 E4:1 | G4:3 | A4:1 F4:1 D4:1 | F4:2 A4:1 | E4:2 C4:1 | A3:3 |"
        "A3:1 D4:1 E4:1 | F4:2 A4:1 | G4:1 E4:1 G4:1 | C5:3 | Bb4:1 F4:1 D4:1 | G4:2 Bb4:1 |"
        "A4:2 E4:1 | C#4:3"
    )
    score.play(viol, f"{tune} | {tune}", 0.34, pan=0.3)
    score.play(flute, tune.translate(str.maketrans({"4": "5", "5": "6"})).replace("A3", "A4"), 0.18, bar=16)
    score.play(drum, "D2:1 -:2", 0.7, bar=32)
    return score.performed(wet=0.7)


AMBIENCES = {"garden_rain": (garden_rain, -39)}
PIECES = {"harvest_home": (harvest_home, -32), "reaping": (reaping, -28)}
