"""The `company` command: lists, exports and imports companies."""

import sys
from argparse import Namespace

from game.errors import Refused
from game.storage.companies import companies
from game.storage.company_files import AlreadyHere, export_company, import_company
from game.storage.saves.summary import printable


def list_companies(_: Namespace) -> int:
    found, notices = companies()
    for company in found:
        print(printable(f"{company.id}: {company.name}. {company.summary}."))
    if not found:
        print("There is no company yet.")
    for notice in notices:
        print(f"error: {notice}", file=sys.stderr)
    return int(bool(notices))


def export_file(args: Namespace) -> int:
    found, notices = companies()
    meant = [each for each in found if args.company.casefold() in (each.id, each.name.casefold())]
    if len(meant) != 1:
        trouble = "Several companies are called" if meant else "There is no company"
        ids = ", ".join(each.id for each in meant or found) or "none"
        raise Refused(" ".join((f"{trouble} '{args.company}'. The ids are: {ids}.", *notices)))
    print(export_company(meant[0].id, args.out))
    return 0


def import_file(args: Namespace) -> int:
    try:
        imported = import_company(args.file, replace=args.replace)
    except AlreadyHere as twin:
        raise Refused(f"{twin} Add --replace to put the file in its place.") from None
    print(f"{printable(imported.company.name)} is here.")
    if imported.backup:
        print(f"The one that it replaced is kept as {imported.backup}")
    return 0
