"""The studio's server, without a browser: who may ask, what it may touch, and what it makes. studio/test/ has the page."""

import http.client
import io
import json
import os
import pty
import select
import socket
import subprocess
import unittest
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

from harness import LAUNCHER, PROGRAM, SANITIZED, WINDOWS, Case, main, native, snapshot

MASTER = "ghost/master/"
TALK = MASTER + "dict/talk.txt"
FILES = {
    "install.txt": "charset,UTF-8\ntype,ghost\nname,試験\ndirectory,test\n",
    MASTER + "descript.txt": "charset,UTF-8\ntype,ghost\nname,試験\nsakura.name,さくら\nkero.name,うにゅう\n",
    MASTER + "kibun.ini": "TALK_INTERVAL=1\nAFFECT=1\n",
    TALK: """# variables
@var cups = 0 in 0..9
@var note = ""
@var bag = {"飴": [1, "a"]}

# OnFirstBoot
お名前は？
>? username -> named

# named
${username}だね。${a|b|c|d|e|f}

# talk
ひまだね。${1|2|3|4|5|6}

# talk
@if cups > 5
@do cups += 1
飲みすぎ。
うにゅう: もう${cups}杯目や。

# reply
@keys お茶
@do cups += 1; remember("好物", "お茶")
どっち？${g|h|i|j|k|l}
> 緑茶 -> poured
> 紅茶 -> poured

# poured
どうぞ。${m|n|o|p|q|r}\\![raise,OnPoured]

# OnPoured
熱いよ。
""",
}


class Client:
    def __init__(self, address):
        self.address, self.port, self.base = address, urlsplit(address).port, urlsplit(address).path
        self.root = ""
        self.root = (self.call("state")["ghost"] or {}).get("root", "")

    def request(self, method, target, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, target, body, headers)
            response = connection.getresponse()
            return response.status, response.read(), response.headers
        finally:
            connection.close()

    def post(self, verb, **values):
        return self.request("POST", self.base + "api/" + verb, json.dumps({"root": self.root} | values))[:2]

    def call(self, verb, **values):
        status, body = self.post(verb, **values)
        assert status == 200, body.decode()
        return json.loads(body)

    def send(self, event, *references):
        return self.call("event", event={"id": event, "references": references})

    def edit(self, path, change, **options):
        old = self.call("read", path=path)
        return self.call("save", path=path, text=change(old["text"]), revision=old["revision"], **options)


class Server(Client):
    def __init__(self, *ghost, **options):
        command = LAUNCHER + [str(PROGRAM), "studio", "--port", "0", "--lang", "en", "--no-browser"]
        self.process = subprocess.Popen(command + [native(each) for each in ghost], stdout=subprocess.PIPE, **options)
        super().__init__(self.process.stdout.readline().decode().strip())

    def quit(self):
        if self.process.poll() is None:
            self.call("quit")
        self.process.stdout.read()
        self.process.stdout.close()
        return self.process.wait()


class StudioCase(Case):
    def start(self, *arguments, **options):
        server = Server(*arguments, **options)
        self.addCleanup(lambda: self.assertEqual(server.quit(), 0))
        return server

    def studio(self, files=None):
        self.outside = self.folder({"secret.txt": "secret"} | {"ghost1/" + name: text for name, text in (FILES | (files or {})).items()})
        self.ghost = self.outside / "ghost1"
        return self.start(self.ghost)


def spoken(news):
    return [line["text"] for line in news["scenes"][-1]["lines"]]


