"""Reads the JUMAN dictionary, in the source form that MeCab compiles, as stems with their paradigms."""

import unicodedata
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# Grammar is kept form by form, because each form has a cost of its own.
CLOSED_FILES = ("Assert", "AuxV", "Demonstrative", "Noun.hukusi", "Noun.keishiki", "Noun.suusi", "Postp", "Prefix",
                "Rengo", "Suffix")
OPEN_FILES = ("ContentW", "Noun.koyuu", "Auto", "Wikipedia")

# The names are those of src/hearing/japanese/morpheme.h.
CLASSES = {
    "名詞,普通名詞": "noun", "名詞,サ変名詞": "verbal_noun", "名詞,時相名詞": "time_noun", "名詞,形式名詞": "formal_noun",
    "名詞,副詞的名詞": "adverbial_noun", "名詞,人名": "name", "名詞,地名": "name", "名詞,組織名": "name",
    "名詞,固有名詞": "name", "名詞,数詞": "number", "動詞": "verb", "形容詞": "adjective", "副詞": "adverb",
    "連体詞": "determiner", "指示詞,連体詞形態指示詞": "determiner", "指示詞,名詞形態指示詞": "pronoun",
    "指示詞,副詞形態指示詞": "adverb", "助詞,格助詞": "case_particle", "助詞,副助詞": "topic_particle",
    "助詞,接続助詞": "joining_particle", "助詞,終助詞": "final_particle", "判定詞": "copula", "助動詞": "auxiliary",
    "接尾辞,動詞性接尾辞": "auxiliary", "接尾辞,形容詞性述語接尾辞": "auxiliary", "接尾辞,形容詞性名詞接尾辞": "auxiliary",
    "接尾辞,名詞性名詞助数辞": "counter", "接尾辞": "suffix", "接頭辞": "prefix", "接続詞": "conjunction",
    "感動詞": "interjection", "特殊,読点": "comma", "特殊,括弧始": "opening", "特殊,括弧終": "closing", "特殊": "stop",
    "BOS/EOS": "stop",
}
# By the first of these that the form's name holds.
FORMS = (
    ("推量", "presumptive"), ("条件", "conditional"), ("タリ形", "listing"), ("チャ形", "cha"), ("ジャ形", "cha"),
    ("テ形", "te"), ("タ形", "past"), ("連用", "continuative"), ("連体", "attributive"), ("未然", "irrealis"),
    ("意志", "volitional"), ("命令", "imperative"), ("語幹", "stem"), ("基本形", "plain"), ("*", "none"),
)

Paradigm = tuple[tuple[str, int], ...]


@dataclass(slots=True)
class Entry:
    """A spelling. With a paradigm it is a stem, and `connection` is that of its dictionary form."""

    text: str
    connection: int
    cost: int
    lemma: str = ""
    reading: str = ""
    paradigm: Paradigm = ()
    notes: str = ""
    source: str = ""
    alias: str = ""


KANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def fold(text: str) -> str:
    return narrow(text).lower().translate(KANA)


def note(notes: str, name: str) -> str:
    """The value of `name:value` among an entry's notes."""
    return notes.partition(name + ":")[2].partition(" ")[0]


