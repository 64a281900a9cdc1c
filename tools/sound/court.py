"""The sounds of The Long Dance: its monsters' voices, its hazards, its rooms and its music."""

from tools.sound.ambience_layers import air, moments, murmur
from tools.sound.instruments import bell, drum, flute, harp, hertz, lute, viol
from tools.sound.materials import COIN, bubble, burst, clink, creak, grit, knock, ring, rustle, thud, whoosh
from tools.sound.mixing import layered
from tools.sound.score import MusicScore, broken
from tools.sound.voices import Voice
from tools.sound.waves import Chance, Wave


def heels(chance: Chance) -> Wave:
    return layered(*((0.15 * n, 0.6 if n else 1, knock(chance, 760 if n else 520, 0.06)) for n in range(3)))


def twirl(chance: Chance) -> Wave:
    return layered((0, 1, whoosh(chance, 0.45, 300, 1200, 400)), (0.1, 0.5, heels(chance)))


def glove_slap(chance: Chance) -> Wave:
    return layered((0, 0.4, whoosh(chance, 0.15, 400, 1100)), (0.14, 1, burst(chance, 0.09, 500, 2400)))


def glass_chime(chance: Chance) -> Wave:
    notes = enumerate(("A5", "F#5", "D5", "F#5", "A5"))
    return layered(*((0.07 * n, 1, bell(chance, hertz(note), 0.45)) for n, note in notes))


def shatter(chance: Chance) -> Wave:
    shards = (
        (chance.uniform(0, 0.4), 0.35, ring(chance, COIN, chance.uniform(900, 1900), 0.18)) for _ in range(14)
    )
    return layered((0, 1, burst(chance, 0.15, 600, 2800)), *shards)


def tutting(chance: Chance) -> Wave:
    return layered(*((0.16 * n, 1, knock(chance, 1150 - 90 * n, 0.04)) for n in range(3)))


def skid(chance: Chance) -> Wave:
    return layered(
        (0, 1, whoosh(chance, 0.5, 400, 1400, 900)), (0.25, 0.5, creak(chance, 0.3, 900, 140, 260))
    )


def heartstring(chance: Chance) -> Wave:
    notes = enumerate(("D4", "F#4", "A4", "D5", "F#5"))
    return layered(*((0.045 * n, 1, harp(chance, hertz(note), 0.4)) for n, note in notes))


def stone_scrape(chance: Chance) -> Wave:
    return layered((0, 1, rustle(chance, 0.45, 90, 700)), (0.2, 0.5, grit(chance, 0.3, 8)))


def blade(chance: Chance) -> Wave:
    return layered((0, 0.6, whoosh(chance, 0.15, 800, 1800)), (0.12, 1, clink(chance, 980, 0.25)))


def tuning(chance: Chance) -> Wave:
    return layered((0, 1, viol(chance, hertz("A4"), 0.15)), (0.15, 1, viol(chance, hertz("Eb5"), 0.15)))


def corset(chance: Chance) -> Wave:
    return creak(chance, 0.4, 420, 30, 70, 20)


def wobble(chance: Chance) -> Wave:
    return layered(*((0.1 * n, 0.8**n, bubble(170 + 50 * (n % 2), 0.14)) for n in range(6)))


def chandelier_falls(chance: Chance) -> Wave:
    return layered(
        (0, 0.6, whoosh(chance, 0.3, 250, 800)),
        (0.25, 1, thud(chance, 62, 0.4)),
        (0.25, 0.7, shatter(chance)),
    )


def run_down(chance: Chance) -> Wave:
    """Plays a tune that slows and goes flat, as a spring gives out."""
    notes = enumerate(("D5", "C#5", "B4", "A4", "G4", "F#4"))
    tune = ((0.07 * n + 0.03 * n * n, 0.7, bell(chance, hertz(note) * 0.985**n, 0.4)) for n, note in notes)
    return layered((0, 0.5, creak(chance, 1.1, 600, 40, 6)), *tune, (1.3, 1, thud(chance, 80, 0.2)))


