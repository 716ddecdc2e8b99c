"""The measure behind bench/lines: lines.py SNAKE SCRATCH_FOLDER [COUNT | FOLDER...]"""

import json
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROGRAMS = Path("tests/programs")
LANGUAGES = {".py": "Python", ".c": "C", ".cpp": "C++", ".java": "Java", ".js": "JavaScript"}

# Slips of one line, as a pattern and what takes its place. The last two lose a statement, which
# no experiment of the checker can put back.
SLIPS = [
    (r" <= ", " < "),
    (r" < ", " <= "),
    (r" >= ", " > "),
    (r" > ", " >= "),
    (r" (==|===) ", " != "),
    (r" \+ ", " - "),
    (r" - ", " + "),
    (r" \+= ", " -= "),
    (r" \|\| ", " && "),
    (r" or ", " and "),
    (r"\b0\b", "1"),
    (r"\b1\b", "0"),
    (r"\b1\b", "2"),
    (r"\b[34]\b", "2"),
    (r"(?<=['\"])D(?=['\"])", "L"),
    (r"(?<=  )[\w.]+\.(pop|remove|erase|delete|shift|poll|add|append|push)\w*\(.*\);$", ";"),
    (r"(?<=  )[\w.]+\.(pop|remove|discard|add|append)\w*\(.*\)$", "pass"),
]


@dataclass
class Case:
    path: Path
    edit_lines: set[int]
    moves: bool = True


Result = tuple[Case, dict[str, Any]]


def check(snake: str, case: Case) -> Result:
    printed = subprocess.run([snake, "check", "--json", case.path], capture_output=True, check=False)
    return case, json.loads(printed.stdout)


def listed_in(folder: Path) -> Iterator[Case]:
    for row in (folder / "edit-lines.tsv").read_text().splitlines():
        name, lines, *rest = row.split("\t")
        yield Case(folder / name, set(map(int, lines.split(","))), rest[:1] != ["still"])


def marked_in(folder: Path) -> Iterator[Case]:
    for path in sorted(folder.iterdir()):
        lines = enumerate(path.read_text().splitlines(), 1)
        yield Case(path, {number for number, line in lines if line.endswith("FAULT")})


def mutants_of(extension: str, scratch: Path) -> Iterator[Case]:
    """Every slip of every right program in the language, in a seeded order."""
    mutants = []
    for path in sorted((PROGRAMS / "right").glob("*" + extension)):
        if path.name.startswith("slow"):
            continue
        lines = path.read_text().splitlines()
        for index, line in enumerate(lines):
            for pattern, slip in SLIPS:
                for found in re.finditer(pattern, line):
                    changed = line[: found.start()] + slip + line[found.end() :]
                    mutants.append((path, index + 1, [*lines[:index], changed, *lines[index + 1 :]]))
    random.Random(3190).shuffle(mutants)
    for serial, (path, number, lines) in enumerate(mutants):
        mutant = scratch / f"{path.stem}-{serial}{extension}"
        mutant.write_text("\n".join(lines) + "\n")
        yield Case(mutant, {number})


def failing_mutants(snake: str, scratch: Path, count: int) -> Iterator[Result]:
    for extension in LANGUAGES:
        results = (check(snake, mutant) for mutant in mutants_of(extension, scratch))
        failing = (one for one in results if one[1]["verdict"] not in ("accepted", "compile-error"))
        for _, result in zip(range(count), failing):
            yield result


def rank(result: Result) -> int | None:
    """The place of the first line to edit among those shown, from 1."""
    case, report = result
    return next((place for place, line in enumerate(report["lines"], 1) if line in case.edit_lines), None)


def print_row(title: str, results: list[Result]) -> None:
    moving = [report for case, report in results if case.moves]
    ranks = list(map(rank, results))
    shares = [
        (sum(report["watched"] is not None for report in moving), len(moving)),
        (ranks.count(1), len(ranks)),
        (len(ranks) - ranks.count(None), len(ranks)),
    ]
    cells = [f"{part}/{whole} ({100 * part // max(whole, 1)}%)" for part, whole in shares]
    print(f"  {title:12}" + "".join(f"{cell:>17}" for cell in cells))


def print_table(title: str, results: list[Result]) -> None:
    print(f"{title}\n{'followed':>31}{'first':>17}{'among three':>17}")
    for extension, language in LANGUAGES.items():
        if own := [result for result in results if result[0].path.suffix == extension]:
            print_row(language, own)
    print_row("All", results)
    for case, report in (result for result in results if rank(result) is None):
        print(f"  Missed: {case.path.name} wants {sorted(case.edit_lines)}, got {report['lines']}")


def main(snake: str, scratch: str, *arguments: str) -> None:
    if arguments and not arguments[0].isdigit():
        for folder in arguments:
            print_table(folder, [check(snake, case) for case in listed_in(Path(folder))])
        return
    if not arguments:
        watched = PROGRAMS / "watched"
        print_table(str(watched), [check(snake, case) for case in marked_in(watched)])
    count = int(arguments[0]) if arguments else 20
    print_table("Mutants", list(failing_mutants(snake, Path(scratch), count)))


if __name__ == "__main__":
    main(*sys.argv[1:])
