"""Generated ghosts, the requests to send them, and a check for every reply."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass, field

GENRES = 20
SAMPLES = 5000
KATAKANA = "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン"
KANJI = bytes(byte for row in range(0xB0, 0xC6) for cell in range(0xA1, 0xFF) for byte in (row, cell)).decode("euc_jp")
LINE_LENGTH = 27

Check = Callable[[str], bool]


@dataclass
class Step:
    """One request. Its time counts toward `metric`, unless that is empty."""

    metric: str
    request: str
    check: Check


@dataclass
class Workload:
    files: dict[str, str]
    steps: list[Step] = field(default_factory=list)
    charset: str = "UTF-8"

    def add(self, metric: str, event: str, references: list[str], check: Check) -> None:
        lines = ["GET SHIORI/3.0", f"Charset: {self.charset}", "Sender: SSP", "SecurityLevel: local", f"ID: {event}"]
        lines += [f"Reference{number}: {text}" for number, text in enumerate(references)]
        self.steps.append(Step(metric, "\r\n".join(lines) + "\r\n\r\n", check))

    def tick(self, metric: str) -> None:
        self.add(metric, "OnSecondChange", ["86", "0", "0", "1", "1"], is_silent)

    def hear(self, metric: str, line: str, expected: str) -> None:
        self.add(metric, "OnCommunicate", ["user", line], lambda response: expected in spoken(response))


def is_silent(response: str) -> bool:
    return response.startswith("SHIORI/3.0 204")


def spoken(response: str) -> str:
    """The Value without its tags."""
    value = re.search(r"\r\nValue: ([^\r]*)", response)
    return re.sub(r"\\(w\d|(_w|[ns])\[\w+\]|[01ne])", "", value.group(1)) if value else ""


def names(dice: random.Random, count: int, make: Callable[[random.Random], str]) -> list[str]:
    made: dict[str, None] = {}
    while len(made) < count:
        made[make(dice)] = None
    return list(made)


def noun(dice: random.Random) -> str:
    if dice.random() < 0.5:
        return "".join(dice.choices(KATAKANA, k=dice.randint(4, 6)))
    return "".join(dice.choices(KANJI, k=dice.randint(2, 3)))


def keyword(dice: random.Random) -> str:
    """All of one length, so that none contains another."""
    return "".join(dice.choices(KANJI, k=2)) + "".join(dice.choices(KATAKANA, k=3))


def line_with(key: str) -> str:
    return f"ねえ、きのう話していた{key}のこと、もっとおしえてほしいな"[:LINE_LENGTH]


class Content:
    """What both engines say. `scale` 1 is workload L."""

    def __init__(self, scale: float) -> None:
        self.dice = random.Random(1)
        self.words = names(self.dice, round(50_000 * scale), noun)
        self.genre_of = {word: index % GENRES for index, word in enumerate(self.words)}
        self.talks = [[self.dice.randrange(GENRES) for _ in range(3)] for _ in range(round(10_000 * scale))]
        self.keys = names(self.dice, round(2_000 * scale), keyword)

    def talk_lines(self, number: int) -> tuple[str, str]:
        a, b, c = (f"${{g{genre}}}" for genre in self.talks[number])
        return f"その{number}、きょうは{a}と{b}をみかけたよ。", f"それよりも{c}のほうがいいな。"

    def add_steps(self, workload: Workload) -> None:
        said: set[int] = set()

        def check_talk(response: str) -> bool:
            pattern = r"その(\d+)、きょうは(\w+)と(\w+)をみかけたよ。それよりも(\w+)のほうがいいな。"
            match = re.fullmatch(pattern, spoken(response))
            if len(said) == len(self.talks):
                said.clear()
            if not match or int(match.group(1)) in said:
                return False
            said.add(int(match.group(1)))
            return [self.genre_of.get(word) for word in match.groups()[1:]] == self.talks[int(match.group(1))]

        dice = random.Random(2)
        for _ in range(SAMPLES):
            workload.tick("idle tick")
        for _ in range(SAMPLES):
            workload.add("talk", "OnAITalk", [], check_talk)
        for _ in range(SAMPLES // 10):
            number = dice.randrange(len(self.keys))
            workload.hear("keyword reply", line_with(self.keys[number]), f"こたえは{number}だよ。")

    def table(self) -> str:
        dice = random.Random(3)
        rows = (f"{w},名詞,g{self.genre_of[w]},t{dice.randrange(100)},{dice.randint(-2, 2)}\n" for w in self.words)
        return "word,pos,genre,title,value\n" + "".join(rows)


KIBUN_INI = "SEED=1\nTALK_INTERVAL=100000\n"


def kibun_common(content: Content) -> Workload:
    talks = ("# talk\nsakura: {}\nkero: {}\n\n".format(*content.talk_lines(n)) for n in range(len(content.talks)))
    replies = (f"# reply\n@keys {key}\nこたえは{number}だよ。\n\n" for number, key in enumerate(content.keys))
    files = {"dict/talk.txt": "".join(talks), "dict/reply.txt": "".join(replies), "dict/words.csv": content.table()}
    workload = Workload({"kibun.ini": KIBUN_INI, **files})
    content.add_steps(workload)
    return workload


KAWARI_EVENTS = """System.Callback.OnGET : ${event.${System.Request.ID}}
ticks : 0
event.OnSecondChange : $(inc ticks; if $[ ${ticks} >= 6000000 && ${System.Request.Reference3} == 1 ] ${event.OnAITalk})
event.OnAITalk : $(if $[ $(size bag) == 0 ] $(copy talk bag); setstr @i $(rand $(size bag)); get bag[${@i}]; clear bag[${@i}])
event.OnCommunicate : $(communicate rules)
"""


def kawari_common(content: Content) -> Workload:
    lines = [KAWARI_EVENTS]
    for genre in range(GENRES):
        words = content.words[genre::GENRES]
        lines += [f"g{genre} : {', '.join(words[start:start + 50])}\n" for start in range(0, len(words), 50)]
    lines += ["talk : \\0{}\\1{}\\e\n".format(*content.talk_lines(n)) for n in range(len(content.talks))]
    for number, key in enumerate(content.keys):
        lines.append(f"rules : $(if $(matchall ${{System.Request.Reference1}} {key}) answer{number})\n")
        lines.append(f"answer{number} : \\0こたえは{number}だよ。\\e\n")
    # Kawari reads only Shift_JIS.
    workload = Workload({"kawarirc.kis": "=kis\nload dict.txt;\n=end\n", "dict.txt": "".join(lines)}, charset="Shift_JIS")
    content.add_steps(workload)
    return workload


def satori_common(content: Content) -> Workload:
    lines = ["＊OnAITalk\n＞talk\n"]
    for genre in range(GENRES):
        lines.append(f"＠g{genre}\n" + "".join(word + "\n" for word in content.words[genre::GENRES]))
    for number in range(len(content.talks)):
        first, second = (re.sub(r"\$\{(\w+)\}", r"（\1）", line) for line in content.talk_lines(number))
        lines.append(f"＊talk\n：{first}\n：{second}\n")
    lines += [f"＊「　{key}\n：こたえは{number}だよ。\n" for number, key in enumerate(content.keys)]
    settings = "＊初期化\n＄喋り間隔\t0\n＄文「talk」の重複回避\t有効\n＄Log\t無効\n"
    # Satori takes only Shift_JIS requests.
    workload = Workload({"satori_conf.txt": settings, "dic01.txt": "\n".join(lines)}, charset="Shift_JIS")
    content.add_steps(workload)
    return workload


def add_topics(workload: Workload, dice: random.Random, count: int) -> None:
    """Each title has two nouns and no verb, so three verb slots take steps 3, 3 and 4 after steps 1 and 2 fail."""
    words = names(dice, count * 3, lambda each: keyword(each) + "ー")
    rows = [f"{word},物,k{index % GENRES},topic{index // 2}\n" for index, word in enumerate(words[: count * 2])]
    rows += [f"{word},動詞,動作,verb{index}\n" for index, word in enumerate(words[count * 2 :])]
    workload.files["dict/topics.csv"] = "word,pos,genre,title\n" + "".join(rows)
    workload.files["dict/topics.txt"] = "# OnTopic\n${動詞} ${動詞} ${動詞}\n"

    def checker(newest: int, older: int) -> Check:
        def check(response: str) -> bool:
            said = spoken(response).split()
            return set(said[:2]) == set(words[newest * 2 : newest * 2 + 2]) and said[2] in words[older * 2 : older * 2 + 2]

        return check

    for _ in range(SAMPLES // 5):
        titles = dice.sample(range(count), 20)
        for heard in (titles[:19], titles[19:]):
            workload.add("", "OnCommunicate", ["user", " ".join(words[title * 2] for title in heard)], is_silent)
        workload.add("titles, steps 3 and 4", "OnTopic", [], checker(titles[19], titles[18]))


def add_eliza(workload: Workload, dice: random.Random, keys: list[str]) -> None:
    rules = (
        f"key: {key} {number % 10}\n decomp: * {key} がすき *\n  reasmb: すきなんだ。\n"
        f" decomp: * {key} のこと *\n  reasmb: (1)、{number}ばんのことだね。\n  reasmb: また{number}ばんのことだね。\n"
        for number, key in enumerate(keys)
    )
    workload.files["dict/rules.eliza"] = "".join(rules)
    for number in dice.choices(range(len(keys)), k=SAMPLES // 5):
        workload.hear("ELIZA keys", line_with(keys[number]), f"{number}ばんのことだね。")


def add_conditions(workload: Workload, dice: random.Random, keys: list[str]) -> None:
    blocks = ["# variables\n@var stage = 0\n# OnSet\n@do stage = reference0\n"]
    for number, key in enumerate(keys):
        blocks.append(f"# reply\n@keys {key}\n@not-any いらない\n@if stage >= 0 and hour < 24\nじょうけん{number}。\n")
        blocks.append(f"# OnStage\n@if stage >= {number * 10} and stage < {number * 10 + 10}\nだんかい{number}。\n")
    workload.files["dict/entries.txt"] = "".join(blocks)

    def says(text: str) -> Check:
        return lambda response: spoken(response) == text

    for number in dice.choices(range(len(keys)), k=SAMPLES // 5):
        workload.hear("conditional entries with keys", line_with(keys[number]), f"じょうけん{number}。")
        workload.add("", "OnSet", [str(number * 10 + 5)], is_silent)
        workload.add("conditional entries, one holds", "OnStage", [], says(f"だんかい{number}。"))


def kibun_alone(content: Content) -> Workload:
    """The common ghost, with what the peers lack added to it."""
    workload = Workload(kibun_common(content).files)
    workload.files["kibun.ini"] += "HEARD_TOPICS=1\n"
    dice = random.Random(4)
    count = len(content.keys)
    keys = names(dice, count * 2, lambda each: keyword(each)[::-1])
    # A change is saved on the fourth tick after it.
    for _ in range(100):
        workload.add("", "OnAITalk", [], lambda response: "みかけたよ" in spoken(response))
        for metric in ("", "", "", "tick that saves"):
            workload.tick(metric)
    for index in range(SAMPLES):
        workload.add("mouse move", "OnMouseMove", [str(index % 200), "80", "0", "0", "Head", "0", "mouse"], is_silent)
    add_topics(workload, dice, count)
    add_eliza(workload, dice, keys[:count])
    add_conditions(workload, dice, keys[count:])
    return workload
