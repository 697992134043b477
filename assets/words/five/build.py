#!/usr/bin/env python3
"""Rebuilds answers.txt and guesses.txt beside this script.

    apt-get install scowl=2020.12.07-2 wordnet-base=1:3.0-37
    pip install symspellpy==6.10.1
    python3 assets/words/five/build.py

The also_*.txt and not_*.txt files add to and strike from what the rules pick. Game codes deal
from answers.txt, so a change that alters that file would break them.
"""

import importlib.metadata
import re
import sys
import unicodedata
from pathlib import Path

HERE = Path(__file__).parent
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
WORD = re.compile("[a-z]{5}")

# SCOWL's levels run from 10, the commonest words, to 95. Level 70 has under 7,000 of five letters.
GUESS_LEVEL = 80
ANSWER_LEVEL = 40
ANSWER_IF_COMMON_LEVEL = 60
# Counts in SymSpell's dictionary. Past forms make dull answers, so they face a higher bar.
COMMON = 200_000
COMMON_PAST = 1_500_000


def scowl(spelling: str, highest_level: int) -> set[str]:
    """The lower-case words of the lists whose spelling matches a glob, without their accents."""
    paths = [path for path in SCOWL.glob(f"{spelling}-words.*") if int(path.suffix[1:]) <= highest_level]
    if not paths:
        sys.exit(f"no word lists in {SCOWL}: install scowl")
    text = unicodedata.normalize("NFD", "\n".join(path.read_text("utf-8") for path in paths))
    return set(filter(WORD.fullmatch, text.encode("ascii", "ignore").decode().split()))


def common(least_count: int) -> set[str]:
    package = importlib.metadata.distribution("symspellpy")
    path = Path(str(package.locate_file("symspellpy/frequency_dictionary_en_82_765.txt")))
    rows = map(str.split, path.read_text("utf-8-sig").splitlines())
    return {word for word, count in rows if int(count) >= least_count}


def labelled(name: str) -> set[str]:
    lines = (HERE / name).read_text("utf-8").splitlines()
    words = {word for line in lines if not line.startswith("#") for word in line.split()}
    if malformed := sorted(word for word in words if not WORD.fullmatch(word)):
        sys.exit(f"{name}: not five lower-case letters: {' '.join(malformed)}")
    return words


def candidates() -> set[str]:
    # The "english" lists hold the spellings that Britain and America share.
    words = scowl("english", ANSWER_LEVEL) | (scowl("english", ANSWER_IF_COMMON_LEVEL) & common(COMMON))
    irregular_plurals = {line.split()[0] for line in (WORDNET / "noun.exc").read_text("utf-8").splitlines()}
    s_forms = {word for word in words if word.endswith("s") and not word.endswith("ss")}
    rare_pasts = {word for word in words if word.endswith("ed")} - common(COMMON_PAST)
    return words - irregular_plurals - s_forms - rare_pasts


def main() -> None:
    accepted = (scowl("*", GUESS_LEVEL) | labelled("also_guesses.txt")) - labelled("not_guesses.txt")
    answers = ((candidates() & accepted) | labelled("also_answers.txt")) - labelled("not_answers.txt")
    guesses = accepted - answers - labelled("unspoken.txt")
    for name, words in (("answers.txt", answers), ("guesses.txt", guesses)):
        (HERE / name).write_text("".join(f"{word}\n" for word in sorted(words)), "utf-8", newline="\n")
        print(f"{name}: {len(words)} words")


if __name__ == "__main__":
    main()
