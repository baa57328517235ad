"""Runs real ghosts under Wine, alone and adopted, on recorded SSP traffic, and prints what differs and what Kibun adds.

It works on copies, from which every program but the SHIORI is removed. The SHIORI's clock is frozen, so that its dice
fall the same way in both runs, unless they also depend on addresses in memory. Build the mingw32 preset first.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from threading import Thread

ROOT = Path(__file__).resolve().parents[2]

os.environ.setdefault("KIBUN_BUILD", str(ROOT / "build/mingw32"))
os.environ["KIBUN_PLATFORM"] = "windows"
sys.path.append(str(ROOT / "bench"))
from harness import PROGRAM, WINE, Host, native
from measure import figure, print_table

LINES = ["こんにちは", "今日は仕事で疲れた", "猫が好きなんだ", "Hello", "I passed my exam"]
KIBUNS = re.compile(r"(kibun|lexicon-licence|dict/standard/|dict/mine\.txt|var/(save|learned|settings)|descript\.txt)")
# Satori counts its hours by a clock that is not frozen.
UPTIME = re.compile(b"(?m)^.*(%s|%s).*$" % tuple(re.escape("起動時間累計".encode(charset)) for charset in ("cp932", "utf-8")))


def event(name: str, *references: object) -> str:
    lines = "".join(f"Reference{number}: {value}\r\n" for number, value in enumerate(references))
    return f"GET SHIORI/3.0\r\nCharset: UTF-8\r\nSender: SSP\r\nSecurityLevel: local\r\nID: {name}\r\n{lines}\r\n"


def read_traffic(path: Path) -> list[str]:
    """From a file of raw requests, or from an ssp_shiori_log.txt."""
    # SSP sends a space after every colon, which an editor may have trimmed.
    text = re.sub(rb"(?m)^(\w+:)$", rb"\1 ", path.read_bytes().replace(b"\r", b""))
    found = re.findall(rb"(?ms)^(?:GET|NOTIFY) [^\r\n]*SHIORI/\d.*?\n\n", text)
    return [each.decode("cp932" if b"Charset: Shift_JIS" in each else "utf-8", "replace").replace("\n", "\r\n") for each in found]


class Ghost:
    """A running copy. As SSP does, it writes each request in the charset that the last response declared."""

    def __init__(self, source: Path, folder: Path, adopted: bool) -> None:
        self.master = folder / "ghost/master"
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(source / "ghost/master", self.master)
        named = re.search(rb"(?mi)^shiori,(\S+)", (self.master / "descript.txt").read_bytes())
        self.shiori = self.master / (named[1].decode() if named else "satori.dll")
        for path in self.master.rglob("*"):
            if path.suffix.lower() in (".dll", ".exe") and path != self.shiori:
                path.unlink()
        if adopted:
            subprocess.run([*WINE, PROGRAM, "adopt", native(folder)], check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        self.host = Host(cwd=self.master)
        self.host.command("freeze", native(self.shiori))
        self.host.load(self.master, self.master / "kibun.dll" if adopted else self.shiori)
        self.charset = "UTF-8"

    def encoded(self, request: str) -> bytes:
        text = re.sub(r"(?m)^Charset: \S+", f"Charset: {self.charset}", request)
        return text.encode("utf-8" if self.charset == "UTF-8" else "cp932", "replace")

    def send(self, request: str) -> bytes:
        response: bytes = self.host.command("request", self.encoded(request))
        if declared := re.search(rb"\nCharset: (\S+)", response):
            self.charset = declared[1].decode()
        return response

    def send_all(self, requests: list[str]) -> list[tuple[bytes, bytes]]:
        """For each, what came out and what the SHIORI itself gave. Past the first few, they do not wait for each other."""
        pairs = [(self.send(each), self.host.command("frozen-response")) for each in requests[:3]]
        pipes = self.host.process
        commands = b"".join(b"request %s\nfrozen-response\n" % self.encoded(each).hex().encode() for each in requests[3:])
        Thread(target=lambda: (pipes.stdin.write(commands), pipes.stdin.flush())).start()
        answers = (bytes.fromhex(line[1:].decode()) for line in pipes.stdout if line.startswith(b"="))
        return pairs + [(next(answers), next(answers)) for _ in requests[3:]]

    def cpu_seconds(self) -> float:
        """Linux names the CPU clock of a process so."""
        return time.clock_gettime(~self.host.process.pid << 3 | 2)

    def microseconds_for(self, request: str, count: int) -> float:
        before = self.cpu_seconds()
        self.host.command("repeat", 1, count, self.encoded(request))
        return (self.cpu_seconds() - before) / count * 1e6

    def close(self) -> dict[str, bytes]:
        """The base's files, as it leaves them."""
        self.host.unload()
        self.host.close()
        files = {path.relative_to(self.master).as_posix(): path for path in self.master.rglob("*") if path.is_file()}
        return {name: UPTIME.sub(b"", path.read_bytes()) for name, path in files.items() if not KIBUNS.match(name)}