class Guards(StudioCase):
    def test_only_its_own_page_is_answered(self):
        server = self.studio()
        self.assertRegex(server.address, r"^http://127\.0\.0\.1:\d+/[0-9a-f]{32}/$")
        sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
        listening = [row[1] for row in sockets if row[3] == "0A" and row[1].endswith(f":{server.port:04X}")]
        self.assertEqual(listening, [f"0100007F:{server.port:04X}"])

        status, page, headers = server.request("GET", server.base)
        self.assertEqual((status, b"main.js" in page), (200, True))
        self.assertIn("default-src 'none'", headers["Content-Security-Policy"])
        self.assertEqual(server.request("GET", server.base, Host=f"localhost:{server.port}")[0], 200)
        for target in ("/", "/main.js", "/" + "0" * 32 + "/", server.base[:-2] + "/"):
            self.assertEqual(server.request("GET", target)[0], 403, target)
        for headers in ({"Host": f"other.test:{server.port}"}, {"Host": "127.0.0.1"}, {"Origin": "null"}, {"Origin": "http://other.test"}):
            self.assertEqual(server.request("POST", server.base + "api/quit", "{}", **headers)[0], 403, headers)
        self.assertEqual(server.request("GET", server.base + "api/quit")[0], 405)
        self.assertEqual(server.request("GET", server.base + "../ja/install.txt")[0], 404)

        for body, status in (("", 400), ("[]", 400), ('{"path": 1}', 400), ("[" * 100_000, 422)):
            self.assertEqual(server.request("POST", server.base + "api/folders", body)[0], status, body[:9])
        self.assertEqual(server.request("POST", server.base + "api/state", **{"Content-Length": str(1 << 30)})[0], 413)
        self.assertEqual(server.post("read", path=TALK, root="/another")[0], 409)
        with socket.create_connection(("127.0.0.1", server.port)) as idle:
            idle.sendall(b"GET /")
            self.assertEqual(server.call("state")["language"], "en")
        self.assertIn("cannot be had", self.kibun("studio", "--no-browser", "--lang", "en", "--port", str(server.port), code=2))

    def test_it_keeps_inside_the_ghost(self):
        server = self.studio({MASTER + "var/settings.ini": "", MASTER + "shiori.dll": "MZ"})
        paths = ["../secret.txt", "..\\secret.txt", "ghost/../../secret.txt", native(self.outside / "secret.txt"), "/secret.txt", ""]
        paths += [MASTER + name for name in ("var/settings.ini", "VAR/new.txt", "shiori.dll", "shiori.dll:a.txt", "a.dll\0.txt", "con.txt", "var./a.txt")]
        # Wine shows a link as the thing itself.
        if not WINDOWS:
            links = {"up": self.outside, "link.txt": self.outside / "secret.txt", "dead.txt": self.outside / "new.txt", "save": self.ghost / MASTER / "var"}
            for name, target in links.items():
                (self.ghost / name).symlink_to(target)
            paths += ["up/secret.txt", "up/new/new.txt", "link.txt", "dead.txt", "save/settings.ini"]
        before = (sorted(os.listdir(self.outside)), snapshot(self.ghost / "ghost"))
        for path in paths:
            for verb in ("read", "save", "picture", "drafts"):
                self.assertEqual(server.post(verb, path=path, text="x", revision="", drafts={path: "x"})[0], 422, (verb, path))
        self.assertEqual(server.post("advice", path="../secret.txt", question="hover", parameters={})[0], 422)
        self.assertEqual(sorted(server.call("files")["stamps"]), sorted(FILES))
        self.assertEqual((sorted(os.listdir(self.outside)), snapshot(self.ghost / "ghost")), before)


