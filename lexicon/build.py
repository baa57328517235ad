#!/usr/bin/env python3
"""Compiles the JUMAN dictionary and our additions into the file that src/hearing/japanese/lexicon.cpp reads.

usage: build.py JUMAN_FOLDER OUTPUT
"""

import gc
import hashlib
import os
import struct
import sys
from array import array
from itertools import accumulate
from pathlib import Path

from additions import Additions, models_in, read_additions
from juman import CLOSED_FILES, OPEN_FILES, Entry, Juman, Paradigm, fold, narrow, note
from senses import Sense, sense_of

HERE = Path(__file__).resolve().parent
MAGIC = b"KibunLx1"
LONGEST_KEY = 24
EITHER_SCRIPT, GAME_NOUN, POTENTIAL = 1, 2, 4
INFLECTS = 0x8000
NOUNS = ("noun", "verbal_noun", "time_noun", "name")
GAME_GENRES = ("動物", "鳥", "魚", "虫", "植物", "花", "食べ物", "飲み物", "お菓子", "果物", "野菜", "服", "乗り物", "楽器", "家電", "色")
NAMED = {"stop": "特殊,句点", "comma": "特殊,読点", "opening": "特殊,括弧始", "closing": "特殊,括弧終",
         "noun": "名詞,普通名詞", "verbal_noun": "名詞,サ変名詞", "name": "名詞,固有名詞", "number": "名詞,数詞",
         "adverb": "副詞", "interjection": "感動詞"}


def is_kana(text: str) -> bool:
    return all("ぁ" <= letter <= "ん" or letter == "ー" for letter in text)


def is_wanted(entry: Entry, unwanted: set[str]) -> bool:
    text = entry.text
    if len(text) > LONGEST_KEY or text in unwanted or f"{text}:{entry.lemma}" in unwanted:
        return False
    if not all(letter.isalnum() or letter in "々・%" for letter in text) or max(text) > "\uffff":
        return False
    if entry.source not in ("Auto", "Wikipedia"):
        return not text.isascii() or not text.isdigit()
    # These were gathered by a program. The short ones cut good words in two, and the long ones are never typed.
    if len(text) < (4 if is_kana(text) else 2) and not (entry.paradigm and len(text) > 1):
        return False
    return len(text) <= 7 or sense_of(entry) != ("", "")


def usual_spelling(entry: Entry, usual: dict[str, str]) -> str:
    """JUMAN gives kanji to every word that has them, even where nobody writes them."""
    lemma, _, reading = note(entry.notes, "代表表記").partition("/")
    if chosen := usual.get(f"{entry.lemma}/{reading}") or usual.get(entry.lemma):
        return chosen
    if entry.source != "ContentW":
        return entry.lemma
    if lemma.startswith("御") and len(lemma) > 1 and reading[0] in "おご":
        return reading[0] + entry.lemma[1:]
    # The second level of JIS X 0208, which begins there, holds the rare kanji.
    if entry.paradigm and any(letter.encode("euc_jp", "ignore")[:1] >= b"\xd0" for letter in lemma):
        return reading.removesuffix("だ")
    return entry.lemma


def chat_cost(entry: Entry, preferred: bool) -> int:
    """Newspapers write in kanji what people type in kana."""
    length = len(entry.text) + bool(entry.paradigm)
    if preferred:
        return min(entry.cost - 400, {1: 13000, 2: 9600}.get(length, 8100))
    return min(entry.cost, {1: 30000, 2: 30000, 3: 11000}.get(length, 9800)) if is_kana(entry.text) else entry.cost