def speaks(response: bytes) -> bool:
    return re.search(rb"\nValue: [^\r]", response) is not None


def compare(source: Path, folder: Path, traffic: list[str]) -> list[str]:
    """The messages come last, since the base is told to wait after a reply of Kibun's."""
    runs = []
    for adopted in (False, True):
        ghost = Ghost(source, folder, adopted)
        runs.append((ghost.send_all(traffic), ghost.send_all([event("OnCommunicate", "user", line) for line in LINES]), ghost.close()))
    (alone, _, files_alone), (based, heard, files_based) = runs
    written = [name for name, content in files_alone.items()
               if not (original := source / "ghost/master" / name).exists() or UPTIME.sub(b"", original.read_bytes()) != content]
    unlike = sorted(name for name in files_alone | files_based if files_alone.get(name) != files_based.get(name))
    by_base = sum(speaks(out) and out == given for out, given in heard)
    by_kibun = sum(speaks(out) and b"Sender: Kibun" in out for out, _ in heard)
    row = [source.name, ghost.shiori.name, f"{sum(speaks(given) for _, given in based):,}", str(sum(out != given for out, given in based)),
           str(sum(a[0] != b[0] for a, b in zip(alone, based))), f"{len(written)}; unlike: {', '.join(unlike) or 'none'}", f"{by_base}, {by_kibun}"]
    print(*row, sep=" | ", file=sys.stderr)
    return row


def time_talks(source: Path, folder: Path, boot: list[str], rounds: int) -> list[str]:
    """Both processes live at once and take turns, and say the same talks."""
    pair = [Ghost(source, folder / side, side == "b") for side in "ab"]
    for ghost in pair:
        for request in boot:
            ghost.send(request)
    row = [source.name]
    for request, count in ((event("OnTalk" if pair[0].shiori.name == "satori.dll" else "OnAITalk"), 40), (event("OnSecondChange", 1, 0, 0, 0, 0), 2000)):
        times = [[ghost.microseconds_for(request, count) for ghost in pair[::step]][::step] for step in (1, -1) * (rounds // 2)]
        shares = sorted(based / alone - 1 for alone, based in times)
        row += [figure(median(alone for alone, _ in times)), figure(median(based - alone for alone, based in times)),
                f"{median(shares):.0%} ({shares[len(shares) // 4]:.0%} to {shares[-len(shares) // 4]:.0%})"]
    for ghost in pair:
        ghost.close()
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ghosts", nargs="+", type=Path, help="folders that hold ghost/master")
    parser.add_argument("--traffic", action="append", type=Path, required=True, help="recorded requests; the first begins with a boot")
    parser.add_argument("--rounds", type=int, default=0, help="time talks over so many rounds, in place of comparing")
    arguments = parser.parse_args()
    recordings = [read_traffic(path) for path in arguments.traffic]
    traffic = [request for recording in recordings for request in recording] + [event("OnAITalk"), event("OnTalk")] * 100
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.rounds:
            boot = recordings[0][: next(index for index, each in enumerate(recordings[0]) if "OnSecondChange" in each)]
            print_table("CPU time (µs)", ["Ghost", "Talk alone", "Added", "Share (quartiles)", "Tick alone", "Added", "Share (quartiles)"],
                        [time_talks(source, Path(scratch), boot, arguments.rounds) for source in arguments.ghosts])
        else:
            print_table(f"{len(traffic):,} requests, and {len(LINES)} messages",
                        ["Ghost", "SHIORI", "Responses with a Value", "Altered by Kibun", "Unlike the run alone", "Files written", "Messages: base, Kibun"],
                        [compare(source, Path(scratch) / "ghost", traffic) for source in arguments.ghosts])


if __name__ == "__main__":
    main()