class Juman:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.features = [line.partition(" ")[2] for line in self.lines("left-id.def")]
        self.kept = [number for number, feature in enumerate(self.features) if is_spoken(feature.split(","))]
        self.classes = [class_of(feature.split(",")) for feature in self.features]
        self.forms = [form_of(feature.split(",")) for feature in self.features]
        self.restrictions: dict[tuple[int, str], int] = {}

    def lines(self, name: str) -> list[str]:
        # A few rows were cut in the middle of a character.
        text = (self.folder / name).read_text(encoding="utf-8", errors="replace")
        return [line for line in text.split("\n") if line and (name.endswith(".def") or "\ufffd" not in line)]

    def connection(self, feature: str) -> int:
        """The first whose description begins so."""
        return next(number for number in self.kept if self.features[number].startswith(feature))

    def restricted(self, connection: int, form: str) -> int:
        """A new connection like that one, which follows only words of that form or class."""
        if (connection, form) not in self.restrictions:
            self.restrictions[connection, form] = len(self.classes)
            self.kept.append(len(self.classes))
            self.classes.append(self.classes[connection])
            self.forms.append(self.forms[connection])
        return self.restrictions[connection, form]

    def matrix(self) -> dict[int, "array[int]"]:
        """For each kept connection, the cost of each that may follow it."""
        rows = {}
        kept = set(self.kept)
        data = (self.folder / "matrix.def").read_bytes()
        start = data.index(b"\n")
        for left in range(len(self.features)):
            end = data.find(b"\n%d 0 " % (left + 1), start)
            if left in kept:
                rows[left] = array("h", map(int, data[start:end if end > 0 else None].split()[2::3]))
            start = end
        for (model, form), number in self.restrictions.items():
            rows[number] = rows[model][:]
            for left, row in rows.items():
                row.append(row[model] if form in (self.forms[left], self.classes[left].replace("comma", "stop")) else 20000)
        return rows

    def entries(self) -> Iterator[Entry]:
        kept = {str(number) for number in self.kept}
        for source in CLOSED_FILES + OPEN_FILES:
            words: dict[tuple[str, str, str, str], list[list[str]]] = {}
            for line in self.lines(source + ".csv"):
                row = line.split(",", 10)
                if row[6] != "*" and source in OPEN_FILES:
                    if row[1] in kept or row[7] == "語幹":
                        words.setdefault((row[8], row[6], row[3], row[10]), []).append(row)
                elif row[1] in kept:
                    yield whole_entry(row, source)
            for rows in words.values():
                yield from inflected_entries(rows, kept, source)


def is_spoken(feature: list[str]) -> bool:
    """Literary forms and a verb's bare stem would only be found by accident in chat."""
    form = feature[3]
    if form.startswith("デアル列"):
        return form in ("デアル列基本形", "デアル列タ形", "デアル列基本連用形", "デアル列タ系連用テ形")
    is_verb = feature[0] == "動詞" or feature[1] == "動詞性接尾辞"
    return "文語" not in form and not (is_verb and form == "語幹") and feature[2] != "助動詞く型"


def class_of(feature: list[str]) -> str:
    if feature[0] == "形容詞" and not feature[2].startswith("イ"):
        return "na_adjective"
    return CLASSES.get(feature[0] + "," + feature[1]) or CLASSES[feature[0]]


def form_of(feature: list[str]) -> str:
    return next(name for part, name in FORMS if part in feature[3])


def lemma_of(row: list[str], source: str) -> str:
    if source == "Wikipedia":
        return ""
    usual = note(row[10], "代表表記").partition("/")[0]
    grammar = source in CLOSED_FILES and not row[4].startswith(("名詞", "接頭辞")) and not row[5].startswith("名詞性")
    lemma = narrow(row[8] if grammar or not usual else usual)
    return lemma.removesuffix("だ") if row[4] == "形容詞" else lemma


def whole_entry(row: list[str], source: str) -> Entry:
    reading = fold(row[9]) if source != "Wikipedia" else ""
    return Entry(narrow(row[0]), int(row[1]), int(row[3]), lemma_of(row, source), reading, (), row[10], source)


def inflected_entries(rows: list[list[str]], kept: set[str], source: str) -> Iterator[Entry]:
    stem = next((row for row in rows if row[7] == "語幹"), None)
    plain = next((row for row in rows if row[7] == "基本形"), None)
    rows = [row for row in rows if row[1] in kept]
    if not stem or not plain or plain[6].startswith("カ変") or not all(row[0].startswith(stem[0]) for row in rows):
        yield from (whole_entry(row, source) for row in rows)
        return
    entry = whole_entry(stem, source)
    entry.connection = int(plain[1])
    entry.paradigm = tuple(sorted({(row[0][len(stem[0]):], int(row[1])) for row in rows}))
    yield entry
