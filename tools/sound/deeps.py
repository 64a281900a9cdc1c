"""The sounds of the magic items that the delves share."""

from tools.sound.instruments import bell, drum, flute, hertz, lute, viol
from tools.sound.materials import COIN, bubble, burst, clink, creak, grit, knock, ring, rustle, thud, whoosh
from tools.sound.mechanisms import blast, freeze, hiss, ignite, rumble
from tools.sound.mixing import layered
from tools.sound.voices import Voice
from tools.sound.waves import Chance, Wave, curve, faded, sine


def _shatter(chance: Chance) -> Wave:
    shards = ((0.025 * n, 0.8**n, clink(chance, chance.uniform(1200, 2000), 0.12)) for n in range(5))
    return layered((0, 0.7, knock(chance, 500)), *shards)


def _glide(seconds: float, *through: float) -> Wave:
    return faded(sine(curve(seconds, through)), seconds * 0.2, seconds * 0.4)


def uncork(chance: Chance) -> Wave:
    return layered((0, 0.4, creak(chance, 0.15, 900, 90, 160)), (0.15, 1, bubble(380, 0.09)))


def winter_breaks(chance: Chance) -> Wave:
    return layered((0, 0.7, _shatter(chance)), (0.08, 1, freeze(chance)))


def thunder_breaks(chance: Chance) -> Wave:
    return layered((0, 0.4, _shatter(chance)), (0.05, 1, blast(chance)), (0.2, 0.7, rumble(chance)))


def drizzle(chance: Chance) -> Wave:
    drops = ((chance.uniform(0.1, 1), 0.4, bubble(chance.uniform(600, 1400), 0.04)) for _ in range(22))
    return layered((0, 0.6, _shatter(chance)), (0.05, 0.4, rustle(chance, 1.1, 700, 2800)), *drops)


def bickering(chance: Chance) -> Wave:
    husband = Voice(120, 1.1, "a o a", (1, 1.3, 0.9), 0.11, _shatter)
    wife = Voice(290, 0.85, "i e i a", (1, 1.2, 1.4), 0.08, uncork)
    return layered((0, 1, husband.alerted(chance)), (0.3, 0.9, wife.alerted(chance)))


def hole_opens(chance: Chance) -> Wave:
    return layered((0, 0.6, rustle(chance, 0.15, 400, 1800)), (0.1, 1, _glide(0.45, 520, 300, 110)))


def sprouting(chance: Chance) -> Wave:
    return layered(
        (0, 0.5, grit(chance, 0.2, 10)),
        (0.1, 1, creak(chance, 0.6, 420, 20, 110)),
        (0.25, 0.7, rustle(chance, 0.6, 700, 2600)),
    )


def reveille(chance: Chance) -> Wave:
    ratchet = ((0.06 * n, 0.5, knock(chance, 900, 0.04)) for n in range(5))
    call = (
        (0.35 + 0.13 * n, 0.8, flute(chance, hertz(note), 0.16)) for n, note in enumerate(("A4", "D5", "A5"))
    )
    return layered(*ratchet, *call, (0.61, 0.6, drum(chance, 150, 0.2)))


def clock_stops(chance: Chance) -> Wave:
    ticks = ((0.06 * n * (n + 1), 1, knock(chance, 620 - 70 * n, 0.07)) for n in range(4))
    return layered(*ticks, (0.72, 0.5, bell(chance, hertz("D5"), 0.6)))


def bristling(chance: Chance) -> Wave:
    return layered(*((0.025 * n, 0.5 + 0.05 * n, knock(chance, 500 + 50 * n, 0.04)) for n in range(11)))


def glint(chance: Chance) -> Wave:
    return layered((0, 0.4, whoosh(chance, 0.2, 800, 2200)), (0.12, 1, bell(chance, hertz("A5"), 0.6)))


def kettle(chance: Chance) -> Wave:
    return layered((0, 0.7, _glide(0.6, 900, 1500, 1600)), (0.3, 1, hiss(chance)))


def hotfoot(chance: Chance) -> Wave:
    heels = ((0.08 * n, 0.7, clink(chance, 1100 + 120 * (n % 2), 0.06)) for n in range(5))
    return layered(*heels, (0.15, 1, ignite(chance)))


def penny_flick(chance: Chance) -> Wave:
    return layered((0, 0.8, ring(chance, COIN, 1700, 0.35)), (0.25, 1, knock(chance, 420, 0.07)))


def twang(chance: Chance) -> Wave:
    return layered((0, 1, lute(chance, hertz("D3"), 0.4)), (0.08, 0.7, whoosh(chance, 0.3, 400, 1200)))


def lodestone(chance: Chance) -> Wave:
    hum = ((0, 0.6, viol(chance, pitch, 0.6)) for pitch in (110, 116))
    return layered(*hum, (0.5, 1, clink(chance, 480, 0.2)), (0.5, 0.7, thud(chance, 90, 0.15)))


def bleat(chance: Chance) -> Wave:
    goat = Voice(330, 0.8, "e e e e e", (1, 1.06, 0.95), 0.06, lambda each: burst(each, 0.1, 600, 2400), 0.8)
    return goat.alerted(chance)


def bone_whistle(chance: Chance) -> Wave:
    call = ((0.22 * n, 1, flute(chance, hertz(note), 0.25)) for n, note in enumerate(("D5", "Ab5")))
    return layered(*call, *((0.5 + 0.06 * n, 0.5, knock(chance, 700 - 40 * n, 0.05)) for n in range(5)))


TOOLS = (
    *(uncork, winter_breaks, drizzle, bickering, hole_opens, sprouting, reveille, clock_stops, bristling),
    *(glint, kettle, hotfoot, penny_flick, twang, lodestone, bleat, bone_whistle, thunder_breaks),
)