def gather(juman: Juman) -> tuple[list[Entry], Additions]:
    entries = list(juman.entries())
    additions = read_additions(sorted(HERE.glob("*.txt")), juman, entries)
    unwanted, usual = set(additions.lists["unwanted"]), additions.pairs("usual")
    preferred, rare = set(additions.lists["preferred"]), set(additions.lists["rare"])
    entries = [entry for entry in entries if is_wanted(entry, unwanted)]
    for entry in entries:
        entry.lemma = usual_spelling(entry, usual)
        plain = note(entry.notes, "可能動詞").partition("/")[0]
        entry.alias = usual.get(plain, plain) or narrow(note(entry.notes, "Wikipediaリダイレクト"))
        if entry.source == "ContentW":
            entry.cost = chat_cost(entry, entry.lemma in preferred) + (3000 if entry.lemma in rare else 0)
    # A noun that JUMAN has keeps its class there, and takes our cost and our genre.
    nouns = {(entry.text, entry.lemma): entry for entry in entries
             if entry.source == "ContentW" and juman.classes[entry.connection] in NOUNS and "漢字読み:音" not in entry.notes}
    for entry in additions.entries:
        twin = nouns.get((entry.text, entry.lemma))
        if twin and juman.classes[entry.connection] == "noun":
            twin.cost = min(twin.cost, entry.cost)
        else:
            entries.append(entry)
    return entries, additions


def chat_matrix(juman: Juman) -> "array[int]":
    """JUMAN's costs were learnt from newspapers, where no particle is dropped and every sentence has a full stop."""
    rows = juman.matrix()
    stop, comma, start = (juman.connection(feature) for feature in ("特殊,句点", "特殊,読点", "BOS/EOS"))

    def having(classes: str, forms: str = "") -> list[int]:
        return [each for each in juman.kept
                if juman.classes[each] in classes.split() and (not forms or juman.forms[each] in forms.split())]

    def cap(lefts: list[int], rights: list[int], cost: int) -> None:
        for left in lefts:
            for right in rights:
                rows[left][right] = min(rows[left][right], cost)

    def treat_like(left: int, model: int, rights: list[int], extra: int) -> None:
        for right in rights:
            rows[left][right] = min(rows[left][right], rows[model][right] + extra)

    treat_like(stop, start, juman.kept, 0)
    treat_like(comma, stop, juman.kept, 500)
    for noun in having("noun verbal_noun pronoun"):
        treat_like(noun, juman.connection("助詞,格助詞,*,*,が"), having("verb adjective na_adjective"), 1500)
    finals = having("final_particle")
    sentence_ends = having("verb adjective na_adjective copula auxiliary", "plain past presumptive volitional te")
    cap(sentence_ends + finals + having("interjection"), finals, -2500)
    cap(finals + having("interjection"), [stop], -3500)
    cap(sentence_ends + having("joining_particle"), [stop], -1000)
    cap(having("adjective na_adjective", "stem") + having("noun verbal_noun adverb"), [stop], 0)
    cap(having("auxiliary", "stem cha conditional"), [stop], 500)
    cap([stop, comma], having("interjection"), -1500)
    cap(having("interjection"), having("copula interjection"), 0)
    for row in rows.values():
        row[comma] = min(row[comma], row[stop] + 500)
    return array("h", (rows[left][right] for left in juman.kept for right in juman.kept))


