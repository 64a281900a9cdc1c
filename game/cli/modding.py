"""`check`, `map` and `new`: the commands for those who make adventures."""

import json
import shlex
from argparse import Namespace

from game import load
from game.validation import check as checking


def check(args: Namespace) -> int:
    findings = checking.check(args.adventure, args.mod)
    if args.json:
        print(json.dumps(findings.as_json()))
    else:
        print(*findings.problems, findings.summary(), sep="\n")
    return 1 if findings.errors else 0


def draw(args: Namespace) -> int:
    from game.ui.map_image import all_floors

    all_floors.save(all_floors.draw_dungeon(load(args.adventure, args.mod)), args.out)
    print(f"Wrote {args.out}.")
    return 0


def new(args: Namespace) -> int:
    from game.validation.pack_template.pack import write_pack

    project, folder = write_pack(args.folder, args.room), shlex.quote(str(args.folder))
    print(f"Wrote {args.folder}. Open {project} in Tiled, and the YAML in any editor. Then:")
    print(f"  lanternfall check {folder}\n  lanternfall play {folder}")
    return 0