class Saving(StudioCase):
    def test_a_file_keeps_its_charset_and_endings(self):
        # 髙 as NEC codes it, where an encoder would give IBM's code.
        rare = b"\xee\xe0\r\n"
        cases = {
            "dict/sjis.txt": ("表\r\nA\r\n".encode("cp932") + rare, "表\r\nソ\r\n能\r\n".encode("cp932") + rare),
            "dict/marked.txt": ("\ufeff表\nA".encode(), "\ufeff表\nソ\n能".encode()),
            "dict/mixed.txt": ("1\n表\r\nA\r\n2\r3\r\n".encode(), "1\n表\r\nソ\r\n能\r\n2\r3\r\n".encode()),
            "dict/か\u3099.txt": ("か\u3099\nA\n".encode(), "か\u3099\nソ\n能\n".encode()),
            "dict/plain.txt": (b"A\n", "ソ\n能\n".encode()),
            "readme.txt": (b"A\r\n", "ソ\r\n能\r\n".encode("cp932")),
            "named.txt": (b"charset,UTF-8\nA\n", "charset,UTF-8\nソ\n能\n".encode()),
        }
        server = self.studio({MASTER + name: old for name, (old, _) in cases.items()} | {"wide.txt": "表".encode("utf-16")})
        for name, (_, new) in cases.items():
            server.edit(MASTER + name, lambda text: text.replace("A", "ソ\n能"))
            self.assertEqual((self.ghost / MASTER / name).read_bytes(), new, name)
        self.assertIn(b"neither UTF-8 nor Shift_JIS", server.post("read", path="wide.txt")[1])

        path = MASTER + "dict/sjis.txt"
        self.assertEqual(server.edit(path, lambda text: text + "?😀")["unwritable"], {"line": 5, "character": "😀"})
        self.assertEqual((self.ghost / path).read_bytes(), cases["dict/sjis.txt"][1])
        server.edit(path, lambda text: text + "😀", utf8=True)
        self.assertEqual((self.ghost / path).read_bytes().decode(), "\ufeff表\r\nソ\r\n能\r\n髙\r\n😀")

        old = server.call("read", path=TALK)
        (self.ghost / TALK).write_text("# talk\n外\n")
        for revision in (old["revision"], ""):
            result = server.call("save", path=TALK, text="mine", revision=revision)
            self.assertEqual((result["conflict"], result["file"]["text"]), (True, "# talk\n外\n"))
        self.assertIn(b"NUL", server.post("save", path=TALK, text="a\0", revision=result["file"]["revision"])[1])
        (self.ghost / TALK).chmod(0o444)
        self.assertIn(b"read-only", server.post("save", path=TALK, text="mine", revision=result["file"]["revision"])[1])
        self.assertEqual([(self.ghost / TALK).read_text()] + list(self.ghost.rglob("*.tmp")), ["# talk\n外\n"])

    def test_the_real_save_is_used_only_when_asked(self):
        server = self.studio()
        before = snapshot(self.ghost)

        def cups_after_tea(saving):
            server.call("begin", saving=saving, reachesOut=False)
            server.send("OnCommunicate", "user", "お茶")
            server.call("wait", seconds=10)
            return server.send("OnClose")["mind"]["variables"][0]["value"]

        self.assertEqual((cups_after_tea("none"), cups_after_tea("copy"), snapshot(self.ghost)), ("1", "1", before))
        self.assertEqual((cups_after_tea("real"), cups_after_tea("real")), ("1", "2"))
        saved = snapshot(self.ghost)
        self.assertEqual((cups_after_tea("copy"), cups_after_tea("none"), snapshot(self.ghost)), ("3", "1", saved))


class Rehearsing(StudioCase):
    def test_a_variant_is_played_and_traced_to_its_line(self):
        server = self.studio()
        lines = FILES[TALK].split("\n")
        gated = lines.index("@if cups > 5")
        self.assertIn(gated, server.call("review", path=TALK)["variants"])
        news = server.call("play", path=TALK, line=gated)
        self.assertEqual(spoken(news), ["飲みすぎ。", "もう1杯目や。"])
        self.assertEqual(server.post("play", path=TALK, line=1)[0], 422)

        server.call("drafts", drafts={TALK: "\n\n" + FILES[TALK] + "# talk\n${friut}\n"})
        place = server.call("source", scene=news["scenes"][-1]["id"], text="もう1杯目や。")
        self.assertEqual(place, {"path": TALK, "line": lines.index("うにゅう: もう${cups}杯目や。") + 3})
        self.assertIn("friut", json.dumps(server.call("review", path="")["problems"]))
        server.call("drafts", drafts={})
        self.assertNotIn("friut", json.dumps(server.call("review", path="")["problems"]))

    def test_the_mind_is_changed_by_hand(self):
        server = self.studio()
        tricky = '"＂ \\ ; cups = 9 // ${x}'
        server.call("assign", name="note", value=tricky)
        server.call("assign", name="bag", value=server.call("news")["mind"]["variables"][2]["value"].replace("1", "2"))
        server.call("remember", key=tricky, value="007")
        mind = server.call("feel", gauge="joy", value=7)["mind"]
        self.assertEqual([each["value"] for each in mind["variables"]], ["0", tricky, '{"飴": [2, "a"]}'])
        self.assertEqual(mind["facts"], [{"key": tricky, "value": "007", "planned": ""}])
        self.assertEqual([gauge["value"] for gauge in mind["gauges"] if gauge["id"] == "joy"], [1])
        self.assertEqual(server.call("forget", key=tricky)["mind"]["facts"], [])
        for verb, values in (("assign", {"name": "cups", "value": "many"}), ("clock", {"time": "noon"}), ("wait", {"seconds": 10**9})):
            self.assertEqual(server.post(verb, **values)[0], 422, verb)

    def test_a_conversation_becomes_a_test_of_itself(self):
        server = self.studio()

        def linger():
            server.call("tick")
            server.send("OnMouseMove", "1", "1", "0", "0", "")

        def id_after(news, tag):
            return news["scenes"][-1]["script"].split(tag)[1].split("]")[0].split(",")[0]

        box = id_after(server.call("news"), "inputbox,")
        linger()
        said = spoken(server.send("OnUserInput", box, "ねこ", ""))
        choice = id_after(server.send("OnCommunicate", "user", "お茶"), "\\q[紅茶,")
        linger()
        server.send("OnChoiceSelectEx", "紅茶", choice)
        said += spoken(server.send("OnChoiceSelect", choice)) + spoken(server.send("OnPoured"))
        server.call("assign", name="cups", value="3")
        server.call("restart", time="2027-01-02 03:04")
        said += spoken(server.send("OnAITalk"))

        recorded = server.call("record", name="お茶の時間")
        self.assertEqual((recorded["differing"], recorded["leftOut"]), (0, 0), recorded["text"])
        for line in ["@type ねこ", "> お茶", "@choose 紅茶", "@do cups = 3", "@restart 2027-01-02 03:04"] + ["さくら: " + each for each in said]:
            self.assertIn(line + "\n", recorded["text"])
        server.edit(MASTER + "tests/studio.txt", lambda _: recorded["text"])
        self.assertIn("1 passed", self.kibun("test", self.ghost, "--lang", "en"))
        server.call("drafts", drafts={TALK: FILES[TALK].replace("熱いよ", "ぬるいよ")})
        self.assertIn("+ さくら: ぬるいよ。", server.call("test")[0]["failure"]["diff"])


