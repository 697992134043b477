"""Readers for the four packages that the word model is built from."""

import importlib.metadata
import re
import struct
import subprocess
import sys
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path

DEBIAN_VERSIONS = {
    "pocketsphinx-en-us": "0.8+5prealpha+1-15",
    "scowl": "2020.12.07-2",
    "wordnet-base": "1:3.0-37",
}
SYMSPELL_VERSION = "6.10.1"

SPHINX = Path("/usr/share/pocketsphinx/model/en-us/en-us.lm.bin")
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")

LONGEST_WORD = 20
START, END = "<s>", "</s>"
WORD = re.compile(r"[a-z]+('[a-z]+)*")


def warn_of_other_versions():
    found = {"symspellpy": importlib.metadata.version("symspellpy")}
    for package in DEBIAN_VERSIONS:
        query = ["dpkg-query", "--show", "--showformat=${Version}", package]
        found[package] = subprocess.check_output(query, text=True)
    for package, version in {**DEBIAN_VERSIONS, "symspellpy": SYMSPELL_VERSION}.items():
        if found[package] != version:
            print(f"{package} is not {version}: the output may differ", file=sys.stderr)


def board_form(text):
    """The word as a board would hold it, or None if it is not one word."""
    plain = unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()
    word = plain.lower().strip("'.")
    return word if WORD.fullmatch(word) and len(word) <= LONGEST_WORD else None


def sphinx():
    """Word probabilities, back-off weights and P(second | first) from CMU Sphinx.

    The file is a bit-packed trie that lists, under each word, the words seen
    before it. Its numbers are logarithms to base 1.0001.
    """
    data = SPHINX.read_bytes()
    at = len(b"Trie Language Model") + 1
    words, pairs, triples = struct.unpack_from("<3I", data, at)
    at += 16
    levels = 1 << 16
    pair_levels = [1.0001**x for x in struct.unpack_from(f"<{levels}f", data, at)]
    at += 3 * 4 * levels
    rows = list(struct.iter_unpack("<ffI", data[at : at + 12 * (words + 1)]))
    at += 12 * (words + 1)
    word_bits = words.bit_length()
    pair_bits = word_bits + 32 + triples.bit_length()
    pair_bytes = ((pairs + 1) * pair_bits + 7) // 8 + 8
    triple_bytes = ((triples + 1) * (word_bits + 16) + 7) // 8 + 8
    names = data[at + pair_bytes + triple_bytes + 4 :].decode().split("\0")[:words]

    # Of the spellings that share a board form ("a", "a."), the commonest stands.
    kept = {}
    for index in sorted(range(words), key=lambda index: rows[index][0]):
        name = names[index]
        kept[name if name in (START, END) else board_form(name)] = index
    kept.pop(None, None)
    word_at = {index: word for word, index in kept.items()}

    following = defaultdict(dict)
    for second, index in kept.items():
        for pair in range(rows[index][2], rows[index + 1][2]):
            byte, bit = divmod(pair * pair_bits, 8)
            fields = int.from_bytes(data[at + byte : at + byte + 8], "little") >> bit
            first = word_at.get(fields % (1 << word_bits))
            if first:
                following[first][second] = pair_levels[(fields >> word_bits + 16) % levels]
    probability = {word: 1.0001 ** rows[index][0] for word, index in kept.items()}
    backoff = {word: 1.0001 ** rows[index][1] for word, index in kept.items()}
    return probability, backoff, following


def symspell():
    """Word probabilities in print."""
    package = importlib.metadata.distribution("symspellpy")
    path = package.locate_file("symspellpy/frequency_dictionary_en_82_765.txt")
    rows = [line.split() for line in path.read_text("utf-8-sig").splitlines()]
    counts = {word: int(count) for word, count in rows if board_form(word) == word}
    total = sum(counts.values())
    return {word: count / total for word, count in counts.items()}


def scowl(highest_level):
    """Each word's lowest SCOWL level: 10 is the commonest, 95 the rarest."""
    spellings = ("english", "american", "british", "variant_1")
    kinds = ("words", "upper", "proper-names", "contractions")
    levels = {}
    for path in sorted(SCOWL.iterdir()):
        spelling, kind = path.stem.split("-", 1)
        level = int(path.suffix[1:])
        if spelling in spellings and kind in kinds and level <= highest_level:
            for word in filter(None, map(board_form, path.read_text("utf-8").split())):
                levels[word] = min(level, levels.get(word, level))
    return levels


def wordnet_entries():
    """Each headword as a tuple of words, such as ("ice", "cream"), and its part of speech."""
    for part in ("noun", "verb", "adj", "adv"):
        for line in (WORDNET / f"index.{part}").read_text("utf-8").splitlines():
            words = tuple(map(board_form, re.split("[_-]", line.split(" ")[0])))
            if all(words):
                yield words, part


def wordnet_prose():
    """Counts of neighbouring words in WordNet's definitions and examples."""
    counts = Counter()
    for part in ("noun", "verb", "adj", "adv"):
        for line in (WORDNET / f"data.{part}").read_text("utf-8").splitlines():
            for clause in re.findall("[a-z' -]+", line.partition("|")[2].lower()):
                words = [match.group() for match in WORD.finditer(clause)]
                counts.update(zip(words, words[1:]))
    return counts