VOICES = {
    "footman": Voice(130, 1, "ae e", (1, 1.05, 0.9), 0.16, heels, 0.3),
    "waltzer": Voice(420, 0.72, "a a a", (1.15, 1), 0.12, twirl, 0.1),
    "marble_muse": Voice(250, 1.05, "oo", (1, 1, 1.06), 0.45, stone_scrape, 0.05),
    "duellist": Voice(175, 0.92, "a aa", (0.9, 1.35), 0.15, blade, 0.35),
    "cheval_glass": Voice(520, 0.8, "iu", (0.7, 1, 1.4), 0.3, glass_chime, 0.05),
    "chaperone": Voice(270, 0.85, "ue ie", (1.3, 1.4, 0.8), 0.22, tutting, 0.5),
    "fiddler": Voice(210, 0.85, "a u i", (1, 1.1), 0.11, tuning, 0.6),
    "old_beau": Voice(145, 0.9, "o o o", (1.2, 0.9), 0.14, corset, 0.9),
    "polisher": Voice(230, 0.9, "uii", (0.8, 1.3, 1.5), 0.35, skid, 0.3),
    "blancmange": Voice(84, 1.35, "ou ou", (1, 1.3, 0.8, 1.2, 0.9), 0.26, wobble, 0.2),
    "cupid": Voice(640, 0.6, "i i i", (1.2, 1), 0.08, heartstring, 0.1),
    "hostess": Voice(380, 0.8, "a a a ai", (1.3, 1.1, 1), 0.17, glass_chime, 0.25),
}
TOOLS = (twirl, glove_slap, glass_chime, shatter, tutting, skid, heartstring)
HEAVY_TOOLS = (chandelier_falls, run_down)


def soiree(chance: Chance) -> Wave:
    """Mixes small talk in the next room, and glasses that touch."""
    loop = air(chance, 0.2)
    murmur(loop, chance, 3, 150, 0.3)
    murmur(loop, chance, 3, 290, 0.25)
    for at in moments(chance, 5):
        loop.add(bell(chance, chance.uniform(1200, 1700), 0.5), at, 0.4, chance.uniform(-0.8, 0.8))
    return loop.in_room(chance, 1.6, 0.8)


def minuet(chance: Chance) -> Wave:
    """Plays a waltz that stops on the chord before its last, and so must begin again."""
    score = MusicScore(chance, tempo=108, beats=3, bars=24, ring_out=2)
    harmony = "D D A A G D A A D D G Gm D A D D Bb F Gm Dm Eb Bb A A"
    score.play(viol, broken(harmony, "0:1 -:2"), 0.22)
    for voice in "23":
        score.play(lute, broken(harmony, f"-:1 {voice}:1 {voice}:1"), 0.17, pan=-0.35)
    tune = (
        "A4:2 D5:1 | F#5:1.5 E5:.5 D5:1 | E5:2 C#5:1 | A4:3 | B4:1 D5:1 G5:1 | F#5:1.5 E5:.5 D5:1 |"
        "C#5:1 E5:1 G5:1 | E5:2 -:1 | A4:2 D5:1 | F#5:1.5 G5:.5 A5:1 | B5:2 G5:1 | Bb5:2 G5:1 |"
        "F#5:1 A5:1 F#5:1 | E5:1.5 D5:.5 C#5:1 | D5:3"
    )
    score.play(flute, tune, 0.17, pan=0.25)
    tired = (
        "F5:2 D5:1 | C5:2 A4:1 | Bb4:1 D5:1 G5:1 | F5:3 | G5:2 Eb5:1 | D5:2 F5:1 | E5:1 C#5:1 A4:1 | C#5:3"
    )
    score.play(bell, tired, 0.17, bar=16, pan=0.35, hold=1)
    return score.performed(wet=0.9)


def galop(chance: Chance) -> Wave:
    """Plays the waltz in the minor, and much too fast."""
    score = MusicScore(chance, tempo=204, beats=3, bars=32, ring_out=1.5)
    harmony = "Dm Dm A A Gm Dm A A Dm Dm Gm Eb Dm A Dm A " * 2
    score.play(viol, broken(harmony, "0:1 -:2"), 0.36)
    for voice in "23":
        score.play(lute, broken(harmony, f"-:1 {voice}:1 {voice}:1"), 0.3, pan=-0.35)
    score.play(drum, " | ".join(["D2:2 A2:1"] * 32), 0.45)
    tune = (
        "A4:2 D5:1 | F5:1.5 E5:.5 D5:1 | E5:2 C#5:1 | A4:3 | Bb4:1 D5:1 G5:1 | F5:1.5 E5:.5 D5:1 |"
        "C#5:1 E5:1 G5:1 | E5:3 | A4:2 D5:1 | F5:1.5 G5:.5 A5:1 | Bb5:2 G5:1 | Bb5:1 G5:1 Eb5:1 |"
        "F5:1 A5:1 F5:1 | E5:1.5 D5:.5 C#5:1 | D5:1 F5:1 A5:1 | C#5:3"
    )
    score.play(viol, tune, 0.26, pan=0.3)
    score.play(flute, tune, 0.24, bar=16, pan=0.2)
    score.play(bell, tune, 0.18, bar=16, pan=-0.5, hold=1)
    return score.performed(wet=0.7)


AMBIENCES = {"soiree": (soiree, -39)}
PIECES = {"minuet": (minuet, -32), "galop": (galop, -28)}
