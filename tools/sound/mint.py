"""The sounds of The Goblin Mint: its monsters' voices and tools, its rooms and its music."""

from tools.sound.ambience_layers import SECONDS, air, burn, moments, sustain
from tools.sound.instruments import bell, drum, flute, harp, hertz, lute, viol
from tools.sound.materials import COIN, bubble, burst, clink, creak, grit, knock, ring, rustle, thud, whoosh
from tools.sound.mechanisms import bubbles, hiss, ignite, spill
from tools.sound.mixing import layered
from tools.sound.score import MusicScore, broken
from tools.sound.voices import Voice
from tools.sound.waves import Chance, Wave, drift, noise


def shears(chance: Chance) -> Wave:
    snip = layered((0, 0.6, rustle(chance, 0.07, 1800, 3400)), (0.05, 1, clink(chance, 1500, 0.06)))
    return layered(*((0.13 * n, 1, snip) for n in range(3)))


def sling(chance: Chance) -> Wave:
    turns = ((0.13 * n, 0.5 + 0.2 * n, whoosh(chance, 0.13, 400, 900 + 200 * n, 450)) for n in range(3))
    return layered(*turns, (0.4, 0.6, ring(chance, COIN, 2100, 0.3)))


def gong(chance: Chance) -> Wave:
    return layered((0, 1, clink(chance, 294, 0.9)), (0, 0.5, thud(chance, 100, 0.15)))


def tongs(chance: Chance) -> Wave:
    jaws = ((at, 1, clink(chance, 620, 0.12)) for at in (0.16, 0.26))
    return layered((0, 0.6, creak(chance, 0.2, 900, 70, 120)), *jaws)


def shovel(chance: Chance) -> Wave:
    return layered(
        (0, 1, rustle(chance, 0.3, 600, 2400)),
        (0, 0.4, clink(chance, 410, 0.25)),
        (0.2, 0.7, grit(chance, 0.4, 20)),
    )


def coals(chance: Chance) -> Wave:
    return layered((0, 0.7, shovel(chance)), (0.15, 1, ignite(chance)))


def glug(chance: Chance) -> Wave:
    return layered(*((0.12 * n, 1, bubble(170 + 30 * n, 0.13)) for n in range(4)), (0.35, 0.6, spill(chance)))


def scales(chance: Chance) -> Wave:
    notes = enumerate(("A5", "D6", "A5", "F6"))
    return layered(*((0.09 * n, 0.85**n, bell(chance, hertz(note), 0.5)) for n, note in notes))


def handbell(chance: Chance) -> Wave:
    return layered(*((0.12 * n, 1 - 0.3 * (n % 2), clink(chance, 1175, 0.4)) for n in range(5)))


def alarm_bell(chance: Chance) -> Wave:
    stroke = layered((0, 1, bell(chance, hertz("D4"), 1.6)), (0, 0.6, clink(chance, 349, 1)))
    return layered(*((0.5 * n, 1, stroke) for n in range(3)))


def boil(chance: Chance) -> Wave:
    return layered(
        (0, 1, bubbles(chance, 0.6, 14, 110, 300)),
        (0, 0.6, clink(chance, 220, 0.3)),
        (0.1, 0.3, hiss(chance)),
    )


def gold_burst(chance: Chance) -> Wave:
    shards = ((chance.uniform(0, 0.25), 0.4, knock(chance, chance.uniform(600, 1300))) for _ in range(8))
    return layered((0, 1, thud(chance, 60, 0.5)), *shards, (0.1, 0.7, boil(chance)), (0.3, 0.5, hiss(chance)))


def stamp(chance: Chance) -> Wave:
    blank = ring(chance, COIN, 1760, 0.5)
    return layered((0, 1, thud(chance, 50, 0.6)), (0, 0.8, clink(chance, 196, 0.6)), (0.25, 0.2, blank))


def coin_shower(chance: Chance) -> Wave:
    starts = chance.random(26) ** 1.5
    coins = ((at * 0.8, 1 - 0.7 * at, ring(chance, COIN, chance.uniform(1300, 2300), 0.2)) for at in starts)
    return layered((0, 1.5, whoosh(chance, 0.3, 300, 1000, 500)), *coins)


