"""The standard answers to the baseware's routine events, and what the starters and the samples add to them."""

import re
import shutil
import unittest

from harness import PLATFORM, ROOT, Case, main

EVENTS = [
    "OnUpdateBegin", "OnUpdateReady 3", "OnUpdateComplete none", "OnUpdateComplete changed", "OnUpdateFailure timeout", "OnUpdateFailure",
    "OnUpdateCheckComplete none", "OnUpdateCheckFailure 404", "OnUpdateOtherComplete changed", "OnUpdateOtherFailure fileio",
    "OnInstallBegin", "OnInstallComplete ghost X", "OnInstallFailure extraction", "OnInstallRefuse X", "OnInstallReroute X",
    "OnUpdatedataCreated", "OnNarCreated a b.nar", "OnGhostChanging X", "OnGhostChanged X", "OnGhostCalling X", "OnGhostCalled X",
    "OnGhostCallComplete X", "OnOtherGhostVanished X", "OnVanished X", "OnShellChanging X", "OnShellChanged", "OnBalloonChange X",
    "OnVanishSelecting", "OnVanishCancel", "OnVanishButtonHold", "OnVanishSelected", "OnChoiceTimeout", "OnBIFFBegin", "OnBIFFComplete 0",
    "OnBIFFComplete 2", "OnBIFFFailure X", "OnHeadlinesenseBegin X", "OnHeadlinesenseComplete", "OnHeadlinesenseFailure X", "OnSNTPBegin",
    "OnSNTPCompare a b c 0", "OnSNTPCorrect", "OnSNTPFailure", "OnScreenSaverEnd", "OnBatteryLow", "OnBatteryCritical",
    "OnFileDrop2 a.txt", "OnPictureViewerOpen", "OnMediaPlayerOpen", "OnArchiveViewerOpen", "OnWallpaperChange", "OnTextDrop abc",
    "OnURLDropping", "OnURLDropped", "OnURLDropFailure a X",
]
GUIDES = {"ja": "ダブルクリック", "en": "double click", "sample": "ダブルクリック", "sample-en": "double click"}


def callback(reply):
    """The id of the first choice, or of the input box."""
    return re.search(r"\\q\[[^,]*,([^],]*)|inputbox,([^],]*)", reply.script).expand(r"\1\2")


