"""The program that matches a world's patterns. It needs only the standard library, so it starts quickly."""

import json
import re
import sys

FLAG = "--match-world-patterns"  # a download has no Python to run this file, and runs itself with this


def main() -> None:
    """Reads patterns and file names as JSON, and prints the names that each finds, with its captures."""
    patterns, names = json.load(sys.stdin)
    found = ([re.search(pattern, name) for name in names] for pattern in patterns)
    print(json.dumps([[(each.string, *each.groups()) for each in row if each] for row in found]))


if __name__ == "__main__":
    main()