class Writer:
    def __init__(self, juman: Juman, entries: list[Entry], additions: Additions) -> None:
        self.juman = juman
        self.additions = additions
        self.numbers = {connection: number for number, connection in enumerate(juman.kept)}
        self.models = models_in(entries)
        self.paradigms: dict[Paradigm, int] = {}
        self.senses: dict[Sense, int] = {("", ""): 0}
        self.not_for_games = additions.lists["not_for_games"]
        self.core_senses = {entry.lemma: sense_of(entry) for entry in entries if entry.source == "ContentW"}
        self.core_senses.update(additions.senses)

    def sense(self, entry: Entry) -> Sense:
        if self.juman.classes[entry.connection] not in NOUNS:
            return "", ""
        ours = self.additions.senses.get(entry.lemma or entry.text)
        sense = ours or sense_of(entry)
        return sense if any(sense) else self.core_senses.get(entry.alias, sense)

    def flags(self, entry: Entry, sense: Sense) -> int:
        flags = EITHER_SCRIPT if entry.source in ("ContentW", "ours") else 0
        at_home = sense[0] in ("道具", "自然") and "家庭・暮らし" in entry.notes
        if (flags and entry.text == entry.lemma and len(entry.reading) > 1 and (sense[0] in GAME_GENRES or at_home)
                and not any(part in entry.lemma for part in self.not_for_games) and "漢字読み:音" not in entry.notes):
            flags |= GAME_NOUN
        return flags | (POTENTIAL if "可能動詞" in entry.notes else 0)

    def sections(self, entries: list[Entry]) -> list[bytes]:
        best: dict[tuple[bytes, int, int, str], Entry] = {}
        for entry in entries:
            link = self.numbers[entry.connection]
            if entry.paradigm:
                link = INFLECTS | self.paradigms.setdefault(entry.paradigm, len(self.paradigms))
            katakana = sum(1 << index for index, letter in enumerate(entry.text[:8]) if "ァ" <= letter <= "ヶ")
            identity = (fold(entry.text).encode("utf-16-be"), katakana, link, entry.lemma)
            if identity not in best or entry.cost < best[identity].cost:
                best[identity] = entry
        keys, lemmas, records = bytearray(), bytearray(), bytearray()
        places: dict[str, int] = {"\t\t": 0}
        last_key, key_place = b"", 0
        for (key, katakana, link, _), entry in sorted(best.items(), key=lambda item: (item[0][0], item[1].cost)):
            if key != last_key:
                last_key, key_place = key, len(keys) // 2 << 8 | len(key) // 2
                keys += key.decode("utf-16-be").encode("utf-16-le")
            alias = entry.alias if entry.alias in self.core_senses else ""
            about = f"{entry.lemma}\t{entry.reading}\t{alias}"
            if about not in places:
                places[about] = len(lemmas) << 8 | len(about.encode())
                lemmas += about.encode()
            sense = self.sense(entry)
            records += struct.pack("<IIHhHBB", key_place, places[about], link, entry.cost,
                                   self.senses.setdefault(sense, len(self.senses)), katakana, self.flags(entry, sense))
        matrix = chat_matrix(self.juman)
        return [self.grammar().encode(), struct.pack(f"<{len(matrix)}h", *matrix), bytes(keys), bytes(lemmas),
                bytes(records)]

    def grammar(self) -> str:
        juman = self.juman
        lines = [f"connection\t{juman.classes[each]}\t{juman.forms[each]}" for each in juman.kept]
        lines += [f"named\t{name}\t{self.numbers[juman.connection(feature)]}" for name, feature in NAMED.items()]
        for number, paradigm in enumerate(self.paradigms):
            lines += [f"ending\t{number}\t{self.numbers[connection]}\t{ending}" for ending, connection in paradigm]
        lines += [f"model\t{self.paradigms[paradigm]}" for _, paradigm in self.models.values()]
        lines += [f"sense\t{genre}\t{title}" for genre, title in self.senses]
        return "\n".join(lines)


def stamp_of(folder: Path) -> bytes:
    """Tells whether the output is up to date. Dates would not, after a checkout."""
    digest = hashlib.sha256()
    for path in sorted([*HERE.glob("*.py"), *HERE.glob("*.txt")]):
        digest.update(path.read_bytes())
    for name in CLOSED_FILES + OPEN_FILES:
        digest.update(b"%d," % (folder / f"{name}.csv").stat().st_size)
    return digest.digest()[:8]


def checksum(data: bytes) -> int:
    """Fletcher's sums over 32-bit words."""
    words = struct.unpack(f"<{len(data) // 4}I", data)
    return (sum(accumulate(words)) * 0x9E3779B1 + sum(words)) % 2**64


def main() -> None:
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    folder, output = Path(sys.argv[1]), Path(sys.argv[2])
    if not (folder / "matrix.def").exists():
        raise SystemExit(f"{folder} does not hold the JUMAN dictionary. Install Debian's mecab-jumandic-utf8.")
    stamp = stamp_of(folder)
    if output.exists() and output.read_bytes()[16:24] == stamp:
        return
    gc.disable()  # A million small lists, none of them garbage.
    juman = Juman(folder)
    entries, additions = gather(juman)
    sections = Writer(juman, entries, additions).sections(entries)
    body = stamp + struct.pack("<5I", *map(len, sections)) + b"".join(sections)
    body += bytes(-len(body) % 4)
    # Two builds may share this file.
    partial = output.with_name(f".{output.name}.{os.getpid()}")
    partial.write_bytes(MAGIC + struct.pack("<Q", checksum(body)) + body)
    partial.replace(output)


if __name__ == "__main__":
    main()