def bending_gold(chance: Chance) -> Wave:
    return layered((0, 1, creak(chance, 0.8, 240, 30, 70, 24)), (0, 0.8, clink(chance, 147, 1.4)))


def sceptre(chance: Chance) -> Wave:
    return layered((0, 1, whoosh(chance, 0.45, 120, 600, 160)), (0.25, 0.8, gong(chance)))


def quench(chance: Chance) -> Wave:
    return layered((0, 0.8, spill(chance)), (0.08, 1, hiss(chance)), (0.35, 0.4, clink(chance, 1320, 0.12)))


VOICES = {
    "coin_clipper": Voice(620, 0.62, "i i i e", (1, 1.2, 0.9), 0.07, shears, 0.2),
    "slinger": Voice(390, 0.75, "oi oi", (0.9, 1, 1.4), 0.16, sling),
    "shield_bearer": Voice(190, 0.9, "u a", (1.1, 0.9), 0.14, gong),
    "tongsman": Voice(260, 0.8, "eea", (0.8, 1.1, 1.2, 0.8), 0.42, tongs, 0.7),
    "stoker": Voice(135, 1, "o o o", (1.15, 1, 0.8), 0.15, shovel, 0.9),
    "oiler": Voice(310, 0.85, "uiu", (0.8, 1.3, 0.9, 1.2, 0.8), 0.45, glug, 0.15),
    "assayer": Voice(340, 0.72, "a eu", (1, 0.92, 1.05, 0.9, 1.1), 0.2, scales, 0.3),
    "bell_runner": Voice(520, 0.7, "ai ai ai", (1, 1.35, 1.3), 0.17, handbell, 0.3),
    "crucible": Voice(98, 1.3, "uo ou", (0.8, 1.3), 0.18, boil, 0.1),
    "stamper": Voice(72, 1.3, "uao", (0.9, 1.25, 1.1, 0.8), 0.65, stamp, 1),
    "gilded_king": Voice(110, 1.15, "oa aiu", (1, 1.06, 1, 0.75), 0.55, bending_gold, 0.5),
}
TOOLS = (shears, sling, gong, tongs, coals, glug, scales, boil, coin_shower, quench)
HEAVY_TOOLS = (alarm_bell, gold_burst, stamp, sceptre)


def foundry(chance: Chance) -> Wave:
    """Mixes a great furnace that breathes with its bellows, and gold on the boil."""
    loop = air(chance, 0.4)
    burn(loop, chance, -0.2, crackles=120)
    loop.add(noise(chance, SECONDS, 60, 240) * (0.5 + drift(chance, SECONDS, 0.4)), gain=0.7)
    for breath in range(5):
        loop.add(whoosh(chance, 2.4, 160, 520, 200, width=0.9), breath * SECONDS / 5, 3, -0.4)
    for at in chance.uniform(0, SECONDS, 50):
        loop.add(bubble(chance.uniform(90, 240), 0.18), at, chance.uniform(1, 3), 0.5)
    return loop.in_room(chance, 1.8, 0.6)


def presses(chance: Chance) -> Wave:
    """Mixes presses that keep time in other rooms, and the coins that trickle from them."""
    loop = air(chance, 0.35)
    for strokes, pitch, pan in ((8, 58, -0.5), (5, 76, 0.6)):
        for stroke in range(strokes):
            at = stroke * SECONDS / strokes + pan
            loop.add(
                layered((0, 1, thud(chance, pitch, 0.4)), (0, 0.3, clink(chance, pitch * 4, 0.4))), at, 4, pan
            )
            loop.add(burst(chance, 0.5, 900, 2400, 0.1), at + 0.7, 0.5, pan)
    for at in moments(chance, 3):
        loop.add(coin_shower(chance), at, 0.3, chance.uniform(-0.8, 0.8))
    return loop.in_room(chance, 2.4, 1.1)


def counting(chance: Chance) -> Wave:
    """Mixes a clock, and now and then a coin that slips down a heap."""
    loop = air(chance, 0.3)
    sustain(loop, chance, {"D3": 0.2, "Ab3": 0.08})
    for second in range(SECONDS):
        loop.add(knock(chance, 520 + 140 * (second % 2), 0.06), second + 0.5, 1.2, -0.5)
    for at in moments(chance, 4):
        for bounce in range(4):
            loop.add(
                ring(chance, COIN, chance.uniform(1500, 2100), 0.25), at + 0.3 * bounce**0.6, 0.7**bounce, 0.6
            )
    return loop.in_room(chance, 2, 0.8)