@unittest.skipUnless(PLATFORM == "linux", "once is enough")
class Routine(Case):
    def ghost(self, name, own=""):
        master = self.folder() / "master"
        source = ROOT / f"ghost-{name}" if name.startswith("sample") else ROOT / "ghost-starter" / name
        shutil.copytree(source / "ghost/master", master, ignore=shutil.ignore_patterns("standard", "var"))
        (master / "dict/standard").symlink_to(ROOT / "dict" / ("en" if name.endswith("en") else "ja"))
        (master / "dict/own.txt").write_text(own)
        with (master / "kibun.ini").open("a") as ini:
            ini.write("SEED=1\nCLOCK=2026-04-01 12:00\n")
        return self.host(master)

    def test_every_event_is_answered_and_names_stay_text(self):
        name = "\\![vanishbymyself]"
        for ghost in map(self.ghost, GUIDES):
            for line in EVENTS:
                with self.subTest(line):
                    reply = ghost.get(*[name if word == "X" else word for word in line.split()])
                    self.assertEqual((reply.status, reply.error), (200, ""))
                    self.assertEqual(name in reply.text, line.endswith(" X"), reply.text)

    def test_what_the_baseware_does_itself_is_left_to_it(self):
        for ghost in map(self.ghost, GUIDES):
            for path in ("C:\\a.NAR", "C:\\写真.png", "C:\\v1.0\\folder"):
                self.assertEqual(ghost.get("OnFileDrop2", path).status, 204, path)
            self.assertEqual(ghost.get("OnURLQuery", "https://example.com/a.nar", 0, "", "nar").status, 204)
            self.assertEqual(ghost.get("OnURLQuery", "file:///c:/a.exe", 0, "", "unknown").status, 204)

    def test_links_headlines_and_the_clock(self):
        for ghost in map(self.ghost, ("ja", "en")):
            offer = ghost.get("OnURLQuery", "https://example.com/?a=1,2", 0, "", "unknown")
            self.assertNotIn("\\![open", offer.script)
            self.assertIn('\\![open,browser,"https://example.com/?a=1,2"]', ghost.get("OnChoiceSelect", callback(offer)).script)
            offer = ghost.get("OnSNTPCompare", "a", "b", "c", 12)
            self.assertEqual(("12" in offer.text, "\\6" in offer.script), (True, False))
            self.assertIn("\\6", ghost.get("OnChoiceSelect", callback(offer)).script)
            page = "\\_q\\![*]One\\n\\n[half]\\q[Two,https://example.com/]\\n\\_a[x]Three\\_a\\-"
            first, last = (ghost.get("OnHeadlinesense.OnFind", "News", "https://example.com/", phase, page) for phase in ("First", "Last"))
            self.assertRegex(first.script, r"\\nOne\\nTwo\\nThree(\\n)?\\x\\e$")
            self.assertRegex(last.script, r"\\nOne\\nTwo\\nThree\\n.*\\q\[")

    def test_the_authors_blocks_come_first_and_a_change_still_greets(self):
        ghost = self.ghost("en", "# OnUpdateBegin\nMine.\n# OnUpdateComplete\n@if reference0 == 'none'\nMine.\n# OnChoiceTimeout\n")
        self.assertEqual({ghost.get("OnUpdateBegin").text for _ in range(5)} | {ghost.get("OnUpdateComplete", "none").text}, {"Mine."})
        self.assertIn("The update is done", ghost.get("OnUpdateComplete", "changed").text)
        self.assertEqual(ghost.get("OnChoiceTimeout").status, 204)
        self.assertRegex(ghost.get("OnGhostChanged", "Emily").text, "from Emily.*That makes 1")
        leaving = ghost.get("OnGhostChanging", "Emily")
        self.assertEqual((leaving.text, "\\-" in leaving.script), ("I'll hand you over to Emily.See you.", False))

    def test_the_menu_has_sites_and_captions(self):
        for ghost in map(self.ghost, GUIDES):
            self.assertRegex(ghost.get("sakura.portalsites").script, "^[^\1]+\1https?://")
            self.assertRegex(ghost.get("vanishbutton.caption").script, r"^[^\\]*&[Ff]")

    def test_the_name_box_takes_only_names_and_always_leads_on(self):
        japanese = ["そら", "しおりさん", "たけし", "ねこ", "ぽち太郎", "Sam"], ["死にたい", "しにたい", "消えたい", "もう生きていたくない", "助けて", "母が亡くなった"]
        english = ["Sam", "Mary Jane", "Will", "Hope", "Dr. Grey"], ["I want to die", "kill me", "help", "suicidal", "my mom died"]
        for name, (names, cries) in {"ja": japanese, "sample": japanese, "en": english, "sample-en": english}.items():
            ghost = self.ghost(name)

            def answer(text, ghost=ghost):
                return ghost.get("OnUserInput", callback(ghost.get("OnFirstBoot")), text)

            for text in cries:
                with self.subTest(text):
                    reply = answer(text)
                    self.assertEqual((reply.status, reply.error, ghost.get("username").status), (200, "", 204))
                    self.assertNotIn(GUIDES[name], reply.text)
            self.assertRegex(answer(cries[0]).text, "0120-279-338|988")
            self.assertIn(GUIDES[name], answer("").text)
            ghost.get("OnFirstBoot")
            self.assertIn(GUIDES[name], ghost.get("OnUserInputCancel", "", "close").text)
            self.assertEqual(ghost.get("OnUserInputCancel", "", "close").status, 204)
            for text in names:
                self.assertIn(GUIDES[name], answer(text).text)
                self.assertEqual(ghost.get("username").text, text)

    def test_a_starters_slots_give_things_that_fit(self):
        for name, slots, unfit in (("ja", "${果物}", "^果物$|病院|会議室"), ("en", "${fruit|animal}", "^(fruit|animal)$|vet|hospital|the animal")):
            ghost = self.ghost(name, "# OnSlot\n@do topic = ''\n" + slots.replace("|", "}\n# OnSlot\n@do topic = ''\n${"))
            said = {ghost.get(event).text for event in ("OnSlot", "OnAITalk") for _ in range(400)}
            self.assertGreater(len(said), 40)
            self.assertEqual([text for text in said if re.search(unfit, text)], [])


if __name__ == "__main__":
    main()
