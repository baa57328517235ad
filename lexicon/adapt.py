"""Adapts JUMAN, which was made for newspapers, to what people type in chat."""

import re
from array import array
from pathlib import Path

from additions import Additions, models_in, read_additions
from juman import Entry, Juman, narrow, note
from senses import sense_of

HERE = Path(__file__).resolve().parent
# The words of the standard tables are the ones that people use.
TABLES = sorted(HERE.parent.glob("dict/ja/*/*.csv"))
NOUNS = ("noun", "verbal_noun", "time_noun", "name")
LONGEST_KEY = 24
is_kana = re.compile("[ぁ-んー]+").fullmatch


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
    if lemma.endswith("無い"):
        return lemma.removesuffix("無い") + "ない"
    if lemma.startswith("御") and len(lemma) > 1 and reading[0] in "おご":
        return reading[0] + entry.lemma[1:]
    # The second level of JIS X 0208, which begins there, holds the rare kanji.
    if len(lemma) > 1 and any(letter.encode("euc_jp", "ignore")[:1] >= b"\xd0" for letter in lemma):
        return reading.removesuffix("だ") if lemma.endswith("だ") else reading
    return entry.lemma


def chat_cost(entry: Entry, preferred: bool, common: bool) -> int:
    """A common word is often typed in kana. A rare one in kana is mostly an accident, as 竹刀 in しない."""
    length = len(entry.text) + bool(entry.paradigm)
    if not is_kana(entry.text):
        # JUMAN has every mixture of kana and kanji, and so reads もう頭 as 毛頭.
        mixed = is_kana(entry.text[0]) and entry.text[0] not in "おご" and not is_kana(entry.lemma[0])
        return entry.cost + (5000 if mixed else -400 if preferred else 0)
    if preferred:
        return min(entry.cost - 400, {1: 14000, 2: 9600}.get(length, 8100))
    if common or is_kana(entry.lemma):
        return entry.cost + 3000 if length == 1 else min(entry.cost, {2: 12000, 3: 10300}.get(length, 9000))
    return entry.cost + {1: 6000, 2: 3000, 3: 2000}.get(length, 0)


def missing_potentials(entries: list[Entry], juman: Juman) -> list[Entry]:
    """なじめる for なじむ. JUMAN has such forms only for the commonest verbs."""
    connection, paradigm = models_in(entries)["ichidan", "る"]
    verbs = [entry for entry in entries if entry.paradigm and juman.classes[entry.connection] == "verb"]
    known = {entry.text for entry in verbs if entry.paradigm == paradigm}
    potentials = []
    for verb in verbs:
        vowel = dict(zip("うくぐすつぬぶむる", "えけげせてねべめれ")).get(verb.lemma[-1], "")
        is_godan = juman.features[verb.connection].startswith("動詞,*,子音動詞") and verb.source != "Auto"
        if is_godan and vowel and verb.text + vowel not in known and (len(verb.text) > 1 or not is_kana(verb.text)):
            potentials.append(Entry(verb.text + vowel, connection, verb.cost + 2000, verb.lemma[:-1] + vowel + "る",
                                    verb.reading and verb.reading + vowel, paradigm, "可能動詞", verb.source, verb.lemma))
    return potentials


def gather(juman: Juman) -> tuple[list[Entry], Additions]:
    entries = list(juman.entries())
    additions = read_additions(sorted(HERE.glob("*.txt")), juman, entries)
    unwanted, preferred, rare = (set(additions.lists[name]) for name in ("unwanted", "preferred", "rare"))
    usual = additions.pairs("usual")
    common = {word for path in TABLES for word in re.split("[,|\n]", path.read_text(encoding="utf-8"))}
    entries = [entry for entry in entries if is_wanted(entry, unwanted)]
    for entry in entries:
        entry.lemma = usual_spelling(entry, usual)
        plain = note(entry.notes, "可能動詞").partition("/")[0]
        entry.alias = usual.get(plain, plain) or narrow(note(entry.notes, "Wikipediaリダイレクト"))
        if entry.source == "ContentW":
            is_common = entry.lemma not in rare and (entry.lemma in common or (bool(plain) and entry.alias in preferred))
            entry.cost = chat_cost(entry, entry.lemma in preferred, is_common) + (7000 if entry.lemma in rare else 0)
            if entry.paradigm and not is_common and is_kana(entry.text) and not plain and entry.lemma not in preferred:
                # Nobody who types こぼす means to be told of 零す.
                entry.lemma = entry.text + ("" if juman.classes[entry.connection] == "na_adjective" else entry.lemma[-1])
            if len(entry.text) == 1 and "漢字読み:音" in entry.notes and not is_common:
                entry.cost += 3000
        elif entry.source in ("Noun.koyuu", "Wikipedia") and len(entry.text) <= 2 and sense_of(entry) == ("", ""):
            entry.cost += 4000
    entries += missing_potentials(entries + additions.entries, juman)
    # A noun that JUMAN has keeps its class there unless we call it a time, and takes our cost and our genre.
    nouns = {(entry.text, entry.lemma): entry for entry in entries
             if entry.source == "ContentW" and juman.classes[entry.connection] in NOUNS and "漢字読み:音" not in entry.notes}
    for entry in additions.entries:
        twin = nouns.get((entry.text, entry.lemma))
        if twin and juman.classes[entry.connection] in ("noun", "time_noun"):
            twin.cost = twin.cost if twin.lemma in rare else min(twin.cost, entry.cost)
            if juman.classes[entry.connection] == "time_noun":
                twin.connection = entry.connection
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
    for noun in having("noun verbal_noun pronoun") + having("na_adjective", "stem"):
        treat_like(noun, juman.connection("助詞,格助詞,*,*,が"), having("verb adjective na_adjective"),
                   4500 if juman.forms[noun] == "stem" else 1500)
    for stem in having("na_adjective", "stem"):
        treat_like(stem, juman.connection("名詞,普通名詞"), having("topic_particle"), 0)
    finals = having("final_particle")
    sentence_ends = having("verb adjective na_adjective copula auxiliary", "plain past presumptive volitional te")
    cap(sentence_ends + finals + having("interjection"), finals, -2500)
    cap(finals + having("interjection"), [stop], -3500)
    cap(sentence_ends + having("joining_particle"), [stop], -1000)
    cap(having("adjective na_adjective", "stem") + having("noun verbal_noun adverb"), [stop], 0)
    cap(having("auxiliary", "stem cha conditional"), [stop], 500)
    cap([stop, comma], having("interjection"), -1500)
    cap(having("interjection"), having("copula") + [juman.connection("感動詞")], 0)
    polite = [each for each in having("copula") if each < len(juman.features) and "デス列" in juman.features[each]]
    cap(having("adjective auxiliary", "plain past"), polite, -4000)
    for opener in (stop, comma):
        for right in having("case_particle topic_particle joining_particle final_particle suffix counter"):
            rows[opener][right] += 3000
    for order in having("verb auxiliary", "imperative"):
        for right in having("auxiliary adjective"):
            rows[order][right] += 6000
    for row in rows.values():
        row[comma] = min(row[comma], row[stop] + 500)
    return array("h", (rows[left][right] for right in juman.kept for left in juman.kept))
