"""Freezes a release: KIBUN_BUILD=ITS_BUILD record_frozen.py ITS_SOURCE OUT.tar.xz

A made-up user keeps the release's sample and starters for two months, and then pays them short visits. Each visit is
a transcript of its own, so that one changed line cannot shift the luck of the rest.
"""

import random
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from frozen import Transcript, one_line, wire
from harness import PROGRAM, Host

LINES = {
    "ja": """こんにちは おはよう お名前は？ 秘密ある？ ラーメンが好き 今日は仕事で疲れた ありがとう 猫を飼っている 雨が降ってきた
        明日の天気は？ 何してるの 趣味は？ 好きな食べ物は？ 大好きだよ 嫌い ごめんね 眠い お腹がすいた 映画を見た 母と話した
        ピーマンは好きじゃない 旅行に行きたい どう思う？ うん ちがうよ 私は学生です コーヒーを飲んだ ＯＫ！ もくもって何 さようなら""".split(),
    "en": """Hello;Good morning;What is your name?;Tell me a secret;I like pizza;I am tired;Thank you;I have a cat;It is raining;
        I need a holiday;My mother called me;I don't like onions;You are nice;I hate you;Sorry;Yes;No;Why not?;I feel sad;
        I watched a movie;Can you help me?;I remember the sea;Everyone is busy;Goodbye""".replace("\n        ", "").split(";"),
}
LESSONS = {
    "ja": [("ずんだ餅", "食べ物", "大好き"), ("ウォンバット", "動物", "好き"), ("青汁スペシャル", "飲み物", "嫌い")],
    "en": [("Pavlova", "food", "love"), ("wombat", "animal", "yes"), ("kale juice", "drink", "hate")],
}
NAMES = {"ja": "はるか", "en": "Robin"}


class User:
    def __init__(self, host, transcript, language):
        self.host, self.transcript, self.language = host, transcript, language
        self.dice = random.Random(transcript.seed)

    def send(self, event, *references, method="GET"):
        asked = [method, event, *references]
        reply = self.host.send(wire(asked))
        self.transcript.steps.append((asked, one_line(reply)))
        return reply.script

    def do(self, event, *references):
        """Answers whatever choices and input boxes follow."""
        script = self.send(event, *references)
        for _ in range(6):
            if box := re.search(r"\\!\[open,inputbox,([^],]+)", script):
                script = self.send("OnUserInput", box[1], NAMES[self.language])
            elif choices := re.findall(r"\\q\[[^]]*,([^],]+)\]", script):
                script = self.send("OnChoiceSelect", self.dice.choice(choices))
            else:
                return
        self.send("OnChoiceTimeout")

    def talks(self, count=40):
        for _ in range(count):
            self.do("OnAITalk")

    def chat(self, count=24):
        for line in self.dice.sample(LINES[self.language], count):
            self.do("OnCommunicate", "user", line)

    def touch(self, count=8):
        for _ in range(count):
            who, part = self.dice.choice([(0, "Head"), (0, "Head"), (0, "Face"), (0, "Hand"), (1, "Body")])
            event, times = self.dice.choice([("OnMouseMove", 41), ("OnMouseWheel", 2), ("OnMouseDoubleClick", 1)])
            for step in range(times):
                self.do(event, 100 + step, 80, 120 if event == "OnMouseWheel" else 0, who, part, 0)
            self.wait(3)

    def menus(self, count=14):
        for _ in range(count):
            self.do("OnMouseDoubleClick", 10, 10, 0, 0, "", 0)

    def wait(self, seconds=420):
        for second in range(1, seconds + 1):
            self.do("OnSecondChange", 1, 0, 0, 1, 0)
            if second % 60 == 0:
                self.do("OnMinuteChange", 1, 0, 0, 1, 0)

    def teach(self):
        self.send("OnTeachStart")
        lesson = self.dice.choice(LESSONS[self.language])
        for count in (1, 2, 3):
            self.send("OnTeach", *lesson[:count])
        self.talks(5)

    def events(self):
        self.send("OnNotifyUserInfo", "ゆき", "ゆき", "", "", method="NOTIFY")
        self.send("otherghostname", "となり\x010\x0110", method="NOTIFY")
        for asked in (["name"], ["username"], ["homeurl"], ["getaistateex"], ["OnSurfaceRestore", 0, 10], ["OnKeyPress", "t"],
                      ["OnUpdateBegin"], ["OnUpdateComplete", "none"], ["OnShellChanged", "master"], ["OnWindowStateRestore"],
                      ["OnCommunicate", "となり", LINES[self.language][0]], ["OnVanishSelecting"], ["OnVanishCancel"]):
            self.do(*asked)

    def day(self):
        self.talks(6)
        self.chat(4)
        self.touch(2)
        self.menus(1)
        self.wait(180)
        if self.dice.random() < 0.2:
            self.teach()


def visit(ghost, language, transcript, activity, work):
    shutil.rmtree(work, ignore_errors=True)
    master = work / "ghost/master"
    transcript.stage(ghost, master)
    host = Host().load(master)
    user = User(host, transcript, language)
    user.do(*(["OnBoot", "master"] if transcript.from_save else ["OnFirstBoot", 0]))
    activity(user)
    user.send("OnClose", "user")
    host.unload()
    host.close()
    return master / "var"


def freeze(ghost, language, work):
    for day in range(60):
        clock = datetime(2026, 3, 1, 19, 10) + timedelta(days=day, minutes=day * 37 % 90)
        var = visit(ghost, language, Transcript(day + 1, f"{clock:%Y-%m-%d %H:%M}", day > 0), User.day, work)
        shutil.copytree(var, ghost / "var", dirs_exist_ok=True)
    (ghost / "transcripts").mkdir()
    for seed, activity in enumerate((User.talks, User.chat, User.touch, User.menus, User.wait, User.teach, User.events), 101):
        for age, clock in (("new", "2026-07-07 07:56"), ("old", "2026-05-02 19:56")):
            transcript = Transcript(seed, clock, age == "old")
            visit(ghost, language, transcript, activity, work)
            (ghost / f"transcripts/{age}-{activity.__name__}.txt").write_text(transcript.text())


def plain(member):
    member.uid = member.gid = member.mtime = 0
    member.uname = member.gname = ""
    return member


def main(source, archive):
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(archive, "w:xz") as tar:
        for name, language in (("sample", "ja"), ("starter-ja", "ja"), ("starter-en", "en")):
            ghost = Path(scratch, name)
            root = ghost / "root"
            if name == "sample":
                shutil.copytree(source / "ghost-sample", root, ignore=shutil.ignore_patterns("var", "standard", "balloon", "parts"))
                shutil.copytree(source / "dict/ja", root / "ghost/master/dict/standard")
            else:
                ghost.mkdir()
                subprocess.run([PROGRAM, "new", root, "--starter", language], check=True, capture_output=True)
            for picture in [*root.rglob("*.png"), *root.rglob("*.svg")]:
                picture.unlink()
            freeze(ghost, language, Path(scratch, "work"))
            tar.add(ghost, name, filter=plain)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
