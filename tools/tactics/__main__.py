"""Prints what tactics are worth: python -m tools.tactics --runs 200 --jobs 2"""

from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from statistics import fmean

from game import load
from game.bots.arena.line_up import all_encounters
from game.bots.arena.report import ArenaReport
from game.bots.players import PlainBot, SensibleBot
from tools.tactics.measures import Bench, choices, extra_loss, mean_and_error, shares
from tools.tactics.variants import DENIALS, DeniedBot, SidesteppingBot

PARTY = ("mercenary", "dwarf", "wizard")
OTHER_PARTIES = (("elf", "thief", "wizard"), ("priest", "ranger", "sorcerer"))
NEW_ORDERS = ("push", "guard", "throw", "throw_oil", "use")
PARTS = ("baselines", "denials", "parties", "boss")


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.tactics", description="Measures what tactics are worth.")
    parser.add_argument("--adventure", default="mint")
    parser.add_argument("--runs", type=int, default=200, help="fights for each figure")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", choices=PARTS, action="append", help="measure just this part")
    args = parser.parse_args()
    if args.runs < 1 or args.jobs < 1:
        parser.error("--runs and --jobs must be 1 or more")
    load_content = partial(load, args.adventure)
    bench = Bench(load_content(), load_content, range(args.seed, args.seed + args.runs), args.jobs)
    print(f"{args.runs} fights a figure, in {args.adventure}. Each ± is one standard error.")
    for line in _lines(bench, args.only or PARTS):
        print(line, flush=True)


def _lines(bench: Bench, parts: tuple[str, ...]) -> Iterator[str]:
    if set(parts) != {"boss"}:
        sensible = bench.play(SensibleBot, PARTY)
        yield from (f"\n{', '.join(PARTY)}", _summary("sensible", sensible), *_orders(sensible))
        if "baselines" in parts:
            yield _against("plain", bench.play(PlainBot, PARTY), sensible)
            yield _against("plain, out of marks", bench.play(SidesteppingBot, PARTY), sensible)
        for name, denial in DENIALS.items() if "denials" in parts else ():
            yield _against(f"denied {name}", bench.play(partial(DeniedBot, denial), PARTY), sensible)
        if "parties" in parts:
            yield from _other_parties(bench, sensible)
    for boss in dict.fromkeys(
        each.boss for each in all_encounters(bench.content) if each.boss and "boss" in parts
    ):
        yield f"\n{boss}, against {', '.join(PARTY)}"
        yield _summary("sensible", bench.play(SensibleBot, PARTY, boss))
        yield _summary("plain", bench.play(PlainBot, PARTY, boss))


def _other_parties(bench: Bench, first: ArenaReport) -> Iterator[str]:
    reports = [first]
    for party in OTHER_PARTIES:
        reports.append(sensible := bench.play(SensibleBot, party))
        yield from (f"\n{', '.join(party)}", _summary("sensible", sensible), *_orders(sensible))
        yield _against("plain", bench.play(PlainBot, party), sensible)
    heroes = dict.fromkeys(hero for party in (PARTY, *OTHER_PARTIES) for hero in party)
    talents = (talent for hero in heroes for talent in bench.content.heroes[hero].abilities)
    chosen = choices(reports)
    yield "\nTimes chosen, in all parties: " + ", ".join(
        f"{id} {chosen[id]}" for id in (*NEW_ORDERS, *talents)
    )


def _summary(name: str, report: ArenaReport) -> str:
    lost, error = mean_and_error([fight.stamina_lost for fight in report.fights])
    faults = "".join(f"\n    seed {each.seed}, {each.result}: {each.message}" for each in report.faults)
    won = f"won {report.count('won')} of {len(report.fights)}"
    return f"  {name:20} STAMINA {lost:5.2f} ± {error:.2f}, {won}, median rounds {report.rounds:g}{faults}"


def _against(name: str, report: ArenaReport, sensible: ArenaReport) -> str:
    extra, error = extra_loss(report, sensible)
    ratio = (
        f"; sensible loses {sensible.stamina_lost / report.stamina_lost:.0%} of it"
        if report.stamina_lost
        else ""
    )
    return f"{_summary(name, report)}\n  {'':20} {extra:+.2f} ± {error:.2f} on the same seeds{ratio}"


def _orders(report: ArenaReport) -> Iterator[str]:
    moved = fmean([order.moved for fight in report.fights for order in fight.orders] or [0])
    yield "    orders: " + ", ".join(f"{verb} {share:.0%}" for verb, share in shares(report).items())
    yield f"    given after a chosen move: {moved:.0%}"
    yield "    in detail: " + ", ".join(f"{id} {times}" for id, times in choices([report]).most_common())


if __name__ == "__main__":
    main()
