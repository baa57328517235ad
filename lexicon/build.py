#!/usr/bin/env python3
"""Compiles the JUMAN dictionary and our additions into the file that src/hearing/japanese/lexicon.cpp reads.

usage: build.py JUMAN_FOLDER OUTPUT
"""

import gc
import hashlib
import os
import struct
import sys
from itertools import accumulate
from pathlib import Path

from additions import Additions, models_in
from adapt import NOUNS, TABLES, chat_matrix, gather
from juman import CLOSED_FILES, OPEN_FILES, Entry, Juman, Paradigm, fold
from senses import Sense, sense_of

HERE = Path(__file__).resolve().parent
MAGIC = b"KibunLx1"
EITHER_SCRIPT, GAME_NOUN, POTENTIAL = 1, 2, 4
INFLECTS = 0x8000
GAME_GENRES = ("動物", "鳥", "魚", "虫", "植物", "花", "食べ物", "飲み物", "お菓子", "果物", "野菜", "服", "乗り物", "楽器", "家電", "色")
NAMED = {"stop": "特殊,句点", "comma": "特殊,読点", "opening": "特殊,括弧始", "closing": "特殊,括弧終",
         "noun": "名詞,普通名詞", "verbal_noun": "名詞,サ変名詞", "name": "名詞,固有名詞", "number": "名詞,数詞",
         "adverb": "副詞", "interjection": "感動詞"}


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
    for path in sorted([*HERE.glob("*.py"), *HERE.glob("*.txt"), *TABLES]):
        digest.update(path.read_bytes())
    for name in CLOSED_FILES + OPEN_FILES:
        digest.update(b"%d," % (folder / f"{name}.csv").stat().st_size)
    return digest.digest()[:8]


def checksum(data: bytes) -> int:
    """Fletcher's sums over 32-bit words."""
    words: tuple[int, ...] = struct.unpack(f"<{len(data) // 4}I", data)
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
