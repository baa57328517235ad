"""Ghosts that have a SHIORI of their own: tests/host/old_shiori.cpp, or Debian's Kawari."""

import re
import shutil
import tempfile
from pathlib import Path

from harness import HOST, MODULE, WINDOWS, Case

KAWARI = Path("/usr/lib/games/kawari8/libshiori.so")
SUFFIX = ".dll" if WINDOWS else ".so"
OLD_SHIORI = HOST.with_name("libtest_shiori" + SUFFIX)
SAVE = "satori_savedata.txt"


def sjis(event, *references, method="GET", headers=""):
    lines = "".join(f"Reference{number}: {value}\r\n" for number, value in enumerate(references))
    return f"{method} SHIORI/3.0\r\nCharset: Shift_JIS\r\nSender: SSP\r\n{headers}ID: {event}\r\n{lines}\r\n".encode("cp932")


def without_mood(requests):
    return re.sub(rb"X-Kibun-\w+: .*\r\n", b"", requests)


def answers(table):
    return "".join(f"{text}\t{value}\n" for text, value in table.items()).encode("cp932")


class OldGhostCase(Case):
    def plain_folder(self, files):
        """Wine's OEM code page has no Japanese here, and an old SHIORI is told its folder in that."""
        folder = self.folder(files)
        if not WINDOWS:
            return folder
        link = Path(tempfile.gettempdir(), "kibun-" + folder.name.split("-")[-1])
        link.symlink_to(folder)
        self.addCleanup(link.unlink)
        return link

    def based(self, table, blocks="", ini="", files=None):
        """A master folder with Kibun in front of the test SHIORI."""
        folder = self.plain_folder({
            "kibun.ini": f"BASE=old.dll\nLANGUAGE=en\nAUTO_WAIT=0\nTALK_INTERVAL=0\nSEED=1\n{ini}",
            "answers.txt": answers(table),
            "dict/a.txt": blocks,
            "dict/a.csv": "word,genre,title,value\n好き,気持ち,,4\n嫌い,気持ち,,-6\nすあま,sweet,和菓子,1",
            "old" + SUFFIX: OLD_SHIORI.read_bytes(),
        } | (files or {}))
        if WINDOWS:
            shutil.copy(MODULE, folder / "kibun.dll")
        else:
            (folder / "kibun.so").symlink_to(MODULE)
        return folder
