"""Reads our own word lists, lexicon/*.txt. Their form is described in lexicon/README.md."""

from dataclasses import dataclass, field
from pathlib import Path

from juman import Entry, Juman, Paradigm, fold
from senses import Sense

CONNECTIONS = {
    "noun": "名詞,普通名詞", "suru": "名詞,サ変名詞", "time": "名詞,時相名詞", "name": "名詞,固有名詞", "adverb": "副詞",
    "interjection": "感動詞", "conjunction": "接続詞,*,*,*,*", "determiner": "連体詞", "pronoun": "指示詞,名詞形態指示詞",
    "suffix": "接尾辞,名詞性名詞接尾辞", "counter": "接尾辞,名詞性名詞助数辞",
}
# Words that show how the others of their class and ending inflect.
MODELS = {"godan": ("走る", "書く", "泳ぐ", "話す", "待つ", "遊ぶ", "読む", "買う", "死ぬ"), "ichidan": ("食べる",),
          "adjective": ("高い",), "na": ("静か",)}
COST = 2800
KANA_COSTS = (13000, 9500, 8000, 6500)  # By length: a short run of kana turns up by accident.


@dataclass
class Additions:
    entries: list[Entry] = field(default_factory=list)
    senses: dict[str, Sense] = field(default_factory=dict)
    lists: dict[str, list[str]] = field(default_factory=dict)

    def pairs(self, name: str) -> dict[str, str]:
        return {left: right for left, _, right in (item.partition("=") for item in self.lists[name])}


def models_in(entries: list[Entry]) -> dict[tuple[str, str], tuple[int, Paradigm]]:
    """By class and dictionary ending."""
    wanted = {word: kind for kind, words in MODELS.items() for word in words}
    return {(wanted[entry.lemma], entry.lemma[len(entry.text):]): (entry.connection, entry.paradigm)
            for entry in entries if entry.paradigm and entry.lemma in wanted and entry.lemma.startswith(entry.text)}


def cost_of(spelling: str) -> int:
    if all("ぁ" <= letter <= "ん" or letter == "ー" for letter in spelling):
        return KANA_COSTS[min(len(spelling), len(KANA_COSTS)) - 1]
    return COST if len(spelling) > 1 else COST + 2700


def read_additions(paths: list[Path], juman: Juman, known: list[Entry]) -> Additions:
    additions = Additions()
    models = models_in(known)
    connections = {kind: juman.connection(feature) for kind, feature in CONNECTIONS.items()}

    def add_word(kind: str, item: str) -> str:
        first, *others = item.split("=")
        lemma, _, reading = first.partition("/")
        spellings = [lemma, *others, *([reading] if reading else [])]
        if not reading and all("ぁ" <= letter <= "ー" for letter in lemma):
            reading = fold(lemma)
        for spelling in spellings:
            ending = "" if kind == "na" or kind in connections else spelling[-1]
            connection, paradigm = (connections[kind], ()) if kind in connections else models[kind, ending]
            additions.entries.append(Entry(spelling.removesuffix(ending), connection, cost_of(spelling), lemma,
                                           reading.removesuffix(ending), paradigm, source="ours"))
        return lemma

    for path in paths:
        heading = [""]
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            try:
                if line.startswith("["):
                    heading = line.strip("[]").split()
                elif line.startswith("#") or not line:
                    continue
                elif heading[0] == "list":
                    additions.lists.setdefault(heading[1], []).extend(line.split())
                elif heading[0] == "forms":
                    feature, cost, lemma, *spellings = line.split()
                    connection = juman.connection(feature)
                    if len(heading) > 1:
                        connection = juman.restricted(connection, heading[1])
                    additions.entries += [Entry(spelling, connection, int(cost), lemma, fold(spelling), source="ours")
                                          for spelling in spellings]
                else:
                    for lemma in [add_word(heading[0], item) for item in line.split()]:
                        if len(heading) > 1:
                            additions.senses[lemma] = (heading[1].strip("-"), "".join(heading[2:]))
            except (KeyError, ValueError, StopIteration) as error:
                raise SystemExit(f"{path}:{number}: cannot read this line ({error!r})") from error
    return additions
