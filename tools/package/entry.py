"""The script that the download runs."""

import multiprocessing
import sys

from game.content.tiled import pattern_matcher

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker of `sim --jobs` stops here

    if sys.argv[1:] == [pattern_matcher.FLAG]:
        pattern_matcher.main()
    else:
        from game.cli import main  # here, as the matcher's time limit includes its start

        raise SystemExit(main())
