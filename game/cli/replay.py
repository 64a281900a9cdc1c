"""The `replay` command."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from game.app.content_loader import LoadRequest, load_with_mods
from game.cli.progress import late_bar, working
from game.content.problems import Problem
from game.storage.saves.errors import SaveError
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import find_save
from game.storage.saves.verification import verify


def replay(args: Namespace) -> int:
    """Verifies, shows or writes up a save. The last two run no rules, so they succeed whatever is found."""
    try:
        save = read_save(find_save(args.save))
        with late_bar(len(save.record.actions), "actions") as bar:
            verdict = verify(save, bar.update) if args.json or not args.watch else None
    except SaveError as error:
        if not args.json:
            raise
        problem = Problem("error", "", None, str(error))
        print(problem, file=sys.stderr)
        print(json.dumps({"verified": False, "digest": None, "problems": [asdict(problem)]}))
        return 1
    lines = [verdict.message, f"Digest: {verdict.digest}"] if verdict else []
    if args.html is not None:
        from game.export import write_story
        from game.ui.replay.story_images import StoryImages

        with working("Writing the story"):
            write_story(save, StoryImages(save.content), Path(args.html))
        lines.append(f"The story is in {args.html}")
    if args.watch:
        from game.ui import launch

        launch.watch(load_with_mods(LoadRequest()), save)
    if verdict and args.json:
        print(json.dumps(asdict(verdict)))
    elif lines:
        print(*lines, sep="\n")
    excused = (args.watch or args.html is not None) and not (verdict and verdict.same_rules)
    return 0 if excused or (verdict and verdict.verified) else 1
