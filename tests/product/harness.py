"""Drives the built module and program. KIBUN_BUILD is the build folder, and KIBUN_PLATFORM what it was built for."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("KIBUN_BUILD", ROOT / "build/linux")).resolve()
PLATFORM = os.environ.get("KIBUN_PLATFORM", "linux")
WINDOWS = PLATFORM == "windows"
SANITIZED = PLATFORM == "sanitized"

WINE = [str(ROOT / "scripts/wine")]
LAUNCHER = WINE if WINDOWS else []
MODULE = BUILD / ("shiori.dll" if WINDOWS else "libkibun.so")
PROGRAM = BUILD / ("kibun.exe" if WINDOWS else "kibun")
HOST = BUILD / "tests/host" / ("test_host.exe" if WINDOWS else "test_host")
SAMPLE = ROOT / "ghost-sample"
SAMPLE_EN = ROOT / "ghost-sample-en"

for variable in ("KIBUN_VOICE_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
    os.environ.pop(variable, None)
os.environ["LC_ALL"] = "C.UTF-8"


def native(path):
    return "Z:" + str(path).replace("/", "\\") if WINDOWS else str(path)


def request(event, *references, method="GET", headers=""):
    lines = "".join(f"Reference{number}: {value}\r\n" for number, value in enumerate(references))
    return f"{method} SHIORI/3.0\r\nCharset: UTF-8\r\nSender: SSP\r\n{headers}ID: {event}\r\n{lines}\r\n".encode()


TICK = request("OnSecondChange", 1, 0, 0, 1, 0)


class Reply:
    def __init__(self, raw):
        self.raw = raw
        first, *lines = raw.decode("cp932" if b"Charset: Shift_JIS" in raw else "utf-8").split("\r\n")
        self.status = int(first.split()[1])
        self.headers = dict(line.split(": ", 1) for line in lines if line)
        self.script = self.headers.get("Value", "")
        self.error = self.headers.get("ErrorDescription", "")
        self.text = re.sub(r"\\([\\%])|\\(w\d|_?[a-z!]\[[^]]*\]|[01ne-])", lambda tag: tag[1] or "", self.script)


class Host:
    """A baseware process. Reads raise EOFError once it has died."""

    def __init__(self, env=None, **options):
        self.process = subprocess.Popen(
            LAUNCHER + [str(HOST)], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | (env or {}), **options
        )

    def command(self, word, *arguments):
        encoded = [(each if isinstance(each, bytes) else str(each).encode()).hex() for each in arguments]
        try:
            self.process.stdin.write(" ".join([word] + encoded).encode() + b"\n")
            self.process.stdin.flush()
        except BrokenPipeError as error:
            raise EOFError from error
        line = next((line for line in self.process.stdout if line.startswith(b"=")), b"")
        if not line.endswith(b"\n"):
            raise EOFError
        return bytes.fromhex(line[1:].decode())

    def load(self, folder, module=MODULE):
        self.command("load", native(module), native(folder))
        return self

    def unload(self):
        self.command("unload")

    def send(self, raw):
        return Reply(self.command("request", raw))

    def get(self, event, *references):
        return self.send(request(event, *references))

    def hear(self, text):
        return self.get("OnCommunicate", "user", text)

    def ticks(self, count):
        """All that they said."""
        return "".join(self.send(TICK).text for _ in range(count))

    def usage(self):
        """Resident KiB, threads, and a number that grows with the handles."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        kib, threads = (int(re.search(name + r":\s*(\d+)", status)[1]) for name in ("VmRSS", "Threads"))
        return kib, threads, int(self.command("handles"))

    def close(self):
        try:
            self.process.stdin.close()
        except BrokenPipeError:
            pass
        self.process.stdout.close()
        return self.process.wait()


class Case(unittest.TestCase):
    maxDiff = None

    def folder(self, files=None):
        """A fresh folder with a Japanese name."""
        folder = Path(tempfile.mkdtemp(prefix="kibun-試験 表-"))
        self.addCleanup(shutil.rmtree, folder)
        for name, content in (files or {}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return folder

    def sample(self, source=SAMPLE):
        """The master folder of a copy of a sample ghost, with the module in it."""
        ghost = self.folder() / "ひより"
        shutil.copytree(source, ghost, ignore=shutil.ignore_patterns("var"))
        shutil.copy(MODULE, ghost / "ghost/master")
        return ghost / "ghost/master"

    def host(self, folder=None, module=MODULE, **options):
        host = Host(**options)
        self.addCleanup(lambda: self.assertEqual(host.close(), 0))
        return host.load(folder, module) if folder else host

    def kibun(self, *arguments, code=0, stdin=""):
        """Standard output and then standard error. With no code, 0 and 1 will both do."""
        words = [native(each) if isinstance(each, Path) else each for each in arguments]
        done = subprocess.run(LAUNCHER + [str(PROGRAM)] + words, input=stdin.encode(), capture_output=True, check=False)
        output = (done.stdout + done.stderr).decode()
        self.assertIn(done.returncode, (0, 1) if code is None else (code,), output)
        return output


def fake_module(version):
    """As much of Kibun's DLL as says what it is."""
    return b"MZ" + f"\0ProductName\0\0Kibun\0ProductVersion\0{version}\0".encode("utf-16-le")


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


main = unittest.main
