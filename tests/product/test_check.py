"""`kibun check`: each slip is found at its place with a way to mend it, and sound ghosts raise no alarm."""

import json
import shutil

from harness import ROOT, SAMPLE, SAMPLE_EN, Case, main

STAGES = "# variables\n@var love = 0 in 0..100\n# OnBoot\n@do love += 1\nhi\n"

# The file's text, the code, the line, and what the hint or the message must say.
SLIPS = [
    ("# OnBot\nhi", "misspelt-event", 1, "OnBoot"),
    ("# tlak\nhi", "unreachable-block", 1, "talk"),
    ("# OnStroke.Haed\nhi", "unknown-detail", 1, "Head"),
    ("# OnSurprise.erly\nhi", "unknown-detail", 1, "early"),
    ("# variables\n@var visits = 0\n# talk\n${vists}", "unknown-name", 4, "visits"),
    ("# talk\n${食べもの}", "unknown-name", 2, "食べ物"),
    ("# meal\n@genres 食べ物, 飲物", "unknown-genre", 2, "飲み物"),
    ("# talk\n> go -> erand\n# errand\nok", "unknown-block", 2, "errand"),
    ("# talk\n\\q[go,erand]\n# errand\nok", "tag-without-block", 2, "errand"),
    ("# talk\nこよい: hi", "unknown-speaker", 2, "こより"),
    ("# talk\nこより(笑がお): hi", "unknown-face", 2, "FACE"),
    ("# talk\nこより(99): hi", "missing-surface", 2, "surface99.png"),
    ('# talk\n@id secret\n@do disable("secert")\nhi', "unknown-id", 3, "secret"),
    ("# talk\n@prority 1\nhi", "unknown-attribute", 2, "priority"),
    ("# reply\n@keys /(a/\nhi", "bad-regex", 2, "("),
    ("# talk\n${a}\n# a\n${b}\n# b\n${a}", "endless-block", 3, "a -> b -> a"),
    ("# talk\n\\s[0hi", "unclosed-tag", 2, "]"),
    ("# talk\n> %username -> talk", "tag-in-label", 2, "${username}"),
    ("# talk\n\\![${input}]hi", "slot-as-command", 2, "@if"),
    ("# reply\n@keys ${食べ物}が嫌い\nhi", "bad-attribute", 2, "${genre}"),
    ("# talk\n${username", "unclosed-slot", 2, "}"),
    ("# talk\n{username}", "slot-without-dollar", 2, "$"),
    ("＊OnBoot\n：hi", "satori-block", 1, "#"),
    ("# talk\n（ユーザー名）さん", "foreign-slot", 2, "${ユーザー名}"),
    ("# talk\nこより(0): %(username)さん", "foreign-slot", 2, "${username}"),
    ("# talk\n$食べ物が好き", "foreign-slot", 2, "${食べ物}"),
    ("# talk\n：どうも", "satori-speaker", 2, "sakura:"),
    ("# talk\n＄回数＝１", "satori-assignment", 2, "@do"),
    ("# talk\n＿はい\tさそい", "satori-choice", 2, "->"),
    ('# talk\n"\\0やあ\\e"', "quoted-script", 2, "quotes"),
    ("# talk\nif hour < 5 {\nやあ\n}", "braced-condition", 2, "@if"),
    ("# talk\nこより(5) やあ", "speaker-without-colon", 2, "こより: text"),
    ("# talk\nこより；やあ", "speaker-without-colon", 2, "こより: text"),
    ("# talk\nもち「やあ」", "speaker-without-colon", 2, "もち: text"),
    ("# talk\nこより(5: やあ", "unclosed-face", 2, "name(face)"),
    ("# talk\nさくら: やあ", "unknown-speaker", 2, "こより, もち"),
    ("# talk\nやあ　// あとで", "comment-in-speech", 2, "line of its own"),
    ("# talk\nやあ￥w9", "yen-tag", 2, "backslash"),
    ("# reply\n@keys 紅茶　緑茶\nhi", "joined-keys", 1, "commas"),
    ("# reply\n@keys 「紅茶」\nhi", "joined-keys", 1, "brackets"),
    ("# reply\n@keys tea|coffee\nhi", "joined-keys", 1, "commas"),
    ("# reply\n@keys 嵐・台風\nhi", "dotted-keys", 2, "commas"),
    ("# reply\n@keys 好き\n@not-any 雨、ねこ･パンダ\nhi", "dotted-keys", 3, '"ねこ･パンダ"'),
    ("# talk\nやあ\\e:chain=続き", "yaya-chain", 2, "@next"),
    ("# talk\nやあ\n\\![raise,OnAiTalk]", "tag-without-block", 3, 'mean "OnAITalk"'),
    ("# talk\nやあ\nあのね\n\\s[99]", "missing-surface", 4, "surface99.png"),
    ("# トーク\n晴れたね\n\n// 雨の話\n雨だね", "blank-line-in-talk", 5, "# トーク"),
    ('# 同調の返事\n${replace(reply, "だ", "にゃ")}', "frame-without-reply", 2, "${reply}"),
    ('# Mae.ResponseAgainst\n@if reply contains "雨"\nふん', "frame-without-reply", 2, "${reply}"),
    ("# reply\nkeys 嵐、台風\nhi", "attribute-without-at", 2, "@keys"),
    ("# talk\n値段は\\500", "price-as-tag", 2, "￥"),
    ("# talk\nカモメ: あ\nカモメ: い\nカモメ: う", "unknown-speaker", 4, "こより, もち"),
    ('# talk\n@var 好物 = 0\n@if 好物 == "プリン"\n>? 好物', "number-against-text", 3, '= ""'),
    ("# talk\n${ユーザ名}", "unknown-name", 2, '"ユーザー名"'),
    ("# talk\n@do senti + 1\nhi", "not-a-statement", 2, "+="),
    ("# talk\n@if 1 < hour < 5\nhi", "chained-comparison", 2, "and"),
    ("# talk\n@if hour >= 22 and hour < 5\nhi", "impossible-condition", 2, '"or"'),
    ("# talk\n@if month == 13\nhi", "impossible-condition", 2, "1..12"),
    ("# variables\n@var love = 0\n# talk\n@if love > 5\nhi", "never-assigned", 4, "@do love"),
    ("# talk\n@id a\n@off\nhi", "never-enabled", 1, 'enable("a")'),
    ("# talk\n@chance 0\nhi", "zero-chance", 1, "chance"),
    ("# reply\n@keys 森\n@not-any 森\nhi", "keys-ruled-out", 1, "@not-any"),
    ("# talk\nlow\n# talk\n@priority 1\nhigh", "outranked", 1, "a.txt:3"),
    ("# lore\n@section chat-history\nfact", "lore-without-keys", 1, "@keys"),
    ("# lore\n@keys 森\n@depth 8\nfact", "buried-lore", 1, "2 to 4"),
    (STAGES + "# lore\n@if love < 30\na\n# lore\n@if love > 25\nb", "stages-overlap", 10, "26..29"),
    (STAGES + "# lore\n@if love < 25\na\n# lore\n@if 25 < love and love < 51\nb", "stages-leave-gap", 10, "love = 25"),
    ("# reply\n@keys art\nhi", "short-latin-key", 1, "@whole-word"),
    ('# talk\n@do feel("pain")\nhi', "needs-affect", 2, "AFFECT=1"),
    ("# talk\nこんにちは".encode("cp932"), "not-utf8", 2, "UTF-8"),
    ("# talk\nhi".encode("utf-16"), "utf16-file", 1, "UTF-8"),
]
OTHER_FILES = {
    "descript.txt": ("charset,UTF-8\nsakura.name,さくら".encode("cp932"), "unreadable-descript", 2),
    "../../shell/master/surfaces.txt": ("surface0".encode("utf-16"), "unreadable-shell", 0),
    "dict/a.eliza": ("key: a\ndecomp: * a\nreasmb: (2)", "no-such-capture", 3),
    "dict/b.eliza": ("key: b\ndecomp: * b *\nreasmb: \\![raise,OnBoot,(2)]", "capture-in-tag", 3),
    "dict/b.csv": ("word,genre\n梨,果物\nなし,果物\n梨,果物", "duplicate-word", 4),
    "dict/c.csv.txt": ("", "doubled-extension", 0),
    "dict/d.csv": ("word,genre\n柿ピー、お菓子", "joined-cells", 2),
    "dict/e.csv": ("word,genre\n飴,お菓子\n餅,お菓子\n餡,お菓子\n煎餅,お果子", "lone-genre", 5),
    "dict/f.csv": ("word,pos,genre,title,value\n幽霊船,船,海,-2", "number-as-title", 2),
    "dict/my": ("# talk\nhi", "stray-dictionary", 0),
    "kibun.ini": ("P2_SENTI_THRESHOLD=5", "thresholds-out-of-order", 1),
    "my.txt": ("// mine\n＃起動時\nhi", "stray-dictionary", 0),
}
SOUND = STAGES + """# talk
@if love >= 26
12:30 だよ${count}\\q[go,errand]\\![raise,OnOwn]
# talk
@if hour >= 22 or hour < 5
night
こより（笑）は ¥100 と $5 と 50%(約) の話をした。:) http://a.example \\// \\$hour
こより「あ」と言った。
＿人人＿
注意：\\010時
＄｛残り時間（errand）｝
# hwnd
@do love = 1
# OnSign
@if love < 5
below
# OnSign
@if love > 5
above
# OnSign
@if love == 5
between
# errand
ok
# OnOwn
ok
# OnMouseDownEx
ok
# count
@if love < 3
@do love += 1
${count}
# lore
@if love <= 25
a
# lore
@if love >= 26 and love < 51
b
# lore
@if love > 80
c
# reply
@keys art
@whole-word
hi
# reply
@keys ハリー・ポッター, ジョン・Ｆ・ケネディ, "聖・バレンタイン", /雨・雪/, あの・・・ね
はい

うん\\![raise,OnAITalk]
# talk

どうする？
//
ねえ

> go -> errand
# talk
@lines
ひとつ

ふたつ
# Mae.ResponseFollow
@if length(reply) > 3
${reply}
# Mae.ResponseFollow
@if reply == ""
ふうん
"""


