"""`check`, `map`, `new`, `bake` and `zip`: the commands for those who make adventures."""

import json
from argparse import Namespace

from game import load
from game.cli.progress import working
from game.content.problems import grouped
from game.shell_commands import command_line
from game.validation import check as checking
from game.validation.generated_floors import for_seed


def check(args: Namespace) -> int:
    with working("Checking"):
        findings = checking.check(args.adventure, args.mod, args.seed)
    if args.json:
        print(json.dumps(findings.as_json()))
    else:
        print(*grouped(findings.problems), findings.summary(), sep="\n")
    return 1 if findings.errors else 0


def draw(args: Namespace) -> int:
    from game.ui.map_image import all_floors

    with working("Drawing"):
        content = for_seed(load(args.adventure, args.mod), args.seed)
        all_floors.save(all_floors.draw_dungeon(content), args.out)
    print(f"Wrote {args.out}.")
    return 0


def new(args: Namespace) -> int:
    from game.validation.pack_template.pack import write_pack

    project = write_pack(args.folder, args.room)
    print(f"Wrote {args.folder}. Open {project} in Tiled, and the YAML in any editor. Then:")
    print(*(f"  {command_line(command, args.folder)}" for command in ("check", "play")), sep="\n")
    return 0


def bake(args: Namespace) -> int:
    from game.export import baking

    with working("Baking"):
        baked = baking.bake(args.pack)
    for path in baked:
        print(f"Baked {path}. The old map is beside it, as a .bak file.")
    return 0


def share(args: Namespace) -> int:
    from game.validation.sharing import zip_pack

    with working("Checking"):
        shared = zip_pack(args.pack, args.out)
    size = f"{-(-shared.archive.stat().st_size // 1024):,} KB"
    files = f"{shared.kept} of the pack's {shared.kept + shared.left_out} files"
    print(*grouped(shared.warnings), f"Wrote {shared.archive}: {size}, with {files}.", sep="\n")
    if shared.requires:
        print(f"Its players also need: {', '.join(shared.requires)}.")
    return 0