def _anvil(chance: Chance, pitch: float, seconds: float) -> Wave:
    return clink(chance, pitch, seconds + 0.2)


def work_song(chance: Chance) -> Wave:
    """Plays the game's tune as a sly work song, with an anvil on the off beat."""
    score = MusicScore(chance, tempo=84, beats=4, bars=16)
    harmony = "Dm Dm Eb Dm Gm Dm Eb A Dm F Gm Dm Bb A Dm"
    score.play(lute, broken(harmony, "0:.5 -:.5 1:.5 -:.25 1:.25 2:.5 -:.5 1:.5 -:.5"), 0.45, pan=-0.35)
    score.play(viol, broken(harmony, "0:4"), 0.09, hold=0.5)
    score.play(drum, " | ".join(["D2:2 D2:2"] * 15), 0.2)
    score.play(_anvil, " | ".join(["-:1 D5:2 A4:1", "-:1 D5:2 A4:.5 A4:.5"] * 7), 0.08, pan=0.6)
    whistle = (
        "A4:.75 Ab4:.25 A4:1 D5:1 -:1 | F5:.75 E5:.25 D5:1 -:2 | Eb5:.75 D5:.25 Bb4:1 G4:1 -:1 | A4:2 -:2 |"
        "Bb4:.75 A4:.25 Bb4:1 D5:1 -:1 | A4:.75 G4:.25 F4:1 -:2 | G4:1 Bb4:1 Eb5:1 D5:1 | C#5:2 -:2"
    )
    score.play(flute, whistle, 0.15, pan=0.2)
    answer = (
        "A4:2 D5:2 | F5:1.5 G5:.5 A5:2 | G5:2 D5:2 | F5:1 E5:1 D5:2 | F5:1.5 D5:.5 Bb4:2 | C#5:2 E5:2 | D5:4"
    )
    score.play(harp, answer, 0.4, bar=8, pan=0.3)
    return score.performed(wet=1)


def coronation(chance: Chance) -> Wave:
    """Plays the tune as a royal march, too heavy for its own feet."""
    score = MusicScore(chance, tempo=108, beats=4, bars=16, ring_out=2)
    harmony = "Dm Dm Eb Dm Bb Gm Eb A Dm F Gm Eb Bb Gm A A"
    score.play(lute, broken(harmony, "0:.75 0:.25 1:.5 0:.5 2:.75 0:.25 1:.5 0:.5"), 0.5, pan=-0.35)
    score.play(viol, broken(harmony, "0:4"), 0.24)
    score.play(drum, " | ".join(["D2:1 D2:.75 A2:.25 D2:1 A2:.25 A2:.25 A2:.5"] * 16), 0.5)
    score.play(_anvil, " | ".join(["-:1 D4:2 A4:1"] * 16), 0.16, pan=0.55)
    score.play(bell, broken(harmony, "2:4"), 0.25, pan=-0.5, hold=2)
    march = (
        "A3:1.75 A3:.25 D4:2 | F4:1.5 E4:.5 D4:2 | Eb4:1.75 Eb4:.25 G4:2 | A4:4 |"
        "Bb4:1.5 A4:.5 F4:2 | G4:1.5 F4:.5 D4:2 | Eb4:2 G4:1 Bb3:1 | C#4:4"
    )
    score.play(viol, march, 0.36, pan=0.3)
    fanfare = (
        "A4:.75 A4:.25 D5:3 | F5:.75 G5:.25 A5:3 | G5:1.5 F5:.5 D5:2 | Eb5:4 |"
        "F5:.75 F5:.25 D5:1 Bb4:2 | G5:1.5 F5:.5 D5:2 | E5:2 C#5:2 | A4:4"
    )
    score.play(flute, fanfare, 0.24, bar=8, pan=0.2)
    score.play(harp, fanfare, 0.4, bar=8, pan=0.4)
    score.play(drum, "D2:1 -:3", 0.7, bar=16)
    return score.performed(wet=0.7)


AMBIENCES = {"foundry": (foundry, -36), "presses": (presses, -38), "counting": (counting, -40)}
PIECES = {"mint": (work_song, -32), "coronation": (coronation, -28)}
