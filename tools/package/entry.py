"""The script that the download runs."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker of `sim --jobs` stops here

    from game.cli import main
    from game.content.tiled import pattern_matcher

    if sys.argv[1:] == [pattern_matcher.FLAG]:
        pattern_matcher.main()
    else:
        raise SystemExit(main())