@unittest.skipIf(SANITIZED, "slow, and no different there")
class Starting(StudioCase):
    def test_the_sample_is_made_whole_and_packed(self):
        home = self.folder()
        server = self.start(cwd=home)
        for name in ("../up", "a:b", "nul", ""):
            self.assertEqual(server.post("make", parent=native(home), name=name, starter="ja")[0], 422, name)
        made = server.call("make", parent=f'"{native(home)}"', name="見本", starter="sample")
        self.assertEqual([(each["name"], each["ghost"]) for each in server.call("folders", path="")["folders"]], [("見本", True)])
        self.assertIn(b"already exists", server.post("make", parent=native(home), name="見本", starter="ja")[1])
        for _ in range(2):
            english = server.call("make", parent=native(home), name="english", starter="sample-en")
        self.assertTrue(english.endswith("english") and "Hiyori" in (home / "english/install.txt").read_text(), english)
        server.root = server.call("open", path=made)["ghost"]["root"]

        before = snapshot(home)
        packed = server.call("pack")
        self.assertEqual(packed["name"], "見本.nar", packed)
        names = zipfile.ZipFile(io.BytesIO(server.post("archive")[1])).namelist()
        self.assertLessEqual({"install.txt", "kibun-sky/balloons0.png", MASTER + "dict/standard/japanese.lexicon"}, set(names))
        self.assertEqual(snapshot(home), before)

    def test_it_opens_its_address_in_the_browser(self):
        """On Windows, as after a double click: with no arguments, and alone in its console. Wine too calls xdg-open."""
        tools = self.folder({"xdg-open": '#!/bin/sh\necho "$1" >"$0.heard"\n'})
        (tools / "xdg-open").chmod(0o755)
        os.mkfifo(tools / "xdg-open.heard")
        heard = os.open(tools / "xdg-open.heard", os.O_RDWR)
        terminal, console = pty.openpty()
        for descriptor in (heard, terminal, console):
            self.addCleanup(os.close, descriptor)
        process = subprocess.Popen(
            LAUNCHER + [str(PROGRAM)] + ([] if WINDOWS else ["studio"]),
            stdin=console, stdout=console, stderr=console, cwd=tools, env=os.environ | {"PATH": f"{tools}:{os.environ['PATH']}"},
        )
        self.addCleanup(process.kill)
        self.assertTrue(select.select([heard], [], [], 120)[0])
        client = Client(os.read(heard, 200).decode().strip())
        self.assertIsNone(client.call("quit")["ghost"])
        self.assertEqual(process.wait(120), 0)


if __name__ == "__main__":
    main()
