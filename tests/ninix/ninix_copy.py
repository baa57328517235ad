"""A temporary copy of Debian's ninix-aya with Kibun installed in it. The system's ninix is only read."""

import os
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
DIST = Path(os.environ.get("KIBUN_DIST") or ROOT / "build/dist")
SAMPLE = DIST / "kibun-sample.nar"
SYSTEM_NINIX = Path("/usr/lib/games/ninix-aya")


def copy_ninix(folder: Path) -> Path:
    ninix = folder / "ninix-aya"
    shutil.copytree(SYSTEM_NINIX, ninix, ignore=shutil.ignore_patterns("*.so", "kibun.rb"))
    sources = [ninix / "ninix_main.rb", *(ninix / "ninix").glob("*.rb")]
    subprocess.run(["sed", "-i", "-f", ROOT / "ninix/fix-aya.sed", *sources], check=True)
    close_sstp_port(ninix / "ninix_main.rb")
    subprocess.run([ROOT / "scripts/install-ninix", ninix], check=True, stdout=subprocess.DEVNULL)
    return ninix


def close_sstp_port(main: Path) -> None:
    """ninix listens on every interface, and a test has no need to."""
    source = main.read_text(encoding="utf-8")
    if source.count("= [9801]") != 1:
        raise RuntimeError(f"{main} does not set its SSTP port as ninix-aya 5.0.9 does")
    main.write_text(source.replace("= [9801]", "= []"), encoding="utf-8")
