"""What scripts/build leaves in build/dist, used from outside the checkout."""

import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "product"))
from harness import ROOT, WINE, Case, main, request

DIST = ROOT / "build/dist"
VISIT = (ROOT / "tests/fixtures/a-visit.requests").read_bytes()


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.decode()


class Release(Case):
    def unpacked(self):
        """The Windows zip, with its sample ghost installed as `ghost`."""
        folder = self.folder()
        [archive] = DIST.glob("kibun-*-windows.zip")
        zipfile.ZipFile(archive).extractall(folder)
        zipfile.ZipFile(folder / "kibun/kibun-sample.nar").extractall(folder / "kibun/ghost")
        return folder / "kibun"

    def test_each_nar_installs_a_ghost_and_a_balloon_and_holds_no_save(self):
        [archive] = DIST.glob("kibun-*-windows.zip")
        for sample in ("kibun-sample", "kibun-sample-en"):
            self.assertEqual(zipfile.ZipFile(archive).read(f"kibun/{sample}.nar"), (DIST / f"{sample}.nar").read_bytes())
            nar = zipfile.ZipFile(DIST / f"{sample}.nar")
            install = dict(line.split(",", 1) for line in nar.read("install.txt").decode().splitlines())
            self.assertEqual((install["type"], install["directory"]), ("ghost", sample))
            self.assertLessEqual({"readme.txt", "thumbnail.png", "ghost/master/descript.txt", "ghost/master/shiori.dll", "shell/master/surface0.png",
                                  "shell/master/surface10.png", install["balloon.directory"] + "/balloons0.png"}, set(nar.namelist()))
            self.assertEqual([name for name in nar.namelist() if "var/" in name or name.endswith(".svg")], [])

    def test_the_zip_has_the_extension_with_all_that_its_manifest_names(self):
        [archive] = DIST.glob("kibun-*-windows.zip")
        vsix = zipfile.ZipFile(zipfile.ZipFile(archive).open("kibun/kibun.vsix"))
        manifest = vsix.read("extension/package.json").decode()
        self.assertEqual(json.loads(manifest)["version"], archive.name.split("-")[1])
        for name in re.findall(r'"\./([^"]+)"', manifest):
            self.assertIn(f"extension/{name}", vsix.namelist())
        for texts in ("package.nls.json", "package.nls.ja.json"):
            self.assertEqual(set(json.loads(vsix.read(f"extension/{texts}"))), set(re.findall(r'"%(\w+)%"', manifest)))

    def test_the_zip_runs_the_sample_and_makes_a_ghost_under_wine(self):
        folder = self.unpacked()
        (folder / "visit.txt").write_bytes(VISIT)
        replies = run(*WINE, "kibun.exe", "replay", "ghost", "visit.txt", "--library", "ghost/ghost/master/shiori.dll", "--format", "brief", cwd=folder)
        self.assertRegex(replies, r"(?s)GET OnBoot\t200.*GET OnCommunicate\t200.*GET OnClose\t200\t[^\n]*\\-")
        self.assertIn("No problems", run(*WINE, "kibun.exe", "check", "ghost", "--lang", "en", cwd=folder))
        self.assert_hears_by_the_lexicon(*WINE, "kibun.exe", cwd=folder)
        self.assertEqual((folder / "新しい子/ghost/master/shiori.dll").read_bytes(), (folder / "shiori.dll").read_bytes())
        for name in ("dict/ja/words/food.csv", "docs/ja/tutorial.md", "docs/en/tutorial.md"):
            self.assertTrue((folder / name).exists(), name)
        for holder in ("Nemanja Trifunovic", "Niels Lohmann", "Boost Software License", "University of Cincinnati", "Marijn Haverbeke", "mingw-w64", "GCC RUNTIME LIBRARY EXCEPTION"):
            self.assertIn(holder, (folder / "LICENCES.txt").read_text())

    def test_one_seed_makes_the_dll_and_the_linux_library_say_the_same(self):
        folder = self.unpacked()
        minute = request("OnMinuteChange", 1, 0, 0, 1) + request("OnSecondChange", 1, 0, 0, 1) * 60
        (folder / "visit.txt").write_bytes((VISIT + minute * 5) * 12)
        replay = ("replay", "ghost", "visit.txt", "--seed", "9", "--clock", "2026-07-07 19:50", "--library")
        linux = run(DIST / "kibun", *replay, DIST / "libkibun.so", cwd=folder)
        self.assertGreater(len({line for line in linux.splitlines() if line.startswith("Value")}), 100)
        self.assertEqual(run(*WINE, "kibun.exe", *replay, "shiori.dll", cwd=folder), linux)

    def test_an_installed_kibun_is_found_by_cmake(self):
        folder = self.folder({"ghost/dict/a.txt": "# OnBoot\nやあ"})
        run("cmake", "--install", ROOT / "build/linux", "--prefix", folder / "prefix")
        run("cmake", "-G", "Ninja", "-S", ROOT / "tests/release/consumer", "-B", folder / "build", f"-DCMAKE_PREFIX_PATH={folder / 'prefix'}")
        run("cmake", "--build", folder / "build")
        self.assertRegex(run(folder / "build/consumer", folder / "ghost"), "200 OK(?s:.*)やあ")

    def assert_hears_by_the_lexicon(self, *program, cwd):
        run(*program, "new", "新しい子", "--starter", "ja", cwd=cwd)
        self.assertIn("落ちる", run(*program, "hear", "新しい子", "試験に落ちた", cwd=cwd))
        self.assertRegex(run(*program, "test", "新しい子", "--lang", "en", cwd=cwd), r"[1-9]\d* passed, 0 failed")

    def test_the_installed_program_runs_a_ghost_with_the_lexicon(self):
        folder = self.folder()
        run("cmake", "--install", ROOT / "build/linux", "--prefix", folder / "prefix")
        self.assertTrue((folder / "prefix/share/kibun/dict/ja/japanese.lexicon").exists())
        self.assert_hears_by_the_lexicon(folder / "prefix/bin/kibun", cwd=folder)


if __name__ == "__main__":
    main()
