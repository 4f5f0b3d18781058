"""Markdown tables, and the choice of a benchmark's sections."""

import argparse
from collections.abc import Callable, Iterable, Sequence


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Each row is printed as soon as it is known."""
    print(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


def percent(share: float | None) -> str:
    return "n/a" if share is None else f"{100 * share:.2f}"


def run_sections(description: str | None, *sections: Callable[[], None]) -> None:
    """Run the sections that the command line names, or all. A section's docstring is its caption."""
    by_name = {section.__name__: section for section in sections}
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="SECTION", help=f"any of {', '.join(by_name)}; by default all")
    names = parser.parse_args().names or list(by_name)
    if strange := [name for name in names if name not in by_name]:
        parser.error(f"there is no section {strange[0]}; choose from {', '.join(by_name)}")
    for name in names:
        print(f"### {name}\n\n{' '.join((by_name[name].__doc__ or '').split())}\n", flush=True)
        by_name[name]()
