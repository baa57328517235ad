"""The ready Japanese styles, on every sentence of the standard conversation, and the way that rules are written."""

import re
import shutil
import unittest

from harness import PLATFORM, ROOT, Case, main

SLOT = "〇"
NAMES = {"普通": "plain", "丁寧": "polite", "お嬢様": "ojousama", "のじゃ": "noja", "乱暴": "rough", "関西弁": "kansai", "にゃ": "nya"}

# What needs no ending in any style: a slot, a noun, a question cut short after its topic, and a cry.
BARE = (
    r"[^ぁ-ゖ]$|^(.*、)?(へえ|わあ|えっ|あっ|おっ|おお|あれ|あら|まあ|うわ|うわあ|わっ|ああ|ふふっ?|えへへ|あはは|うーん|ふうん|"
    r"ううん|うん|うんうん|はい|いいえ|ええ|やあ|なるほど|もちろん|たしかに|ようこそ|.*どうぞ|ぽん|らららん|ただいま|こんにちは|こんばんは|"
    r"いってらっしゃい|どういたしまして|こちらこそ|ごゆっくり|めしあがれ|よしよし|よいお年を)$"
)
# How a sentence may end once it is restyled.
ENDINGS = {
    "丁寧": r"(です|ます|ません|でした|ました|ましょう|でしょう|ください|なさい)(か|ね|よ|よね|からね|がね)?$|^どうも$",
    "お嬢様": r"(です|ます|ません|でした|ました)(わ|わね|わよね|の|のね|もの)$|(ましょう|でしょう)(か|ね|よ)?$|"
    r"(かしら|まし|ませ|存じます|ございます|ごきげんよう|なさいね|けれどね|おほほ|うふふ)$",
    "のじゃ": r"(じゃ[なよ]?|じゃろう|のう|ぞ|かの|ぬ|おくれ|がよい|うむ|ほう|なんと|そうか|いや|かっかっか|(また.*|に|から)の)$",
    "乱暴": r"(?<![^れえなろ]よ)(?<!ね)(?<!かも)(?<!でしょ)(?<!ありがとう)$",
    "関西弁": r"(?<![^や]ね)(?<!よ)(?<!だ)(?<!だな)(?<!かも)(?<!でしょ)(?<![^ん]の)$|[一-鿿ずし]んだ$",
    "にゃ": r"にゃ(っ|あ|はは|へへ)?$",
}


def spellings(line):
    """Each option of each `${a|b}` comes up once. Any other slot stands for a word."""
    slot = re.search(r"\$\{((?:[^{}]|(?<!\$)\{[^{}]*\})*)\}", line)
    if not slot:
        return [line]
    options = slot[1].split("|") if "|" in slot[1] and '"' not in slot[1] else [SLOT]
    return [text for option in options for text in spellings(line[: slot.start()] + option + line[slot.end() :])]


def standard_sentences():
    found = set()
    for path in [*(ROOT / "dict/ja/conversation").iterdir(), *(ROOT / "dict/ja/routine").iterdir()]:
        for line in path.read_text(encoding="utf-8-sig").splitlines():
            if line.startswith(("//", "#")):
                continue
            texts = [text for text in re.findall(r'"([^"]*)"', line) if not text.startswith("/")]
            if not line.startswith(("@", ">")):
                texts.append(re.sub(r"^\s*\w+: ", "", line))
            for text in (cell for each in texts for spelling in spellings(each) for cell in spelling.split("|")):
                found.update(re.findall(r"[^。！？]*[ぁ-ゖ][^。！？]*[。！？]", re.sub("「[^」]*」|『[^』]*』|＃|{..?}", SLOT, text.strip())))
    return sorted(found)


def is_covered(style, sentence):
    return bool(re.search(BARE, sentence[:-1]) or sentence.endswith("は？") or re.search(ENDINGS[style], sentence[:-1]))


