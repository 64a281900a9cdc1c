"""Has bots take a company through a campaign: `python -m tools.campaign [--seed N] [--mod PACK]`."""

import os
import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from functools import partial
from tempfile import TemporaryDirectory

from game.app.content_loader import LoadRequest, load_with_mods
from game.storage.companies import companies
from tools.campaign.driver import CampaignDriver


def main() -> int:
    parser = ArgumentParser(prog="python -m tools.campaign", description=__doc__)
    parser.add_argument("--campaign", default="deeps", metavar="ID")
    parser.add_argument("--mod", action="append", default=[], metavar="PACK")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tries", type=int, default=8, help="of one chapter, before the bots give up")
    parser.add_argument(
        "--home", metavar="FOLDER", help="keep the company here, or go on with the one that is"
    )
    args = parser.parse_args()
    with ExitStack() as stack:
        os.environ["LANTERNFALL_HOME"] = args.home or stack.enter_context(TemporaryDirectory())
        loaded = load_with_mods(LoadRequest(mods=tuple(args.mod)))
        if args.campaign not in loaded.content.campaigns:
            parser.error(f"the campaigns are: {', '.join(loaded.content.campaigns)}")
        driver = CampaignDriver(loaded, args.seed, args.campaign, partial(print, flush=True), stint=400)
        if not companies()[0]:
            driver.found()
        ending = driver.play_on(args.tries)
    print(*ending or ["The bots gave up."], f"The program was launched {driver.launches} times.", sep="\n\n")
    return 0 if ending else 1


if __name__ == "__main__":
    sys.exit(main())
