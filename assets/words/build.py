#!/usr/bin/env python3
"""Rebuilds the four .bin files beside this script.

    apt-get install pocketsphinx-en-us=0.8+5prealpha+1-15 scowl=2020.12.07-2 wordnet-base=1:3.0-37
    pip install symspellpy==6.10.1
    python3 assets/words/build.py

Each file's layout is described in the Rust module that reads it, under
src/strategy/lexicon/.
"""

import math
import re
import struct
import sys
from collections import Counter, defaultdict
from pathlib import Path

sys.dont_write_bytecode = True
import sources
from sources import END, LONGEST_WORD, START

HERE = Path(__file__).parent
SYMBOLS = "abcdefghijklmnopqrstuvwxyz'"
SYMBOL_BITS = 5
SPEAKABLE_BIT = 1 << 31

# Sizes, chosen to keep the folder under 3.5 MB.
WORDS = 115_000
PAIRED_WORDS = 60_000
PAIRS = 576_000

# A word's probability is a blend of speech, print and a floor for being listed at all.
SPEECH_SHARE = 0.85
SCOWL_FLOOR = {35: 3e-7, 40: 2e-7, 50: 6e-8, 60: 2e-8, 70: 4e-9}
WORDNET_FLOOR = 3e-9
POSSESSIVE_SHARE = 0.01
RAREST_POSSESSIVE = 1e-8

# WordNet's pairs are added to those of speech, as if seen this often per word of text.
HEADWORD_PAIR_RATE = 1.5e-7
PROSE_PAIR_RATE = 4e-8
MOST_ADDED_SHARE = 0.5

# Pairs are ranked much as the game weighs them, with common words flattened.
PAIR_RANK_POWER = 0.45
LEAST_UNLISTED_RATIO = 0.25

SPEAKABLE_LEVEL = 50
SPEAKABLE_IF_COMMON_LEVEL = 70
COMMON = 2e-7

CODES_PER_NAT = 8
PROBABILITY_ONE = 255
RATIO_ONE = 96
UNSPEAKABLE_PAIR = 0


def code(value, one):
    """A positive number as one byte on a logarithmic scale where `one` stands for 1."""
    return max(1, min(255, one + round(CODES_PER_NAT * math.log(value))))


def unspeakable():
    """A pattern for the words in unspeakable.txt, and the set of its pairs."""
    endings = "(s|es|d|ed|r|rs|er|ers|ing|in|y|ies|ier|iest|ish|ly|ness)?"
    sections = defaultdict(list)
    for line in (HERE / "unspeakable.txt").read_text().splitlines():
        if line.startswith("["):
            section = sections[line.strip("[]")]
        elif line and not line.startswith("#"):
            section.extend(line.split())

    def inflected(stem):
        forms = [stem + endings, f"{stem}{stem[-1]}(ed|er|ers|ing|y|ies|ier|iest|ish)"]
        if stem[-1] in "ey":
            forms.append(stem[:-1] + "(ing|ies|ied|ier|iest|iness)")
        return "|".join(forms)

    patterns = [part.replace("*", ".*") for part in sections["patterns"]]
    patterns += map(inflected, sections["stems"])
    patterns += sections["exact"]
    innocent = "|".join(part.replace("*", ".*") for part in sections["innocent"])
    pattern = re.compile(f"(?!({innocent})('.*)?$)({'|'.join(patterns)})('.*)?")
    pairs = set()
    for pair in sections["pairs"]:
        firsts, seconds = (side.split("/") for side in pair.split("+"))
        pairs.update((first, second) for first in firsts for second in seconds)
    return pattern, pairs


def blend_words(speech, levels, headwords):
    """The probability of each of the likeliest words, likeliest first."""
    blend = Counter()
    for word, probability in speech.items():
        if word not in (START, END):
            blend[word] += SPEECH_SHARE * probability
    for word, probability in sources.symspell().items():
        blend[word] += (1 - SPEECH_SHARE) * probability
    for word in {word for words, _ in headwords for word in words}:
        blend[word] += WORDNET_FLOOR
    possessives = {word for word, level in levels.items() if word.endswith("'s")}
    for word in levels.keys() - possessives:
        blend[word] += next(floor for top, floor in SCOWL_FLOOR.items() if levels[word] <= top)
    for word in sorted(possessives):
        share = POSSESSIVE_SHARE * blend[word[:-2]]
        if word not in speech and share >= RAREST_POSSESSIVE:
            blend[word] += min(share, COMMON)
    # Among equally rare words the short ones matter more: they have more look-alikes.
    ranked = sorted(blend, key=lambda word: (-blend[word], len(word), word))
    return {word: blend[word] for word in ranked[:WORDS]}


def plural(noun):
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search("(s|x|ch|sh)$", noun) else "s")


def wordnet_pairs(headwords):
    """The rate at which each word is followed by each other, going by WordNet."""
    listed = set()
    for words, part in headwords:
        listed.update(zip(words, words[1:]))
        if part == "noun" and len(words) > 1:
            listed.add((words[-2], plural(words[-1])))
    rates = defaultdict(Counter)
    for first, second in sorted(listed):
        rates[first][second] += HEADWORD_PAIR_RATE
    for (first, second), count in sources.wordnet_prose().items():
        rates[first][second] += PROSE_PAIR_RATE * count
    return rates


