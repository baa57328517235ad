"""A private X display with a window manager, a mouse and a keyboard. It ends every process that it started."""

import os
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Callable, Optional, TypeVar

T = TypeVar("T")
PATIENCE_SECONDS = 90
BACKGROUND = "#cfe3f2"


def stop(process: subprocess.Popen) -> None:
    process.terminate()
    try:
        process.wait(3)
    except subprocess.TimeoutExpired:  # ninix takes SIGTERM as a request to say goodbye, which may never end.
        process.kill()
        process.wait()


class Desktop(ExitStack):
    def __init__(self, folder: Path, output: Path) -> None:
        super().__init__()
        self.output = output
        self.home = folder / "home"
        self.home.mkdir()
        self.processes: dict[str, subprocess.Popen] = {}
        # Built from nothing, so that the user's display, session bus and settings are out of reach.
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "TMPDIR": str(folder),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "GSETTINGS_BACKEND": "memory",
            "NO_AT_BRIDGE": "1",
            "PANGO_LANGUAGE": "ja",
        }

    def open(self) -> None:
        self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x960x24", "-nolisten", "tcp", "-noreset")
        number = self.wait_for("the display", lambda: next(filter(str.isdigit, self.log("Xvfb").splitlines()), None))
        self.environment["DISPLAY"] = f":{number}"
        self.run("hsetroot", "-solid", BACKGROUND)
        self.start("openbox")
        self.wait_for("the window manager", lambda: self.run("xdotool", "get_num_desktops", check=False))
        # Without a compositor, ninix covers the screen with an opaque window and gives its pictures hard edges.
        self.start("xcompmgr")

    def start(self, *command: object) -> subprocess.Popen:
        name = str(command[0])
        with open(self.output / f"{name}.log", "wb") as log:
            process = subprocess.Popen(
                list(map(str, command)), env=self.environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        self.processes[name] = process
        self.callback(stop, process)
        return process

    def wait_for_exit(self, name: str) -> int:
        return self.processes.pop(name).wait(PATIENCE_SECONDS)

    def log(self, name: str) -> str:
        return (self.output / f"{name}.log").read_text(encoding="utf-8", errors="replace")

    def run(self, *command: object, check: bool = True) -> str:
        result = subprocess.run(
            list(map(str, command)), env=self.environment, capture_output=True, text=True, timeout=PATIENCE_SECONDS
        )
        if check and result.returncode != 0:
            raise RuntimeError(f"{command} failed: {result.stderr}")
        return result.stdout.strip()

    def wait_for(self, what: str, condition: Callable[[], Optional[T]]) -> T:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            for name, process in self.processes.items():
                if process.poll():
                    raise AssertionError(f"{name} ended with {process.returncode} before {what}:\n{self.log(name)}")
            if value := condition():
                return value
            if time.monotonic() > deadline:
                raise AssertionError(f"Gave up waiting for {what}. The logs are in {self.output}.")
            time.sleep(0.1)

    def windows(self, title: str) -> list[str]:
        return self.run("xdotool", "search", "--onlyvisible", "--name", title, check=False).split()

    def focus(self, title: str) -> None:
        window = self.wait_for(f"the window {title}", lambda: self.windows(title))[0]
        self.run("xdotool", "windowactivate", "--sync", window)

    def point(self, x: int, y: int) -> None:
        # A jump into a window is reported as an entry, not as the motion that ninix looks for.
        self.run("xdotool", "mousemove", x - 1, y, "mousemove", x, y)

    def click(self, button: int = 1, times: int = 1) -> None:
        self.run("xdotool", "click", "--repeat", times, "--delay", 50, button)

    def press(self, key: str) -> None:
        self.run("xdotool", "key", key)

    def type(self, text: str) -> None:
        """By GTK's code point entry. `xdotool type` remaps a key for each kana, and a busy program misses some."""
        for character in text:
            self.run("xdotool", "key", "ctrl+shift+u", *f"{ord(character):x}", "space")

    def is_covered(self, x: int, y: int) -> bool:
        pixel = self.run("import", "-window", "root", "-crop", f"1x1+{x}+{y}", "-depth", 8, "txt:-")
        return BACKGROUND not in pixel.lower()

    def screenshot(self, name: str) -> None:
        self.run("import", "-window", "root", self.output / f"{name}.png")