@unittest.skipUnless(PLATFORM == "linux", "once is enough")
class Styles(Case):
    def restyled(self, style, lines, own=""):
        pages = [lines[start : start + 100] for start in range(0, len(lines), 100)]
        blocks = "".join(f"# OnPage{number}\n" + "\n".join(page) + "\n\n" for number, page in enumerate(pages))
        ghost = self.folder({
            "descript.txt": "charset,UTF-8\nsakura.name,こより\n",
            "kibun.ini": f"STYLE={style}\n",
            "dict/standard/lines.txt": blocks,
            "dict/own.txt": own,
        })
        shutil.copytree(ROOT / "dict/ja/styles", ghost / "dict/standard/styles")
        host = self.host(ghost)
        said = []
        for number in range(len(pages)):
            reply = host.get(f"OnPage{number}")
            self.assertEqual(reply.error, "")
            said += re.sub(r"\\(w\d|_?[a-z]\[[^]]*\]|[0e])", "", reply.script).split("\\n")
        self.assertEqual(len(said), len(lines))
        return said

    def test_no_standard_sentence_is_left_uncovered(self):
        sentences = standard_sentences()
        self.assertGreater(len(sentences), 10)
        for style in ENDINGS:
            with self.subTest(style):
                self.assertEqual([each for each in self.restyled(style, sentences) if not is_covered(style, each)], [])

    def test_plain_speech_counts_as_uncovered(self):
        for style in ENDINGS:
            for sentence in ("そうなんだね。", "聞いてるよ。", "雨かも。"):
                self.assertFalse(is_covered(style, sentence), (style, sentence))

    def test_sentences_come_out_as_listed_under_either_name(self):
        rows = [line.split("\t") for line in (ROOT / "tests/fixtures/styles.tsv").read_text().splitlines()]
        columns = {column[0]: list(column[1:]) for column in zip(*rows)}
        for japanese, english in NAMES.items():
            for name in (japanese, english):
                with self.subTest(name):
                    self.assertEqual(self.restyled(name, columns["普通"]), columns[japanese])

    def test_an_own_style_starts_from_a_ready_one(self):
        own = "# 宵子\n@style\n@from のじゃ\nわたし -> わらわ\nきみ -> そなた\n"
        self.assertEqual(self.restyled("宵子", ["わたしはきみの味方だよ。"], own), ["わらわはそなたの味方じゃよ。"])

    def test_braces_pair_by_position_and_empty_ones_repeat(self):
        own = "# 試し\n@style\n{く|す}{よ|ね|？|}$ -> {き|し}ます{}\n"
        own += "｛犬｜猫｝さん|{馬|牛}くん -> {}\n{あ|い}{1|2} -> {ア|イ}\n"
        pairs = {
            "書くよ。話すね。": "書きますよ。話しますね。",
            "書く？話す。": "書きます？話します。",
            "書くよりも。": "書くよりも。",
            "猫さんと牛くん。": "猫と牛。",
            "あ2、い1。": "ア、イ。",
        }
        self.assertEqual(self.restyled("試し", list(pairs), own), list(pairs.values()))

    def test_braces_that_do_not_pair_are_an_error(self):
        too_many = "{0|1|2|3|4|5|6|7|8|9}" * 3 + "{a|b} -> c"
        for rule in ("{a|b} -> {c|d|e}", "a -> {}", "{a|b -> c", "a} -> c", "{a{b|c}} -> d", "a -> {b", too_many):
            with self.subTest(rule):
                ghost = self.folder({"kibun.ini": "", "dict/own.txt": f"# 試し\n@style\n{rule}\n"})
                self.assertIn("bad-style-choice", self.kibun("check", ghost, "--format", "json", code=1))
        ghost = self.folder({"kibun.ini": "", "dict/own.txt": "# 試し\n@style\n{a|} -> c\n"})
        self.assertIn("bad-style-rule", self.kibun("check", ghost, "--format", "json", code=1))


if __name__ == "__main__":
    main()