class Check(Case):
    def ghost(self, files):
        around = {
            "descript.txt": "sakura.name,こより\nkero.name,もち",
            "dict/words.csv": "word,genre\n寿司,食べ物\n茶,飲み物",
            "../../shell/master/surfaces.txt": "surface0-9,10\n{\ncollision0,1,1,2,2,Head\n}",
        }
        return self.folder({"ghost/master/" + name: content for name, content in (around | files).items()})

    def diagnostics(self, ghost, code=1):
        return json.loads(self.kibun("check", ghost, "--strict", "--format", "json", code=code))["diagnostics"]

    def test_each_slip_is_found_and_explained(self):
        for text, code, line, advice in SLIPS:
            with self.subTest(code=code, text=text):
                found = self.diagnostics(self.ghost({"dict/a.txt": text}), 0 if code == "buried-lore" else 1)
                found = [each for each in found if each["code"] != "unreachable-block" or each["code"] == code]
                self.assertEqual([(each["code"], each["line"]) for each in found][:1], [(code, line)])
                self.assertIn(advice, found[0]["message"] + found[0]["hint"])

    def test_one_run_finds_the_problems_of_every_file(self):
        found = self.diagnostics(self.ghost({name: text for name, (text, _, _) in OTHER_FILES.items()}))
        self.assertCountEqual([(each["file"], each["code"], each["line"]) for each in found],
                         [(name, code, line) for name, (_, code, line) in OTHER_FILES.items()])

    def test_the_cause_comes_before_its_consequences(self):
        ghost = self.ghost({"kibun.ini": "CHARSET=Shift_JIS\nFACE.笑顔。=5", "dict/a.txt": "# talk\nsakura(smile): hi"})
        self.assertIn("remove CHARSET=Shift_JIS", self.diagnostics(ghost)[0]["hint"])

    def test_descript_must_name_a_shiori_that_is_there(self):
        found = self.diagnostics(self.ghost({"descript.txt": "name,a\nshiori,satori.dll"}))
        self.assertEqual([(each["code"], each["line"]) for each in found], [("other-shiori", 2)])

    def test_the_text_form_shows_the_line_in_either_language(self):
        ghost = self.ghost({"dict/a.txt": "# talk\n今は${huor}時"})
        english = self.kibun("check", ghost / "ghost/master", code=1)
        self.assertRegex(english, r'dict/a.txt:2:5: error: .*"huor".*\n    今は\$\{huor\}時\n {10}\^\n    hint: Did you mean "hour"\?')
        self.assertNotIn("\x1b", english)
        self.assertIn("もしかして「hour」", self.kibun(ghost, "--lang", "ja", code=1))

    def with_standard_files(self, language, text):
        ghost = self.ghost({"dict/a.txt": text})
        shutil.copytree(ROOT / "dict" / language, ghost / "ghost/master/dict/standard")
        return [(each["code"], each["line"], each["suggestion"]) for each in self.diagnostics(ghost)]

    def test_a_misspelt_standard_name_gets_the_real_one(self):
        slips = {"tierd": "tired", "tierd.now": "tired.now", "tired.plna": "tired.plan", "self.nmae": "self.name"}
        aspects = "done now plan wish duty not other ghost maybe".split()
        names = [*slips, "tired", "tires", *(f"tired.{aspect}" for aspect in aspects)]
        # Neither a name of the author's own, nor what only a misspelt block calls, is at fault.
        text = "".join(f"# std.{name}\n${{own}}\n" for name in names) + "# own\nhi\n# talk\n${std.tires}"
        expected = [("misspelt-standard-block", 2 * index + 1, "std." + meant) for index, meant in enumerate(slips.values())]
        for language in ("ja", "en"):
            self.assertEqual(self.with_standard_files(language, text), expected)

    def test_the_english_profile_takes_only_the_items_that_are_read(self):
        slips = {"birhtday": "birthday", "favourite food": "favorite food", "Hobby": "hobby", "job": ""}
        known = "age, birthday, gender, home, hobby, dream, likes, dislikes, favorite cloud, pet".split(", ")
        text = "# profile\n@table\n" + "".join(f"{item} | x\n" for item in [*slips, *known]) + '# talk\n${std_profile("pet")}\n'
        expected = [("unknown-profile-item", line, meant) for line, meant in enumerate(slips.values(), 3)]
        self.assertEqual(self.with_standard_files("en", text), expected)
        # An author who goes through the rows may use any of them.
        found = self.with_standard_files("en", "# OnBot\n@each item in profile\n${item[0]}\n" + text)
        self.assertEqual(found, [("misspelt-event", 1, "OnBoot")])

    def test_warnings_alone_do_not_fail(self):
        self.assertIn("1 warning", self.kibun("check", self.ghost({"dict/a.txt": "# OnBot\nhi"})))

    def test_sound_ghosts_raise_no_alarm(self):
        for ghost in (self.ghost({"dict/a.txt": SOUND}), SAMPLE, SAMPLE_EN, ROOT / "dict/ja", ROOT / "dict/en"):
            self.assertEqual(self.diagnostics(ghost, 0), [])


if __name__ == "__main__":
    main()
