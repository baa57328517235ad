"""Saves under kills, a full disk, a read-only folder, a locked file and a second ghost."""

import os
import random
import resource
import subprocess
import threading
import unittest

from harness import LAUNCHER, PLATFORM, PROGRAM, WINDOWS, Case, Host, main, native, request, snapshot

GHOST = {
    "kibun.ini": "LANGUAGE=en",
    "dict/a.txt": """
# variables
@var n = 0
@var diary = [0]
# OnCount
@do n += 1; talk_interval = n + 100; push(diary, n); diary = slice(diary, -5); remember("count", n)
@do cancel("alarm"); after("alarm", 1h)
${n}
# OnShow
@if n == 0 or (diary[-1] == n and recall("count") == n and time_left("alarm") > 0)
${n} ${talk_interval - 100}
# alarm
ring
# OnClose
bye""",
}
# A Windows process takes long to start, so its full count is for a run by hand.
KILLS = int(os.environ.get("KIBUN_KILLS", 1000 if PLATFORM == "linux" else 60))


def change_everything(host):
    count = int(host.get("OnCount").text.split("[")[0])
    host.get("OnTeach", f"語{count}", "物", "yes")
    return count


class SavedGhost(Case):
    def saved_once(self):
        folder = self.folder(GHOST)
        host = self.host(folder)
        change_everything(host)
        host.unload()
        return folder

    def assert_holds(self, folder, count):
        """Opens a copy, since the ghost may still be running."""
        copy = self.folder({path.relative_to(folder): content for path, content in snapshot(folder).items()})
        self.assertEqual(self.host(copy).get("OnShow").text, f"{count} {count}")
        self.assertIn(f"語{count},", (folder / "var/learned.csv").read_text())


class Saves(SavedGhost):
    def test_kills_at_random_moments_lose_no_completed_save(self):
        folder = self.folder(GHOST)
        dice = random.Random(5)
        completed = []
        caught_writing = 0
        left_over = set()
        kills = 0
        # In a slow build few land inside a write, so it goes on until one has.
        while kills < KILLS or (not caught_writing and kills < 10 * KILLS):
            kills += 1
            host = Host().load(folder)
            shown = host.get("OnShow")
            self.assertEqual(shown.error, "")
            if completed:
                self.assertTrue(shown.text, "the list, the fact or the timer is behind the count")
                self.assertGreaterEqual(min(map(int, shown.text.split())), completed[-1])
                learned = {row.split(",")[0] for row in (folder / "var/learned.csv").read_text().splitlines()}
                self.assertLessEqual({f"語{count}" for count in completed}, learned)
            # However slow the machine, some saves are completed.
            if dice.random() < 0.2:
                completed.append(change_everything(host))
                host.get("OnClose")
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
        print(f"{kills} kills, {caught_writing} inside a write, {len(completed)} completed saves")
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


class TwoGhosts(SavedGhost):
    def test_the_second_says_so_writes_nothing_and_takes_over(self):
        folder = self.saved_once()
        first, second = self.host(folder), self.host(folder)
        for _ in range(99):
            change_everything(first)
        before = snapshot(folder)
        self.assertRegex(second.get("OnCount").text, "^2.*also running somewhere else")
        self.assertEqual(second.ticks(20), "")
        second.get("OnClose")
        self.assertEqual(snapshot(folder), before)
        first.unload()
        self.assertRegex(second.get("OnShow").text, "^100 .*goes on from its save")
        self.assertEqual(change_everything(second), 101)
        second.unload()
        self.assert_holds(folder, 101)

    def test_a_second_that_only_boots_and_unloads_last_loses_nothing(self):
        folder = self.folder(GHOST | {"dict/b.txt": "# OnBoot\nhello"})
        first, second = self.host(folder), self.host(folder)
        change_everything(first)
        second.get("OnBoot")
        first.unload()
        saved = snapshot(folder)
        second.unload()
        self.assertEqual(snapshot(folder), saved)
        self.assert_holds(folder, 1)

    def test_a_load_that_asks_for_homeurl_keeps_nobody_out(self):
        folder = self.folder(GHOST | {"dict/b.txt": "# homeurl\n@resource\nhttps://example.com/"})
        helper = self.host(folder)
        self.assertEqual(helper.get("homeurl").script, "https://example.com/")
        self.assertFalse((folder / "var").exists())
        ghost = self.host(folder)
        self.assertEqual(ghost.get("OnShow").error, "")
        change_everything(ghost)
        ghost.unload()
        helper.unload()
        self.assert_holds(folder, 1)

    def test_a_crash_leaves_no_lock(self):
        folder = self.saved_once()
        crashing = Host().load(folder)
        crashing.get("OnShow")
        second = self.host(folder)
        self.assertIn("also running", second.get("OnShow").error)
        crashing.process.kill()
        crashing.close()
        # Wine's server learns of the death a moment later.
        self.assertTrue(any("goes on from its save" in second.ticks(1) for _ in range(10_000)))
        change_everything(second)
        second.unload()
        self.assert_holds(folder, 2)

    def test_a_hand_edit_reaches_the_mirror_at_the_next_boot(self):
        folder = self.saved_once()
        for name, line in (("learned.csv", "猫,名詞,動物,,1,,"), ("settings.ini", "NEGATION=1")):
            with (folder / "var" / name).open("a") as file:
                file.write(line + "\n")
        self.host(folder).get("OnBoot")
        for name in ("learned.csv", "settings.ini"):
            self.assertEqual((folder / f"var/{name}.bak").read_bytes(), (folder / "var" / name).read_bytes())


class Commands(SavedGhost):
    def check_each_command(self, folder, cause, **options):
        (folder / "dict/b.txt").write_text("# talk\nhello\n# reply\nyes")
        (folder / "requests.txt").write_bytes(request("OnAITalk"))
        (folder / "lines.txt").write_text("hello\n")
        before = snapshot(folder)
        for command, *rest in (["chat"], ["replay", native(folder / "requests.txt")], ["simulate", "--days", "1"],
                               ["coverage", native(folder / "lines.txt")]):
            with self.subTest(command):
                words = LAUNCHER + [str(PROGRAM), command, native(folder), *rest, "--save", "--lang", "en"]
                done = subprocess.run(words, input=b"/talk\n", capture_output=True, check=False, **options)
                self.assertRegex(done.stderr.decode(), "kibun: This run was not saved. var/save.json: " + cause)
                self.assertEqual(done.returncode, 2)
                self.assertEqual(snapshot(folder), before)

    def test_a_full_disk_fails_the_command(self):
        def fill_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

        self.check_each_command(self.saved_once(), "The file cannot be saved", preexec_fn=fill_disk, restore_signals=False)

    def test_a_running_ghost_fails_the_command(self):
        folder = self.saved_once()
        self.host(folder).get("OnShow")
        self.check_each_command(folder, "This ghost is also running")

    def test_a_newer_save_fails_the_command(self):
        self.check_each_command(self.folder(GHOST | {"var/save.json": '{"format": 99}'}), "The save comes from a newer")


if __name__ == "__main__":
    main()