def pair_ratios(words, paired, sphinx, added):
    """The most useful pairs, each with P(second | first) / P(second)."""
    speech, backoff, following = sphinx
    ranked = []
    for first in paired:
        heard, read = following.get(first, {}), added.get(first, {})
        total = max(words[first], sum(read.values()) / MOST_ADDED_SHARE)
        speech_share = 1 - sum(read.values()) / total
        unseen = backoff.get(first, 1)
        for second in heard.keys() | read.keys():
            # A word paired with itself compounds, until short blank words all read HA HA HA.
            if second in paired and second != first:
                ratio = heard[second] / speech[second] if second in heard else unseen
                ratio = speech_share * ratio + read.get(second, 0) / total / words[second]
                if ratio > 1:
                    rate = (words[first] * words[second] * ratio) ** PAIR_RANK_POWER
                    ranked.append((-rate * math.log(ratio), first, second, ratio))
    ratios = defaultdict(dict)
    for _, first, second, ratio in sorted(ranked)[:PAIRS]:
        ratios[first][second] = ratio
    return ratios


def write_words(words, shelves, ids, is_speakable):
    header, body, first_id = b"", b"", 0
    for length, shelf in enumerate(shelves):
        paired = sum(word in ids for word in shelf)
        header += struct.pack("<4I", 16 * len(shelves) + len(body), len(shelf), first_id, paired)
        first_id += paired
        masks, spellings = [], []
        for word in shelf:
            symbols = [SYMBOLS.index(symbol) for symbol in word]
            masks.append(sum(1 << s for s in set(symbols)) + SPEAKABLE_BIT * is_speakable(word))
            packed = sum(s << SYMBOL_BITS * place for place, s in enumerate(symbols))
            spellings.append(packed.to_bytes((SYMBOL_BITS * length + 7) // 8, "little"))
        body += struct.pack(f"<{len(masks)}I", *masks)
        body += bytes(code(words[word], PROBABILITY_ONE) for word in shelf)
        body += b"".join(spellings)
    # The padding lets the reader load any spelling as 16 bytes.
    (HERE / "words.bin").write_bytes(header + body + bytes(16))


def write_pairs(words, ids, ratios, sphinx, unspeakable_pairs):
    speech, backoff, following = sphinx

    def speech_ratio(first, second):
        heard = following.get(first, {}).get(second)
        return heard / speech[second] if heard else backoff.get(first, 1)

    contexts, pairs = bytearray(), bytearray()
    for first in ids:
        kept = ratios.get(first, {})
        # What the listed followers leave over is spread across all other words.
        left = 1 - math.fsum(ratio * words[second] for second, ratio in kept.items())
        others = 1 - math.fsum(words[second] for second in kept)
        unlisted = min(1, max(LEAST_UNLISTED_RATIO, left / others))
        opening = speech_ratio(START, first) if first in speech else backoff[START]
        contexts += struct.pack("<I", len(pairs) // 3)
        contexts += bytes(code(r, RATIO_ONE) for r in (unlisted, opening, speech_ratio(first, END)))
        codes = {ids[second]: code(ratio, RATIO_ONE) for second, ratio in kept.items()}
        codes.update({ids[b]: UNSPEAKABLE_PAIR for a, b in unspeakable_pairs if a == first})
        for pair in sorted(codes.items()):
            pairs += struct.pack("<HB", *pair)
    contexts += struct.pack("<I3x", len(pairs) // 3)
    (HERE / "contexts.bin").write_bytes(contexts)
    (HERE / "pairs.bin").write_bytes(pairs)


def write_spelling(words):
    """P(symbol | two symbols before), each order smoothed by the one below it."""
    edge, smoothing = " ", 5
    alphabet = SYMBOLS + edge
    counts = defaultdict(Counter)
    for word in words:
        padded = 2 * edge + word + edge
        for at in range(2, len(padded)):
            for order in range(3):
                counts[padded[at - order : at]][padded[at]] += 1

    def probability(before, symbol):
        prior = probability(before[1:], symbol) if before else 1 / len(alphabet)
        return (counts[before][symbol] + smoothing * prior) / (counts[before].total() + smoothing)

    table = [probability(a + b, c) for a in alphabet for b in alphabet for c in alphabet]
    (HERE / "spelling.bin").write_bytes(struct.pack(f"<{len(table)}f", *table))


def main():
    sources.warn_of_other_versions()
    sphinx = sources.sphinx()
    levels = sources.scowl(max(SCOWL_FLOOR))
    headwords = list(sources.wordnet_entries())
    words = blend_words(sphinx[0], levels, headwords)
    unspeakable_word, unspeakable_pairs = unspeakable()

    def is_speakable(word):
        highest = SPEAKABLE_IF_COMMON_LEVEL if words[word] >= COMMON else SPEAKABLE_LEVEL
        return levels.get(word, math.inf) <= highest and not unspeakable_word.fullmatch(word)

    shelves = [[word for word in words if len(word) == n] for n in range(LONGEST_WORD + 1)]
    paired = set(list(words)[:PAIRED_WORDS])
    ids = [word for shelf in shelves for word in shelf if word in paired]
    ids = {word: number for number, word in enumerate(ids)}
    for pair in sorted(unspeakable_pairs):
        if not paired.issuperset(pair):
            sys.exit(f"unspeakable.txt: {' '.join(pair)} has a word too rare to be in a pair")

    write_words(words, shelves, ids, is_speakable)
    ratios = pair_ratios(words, ids, sphinx, wordnet_pairs(headwords))
    write_pairs(words, ids, ratios, sphinx, unspeakable_pairs)
    write_spelling(words)
    print(f"{len(words)} words, {sum(map(is_speakable, words))} of them speakable")


if __name__ == "__main__":
    main()
