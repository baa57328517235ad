"""The sample ghost in ninix-aya, from its .nar to its save, driven by mouse and keyboard alone."""

import functools
import http.server
import json
import re
import shutil
import subprocess
import tempfile
import threading
import unittest
import zipfile
from pathlib import Path
from typing import Any, Optional

from desktop import Desktop
from ninix_copy import DIST, HERE, ROOT, SAMPLE, copy_ninix

OUTPUT = ROOT / "build/ninix"
NAME = "そらさん"
LINE = "ラーメンが好き"
CHAT_LABEL = "しゃべ"  # Part of the label of the choice that opens the communicate box.
# A point on the raincoat, in the first character's picture. It is in no collision region, so it opens the menu.
RAINCOAT = (110, 270)
TAG = re.compile(r"\\(?:w\d|_?[a-z!](?:\[[^]]*\])?|[01-])")

Json = dict[str, Any]


def spoken(script: str) -> str:
    """The characters of a script or a balloon, sorted, as the two balloons take turns."""
    labels = re.findall(r"\\q\[([^,]*),", script)
    return "".join(sorted(re.sub(r"\s", "", TAG.sub("", script) + "".join(labels))))


class SampleGhost(unittest.TestCase):
    def setUp(self) -> None:
        self.output = OUTPUT / self.id().rpartition(".test_")[2]
        shutil.rmtree(self.output, ignore_errors=True)
        self.output.mkdir(parents=True)
        self.folder = folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="kibun-ninix-")))
        self.desktop = self.enterContext(Desktop(folder, self.output))
        self.desktop.open()
        self.addCleanup(self.desktop.screenshot, "last")  # Shows where a failed run stopped.
        self.desktop.environment["PROBE_OUTPUT"] = str(self.output)
        ninix = copy_ninix(folder)
        self.desktop.start("ruby", "-I", ninix, "-r", HERE / "probe.rb", ninix / "ninix_main.rb")
        self.exchanges_seen = 0

    def test_a_first_visit(self) -> None:
        self.install(SAMPLE)
        self.greet()
        self.choose_to_chat()
        self.chat()
        self.close()
        self.check_the_save()
        self.check_for_errors()

    def test_a_network_update(self) -> None:
        ghost, site = self.folder / "作者の子", self.folder / "site"
        zipfile.ZipFile(SAMPLE).extractall(ghost)
        with (ghost / "ghost/master/descript.txt").open("a") as descript:
            descript.write(f"homeurl,http://127.0.0.1:{self.serve(site)}/\n")
        (ghost / "ghost/master/dict/古い 表.txt").write_text("# OnBoot\nふるいよ", encoding="utf-8")
        pack = [str(DIST / "kibun"), "pack", str(ghost), "--tree", str(site), "--output", str(self.folder / "first.nar")]
        subprocess.run(pack, check=True, capture_output=True)
        self.install(self.folder / "first.nar")
        self.greet()

        (ghost / "ghost/master/dict/古い 表.txt").unlink()
        (ghost / "delete.txt").write_text("charset,UTF-8\nghost\\master\\dict\\古い 表.txt\n", encoding="utf-8")
        news = "# OnClose\n@priority 9\nあたらしくなったよ、${username}"
        (ghost / "ghost/master/dict/新しい 表.txt").write_text(news, encoding="utf-8")
        with (ghost / "ghost/master/kibun.ini").open("a") as ini:
            ini.write("LIVE_RELOAD=1\nAUTO_WAIT=0\n")
        subprocess.run(pack, check=True, capture_output=True)
        self.assertEqual(self.update()["Reference0"], "changed")
        self.assertEqual(self.update()["Reference0"], "none")
        self.close()
        self.assertIn(f"あたらしくなったよ、{NAME}", str(self.traffic()))
        installed = self.desktop.home / ".ninix/ghost/kibun-sample/ghost/master"
        self.assertEqual((installed / "kibun.ini").read_bytes(), (site / "ghost/master/kibun.ini").read_bytes())
        self.assertFalse((installed / "dict/古い 表.txt").exists())
        self.assertEqual(json.loads((installed / "var/save.json").read_bytes())["username"], NAME)
        self.check_for_errors()

    def serve(self, folder: Path) -> int:
        handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=str(folder))
        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        return server.server_port

    def update(self) -> Json:
        self.point_at_raincoat()
        self.desktop.click(button=3)
        self.press_button("Options(_F)")
        self.press_button("Network Update(_U)")
        done = self.exchange("OnUpdateComplete")
        self.shown(done)
        self.desktop.screenshot("5-update")
        return done["request"]

    def install(self, nar: Path) -> None:
        archive = str(shutil.copy(nar, self.desktop.home))
        self.press_button("Install")
        self.desktop.focus("^Install")
        self.desktop.press("alt+Home")  # The chooser selects the only file there.
        self.desktop.wait_for("the archive to be selected", lambda: self.screen()["file"] == archive)
        self.press_button("_Open")
        # Not by a click: the ghost's own windows are opening meanwhile, and may come over the button.
        self.desktop.focus("^Readme")
        self.desktop.wait_for("the readme to close", self.dismiss_readme)
        self.press_button("_Close", window="Console")

    def dismiss_readme(self) -> bool:
        windows = self.desktop.windows("^Readme")
        for window in windows:
            self.desktop.run("xdotool", "windowactivate", window, "key", "alt+c", check=False)
        return not windows

    def greet(self) -> None:
        self.shown(self.exchange("OnFirstBoot"))
        self.desktop.screenshot("1-greeting")
        self.enter(NAME)
        answer = self.exchange("OnUserInput")
        self.assertEqual(answer["request"]["Reference1"], NAME)
        self.assertIn(NAME, self.shown(answer)["balloons"][0]["text"])
        self.desktop.screenshot("2-name")

    def choose_to_chat(self) -> None:
        self.point_at_raincoat()
        self.desktop.click(times=2)
        menu = self.exchange("OnMouseDoubleClick")
        choices = self.shown(menu)["balloons"][0]["choices"]
        self.assertEqual(len(choices), menu["response"]["Value"].count("\\q["), "The menu does not fit the balloon.")
        choice = next(choice for choice in choices if CHAT_LABEL in choice["label"])
        self.desktop.point(*choice["point"])
        self.exchange("OnChoiceEnter")
        self.desktop.screenshot("3-menu")
        self.desktop.click()
        answer = self.exchange("OnChoiceSelect")
        self.assertEqual(answer["request"]["Reference0"], choice["id"])
        self.shown(answer)

    def chat(self) -> None:
        self.enter(LINE)
        reply = self.exchange("OnCommunicate")
        self.assertEqual(reply["request"]["Reference1"], LINE)
        self.shown(reply)
        self.desktop.screenshot("4-reply")
        self.desktop.press("Escape")
        self.exchange("OnCommunicateInputCancel")

    def close(self) -> None:
        self.point_at_raincoat()
        self.desktop.click(button=3)
        self.press_button("Quit(_Q)")
        # ninix-aya exits with 1 after a normal quit, with or without Kibun. A crash is a signal or a backtrace.
        self.assertIn(self.desktop.wait_for_exit("ruby"), (0, 1))
        self.assertIn("\\-", self.exchange("OnClose")["response"]["Value"])
        self.exchange("OnDestroy")

    def check_the_save(self) -> None:
        save = json.loads((self.desktop.home / ".ninix/ghost/kibun-sample/ghost/master/var/save.json").read_bytes())
        self.assertEqual(save["username"], NAME)
        self.assertIn({"heard": True, "text": LINE}, save["messages"])

    def check_for_errors(self) -> None:
        self.assertEqual([each for each in self.traffic() if "ErrorLevel" in each["response"]], [])
        # ninix logs an ERROR for a script that it cannot parse.
        self.assertNotRegex(self.desktop.log("ruby"), r"ERROR|\.rb:\d+:in")

    def traffic(self) -> list[Json]:
        path = self.output / "traffic.jsonl"
        whole_lines = path.read_bytes().split(b"\n")[:-1] if path.exists() else []
        return [json.loads(line) for line in whole_lines]

    def screen(self) -> Json:
        path = self.output / "screen.json"
        self.desktop.wait_for("ninix to start", path.exists)
        return json.loads(path.read_bytes())

    def exchange(self, event: str) -> Json:
        """Waits for the event, among those that follow the last one waited for."""

        def later() -> list[int]:
            events = [each["request"]["ID"] for each in self.traffic()]
            return [index for index in range(self.exchanges_seen, len(events)) if events[index] == event]

        index = self.desktop.wait_for(event, later)[0]
        self.exchanges_seen = index + 1
        return self.traffic()[index]

    def shown(self, exchange: Json) -> Json:
        """Waits for the response to finish playing, and checks that all its text is in visible balloons."""
        script = exchange["response"]["Value"]

        def finished() -> Json:
            ghost = self.screen()["ghost"]
            return ghost if ghost and ghost["script"] == script and not ghost["talking"] else {}

        ghost = self.desktop.wait_for(f"the end of {script}", finished)
        self.assertRegex(spoken(script), "[ぁ-ん]")
        self.assertEqual(spoken("".join(balloon["text"] for balloon in ghost["balloons"])), spoken(script))
        for balloon in ghost["balloons"]:
            if balloon["text"]:
                self.desktop.wait_for("the balloon to be drawn", lambda: self.desktop.is_covered(*balloon["centre"]))
        return ghost

    def press_button(self, label: str, window: Optional[str] = None) -> None:
        def points() -> list[list[int]]:
            buttons = self.screen()["buttons"]
            return [each["point"] for each in buttons if each["label"] == label and window in (None, each["window"])]

        self.desktop.point(*self.desktop.wait_for(f"the button {label}", points)[0])
        self.desktop.click()

    def enter(self, text: str) -> None:
        self.desktop.focus("^communicate$")
        self.desktop.wait_for("an empty input box", lambda: self.screen()["typed"] == "")
        self.desktop.type(text)
        self.desktop.wait_for(f"{text} in the input box", lambda: self.screen()["typed"] == text)
        self.desktop.press("Return")

    def point_at_raincoat(self) -> None:
        left, top = self.screen()["ghost"]["position"]
        self.desktop.point(left + RAINCOAT[0], top + RAINCOAT[1])
