"""Saves under kills, a full disk, a read-only folder and a locked file."""

import os
import random
import resource
import threading
import unittest

from harness import PLATFORM, WINDOWS, Case, Host, main, snapshot

GHOST = {
    "kibun.ini": "LANGUAGE=en",
    "dict/a.txt": "# variables\n@var n = 0\n# OnCount\n@do n += 1; talk_interval = n + 100\n${n}\n"
    "# OnShow\n${n} ${talk_interval - 100}\n# OnClose\nbye",
}
# A Windows process takes long to start, so its full count is for a run by hand.
KILLS = int(os.environ.get("KIBUN_KILLS", 1000 if PLATFORM == "linux" else 60))


def change_everything(host):
    count = int(host.get("OnCount").text.split("[")[0])
    host.get("OnTeach", f"語{count}", "物", "yes")
    return count


class Saves(Case):
    def saved_once(self):
        folder = self.folder(GHOST)
        host = self.host(folder)
        change_everything(host)
        host.unload()
        return folder

    def assert_holds(self, folder, count):
        self.assertEqual(self.host(folder).get("OnShow").text, f"{count} {count}")
        self.assertIn(f"語{count},", (folder / "var/learned.csv").read_text())

    def test_kills_at_random_moments_lose_no_completed_save(self):
        folder = self.folder(GHOST)
        dice = random.Random(5)
        completed = []
        caught_writing = 0
        left_over = set()
        for _ in range(KILLS):
            host = Host().load(folder)
            shown = host.get("OnShow")
            self.assertEqual(shown.error, "")
            if completed:
                self.assertGreaterEqual(min(map(int, shown.text.split())), completed[-1])
                learned = {row.split(",")[0] for row in (folder / "var/learned.csv").read_text().splitlines()}
                self.assertLessEqual({f"語{count}" for count in completed}, learned)
            killer = threading.Timer(dice.uniform(0, 0.06 if WINDOWS else 0.02), host.process.kill)
            killer.start()
            with self.assertRaises(EOFError):
                while True:
                    count = change_everything(host)
                    host.get("OnClose")
                    completed.append(count)
            killer.join()
            host.close()
            # They stay where they are, as after a real crash.
            half_written = set(folder.glob("var/*.tmp"))
            caught_writing += bool(half_written - left_over)
            left_over = half_written
        print(f"{KILLS} kills, {caught_writing} inside a write, {len(completed)} completed saves")
        self.assertTrue(completed and caught_writing)
        host = self.host(folder)
        host.get("OnCount")
        host.unload()
        self.assertEqual(list(folder.glob("var/*.tmp")), [])

    def test_load_and_unload_alone_write_nothing(self):
        folder = self.sample()
        host = self.host(folder)
        host.get("homeurl")
        host.unload()
        self.assertFalse((folder / "var").exists())

    def check_trouble(self, folder, host, mend):
        before = snapshot(folder)
        change_everything(host)
        self.assertEqual(host.ticks(40).count("var/save.json"), 1)
        self.assertEqual(snapshot(folder), before)
        mend()
        host.ticks(10)
        self.assert_holds(folder, 2)

    def test_a_full_disk_loses_nothing_and_is_retried(self):
        folder = self.saved_once()
        # The child keeps Python's own ignoring of SIGXFSZ, so its writes fail part-way as on a full disk.
        host = self.host(folder, restore_signals=False)
        limit = resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (20, resource.RLIM_INFINITY))
        self.check_trouble(folder, host, lambda: resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, limit))

    def forbid(self, path, mode):
        self.addCleanup(path.chmod, path.stat().st_mode)
        path.chmod(mode)
        if os.access(path, os.W_OK):
            self.skipTest("this user is not bound by permissions")

    def test_a_read_only_folder_loses_nothing_and_is_retried(self):
        folder = self.saved_once()
        self.forbid(folder / "var", 0o555)
        self.check_trouble(folder, self.host(folder), lambda: (folder / "var").chmod(0o755))

    @unittest.skipUnless(WINDOWS, "only Windows locks files")
    def test_a_scanner_holding_the_save_delays_it(self):
        folder = self.saved_once()
        host = self.host(folder)
        self.assertEqual(host.command("hold", folder / "var/save.json"), b"held")
        change_everything(host)
        self.assertIn("var/save.json", host.ticks(20))
        host.command("hold")
        host.ticks(10)
        self.assert_holds(folder, 2)

    def test_a_save_that_cannot_be_read_is_never_overwritten(self):
        folder = self.saved_once()
        save = folder / "var/save.json"
        (folder / "var/save.json.bak").unlink()
        good = save.read_bytes()
        host = self.host()
        if WINDOWS:
            host.command("hold", save)
        else:
            self.forbid(save, 0)
        host.load(folder)
        self.assertRegex(host.get("OnShow").text, "^0 1.*var/save.json")
        host.ticks(20)
        host.get("OnClose")
        host.command("hold")
        save.chmod(0o644)
        self.assertEqual(save.read_bytes(), good)
        host.ticks(10)
        self.assertEqual(host.get("OnShow").text, "1 1")

    def test_a_cut_save_falls_back_and_is_told_once(self):
        folder = self.saved_once()
        save = folder / "var/save.json"
        save.write_bytes(save.read_bytes()[:50])
        host = self.host(folder)
        self.assertRegex(host.get("OnShow").text, "^1 1.*damaged-1")
        host.unload()
        self.assert_holds(folder, 1)
        self.assertEqual(len((folder / "var/save.json.damaged-1").read_bytes()), 50)


if __name__ == "__main__":
    main()
