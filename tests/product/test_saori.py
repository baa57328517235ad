"""SAORI in both directions, with real modules."""

import shutil
import unittest
from pathlib import Path

from harness import HOST, MODULE, PLATFORM, WINDOWS, Case, main, request

KAWARI = Path("/usr/lib/games/kawari8/libshiori.so")
SUFFIX = ".dll" if WINDOWS else ".so"
SERVED = {
    "dict/a.txt": "# variables\n@var n = 0\n# reply\n@keys 好き\nうれしい\n# hello\nこんにちは",
    "dict/a.csv": "word,genre,value\n好き,気持ち,4\nすあま,sweet,0",
}


class Calling(Case):
    def ghost(self, call, module=HOST.with_name("libtest_saori" + SUFFIX), files=None):
        blocks = f"# OnCall\n<${{saori({call})}}|${{saori_value(1)}}>"
        folder = self.folder({"kibun.ini": "LANGUAGE=en", "dict/a.txt": blocks, "saori/表/empty": ""} | (files or {}))
        shutil.copy(module, folder / f"saori/表/m{SUFFIX}")
        return folder

    def test_a_shift_jis_module_is_called_and_unloaded(self):
        folder = self.ghost(r'"saori\表\m.dll", reference0, "ソ"')
        if WINDOWS:
            # Wine's OEM code page has no Japanese here, so the module finds its folder by another name.
            (folder / "saori/表").rename(folder / "saori/old")
            (folder / "dict/a.txt").write_text((folder / "dict/a.txt").read_text().replace("表", "old"))
            link = folder.with_name(folder.name.split("-")[-1])
            link.symlink_to(folder)
            self.addCleanup(link.unlink)
            folder = link
        host = self.host(folder)
        self.assertEqual(host.send(request("OnCall", "x", headers="SecurityLevel: external\r\n")).status, 204)
        host.unload()
        self.assertEqual(list(folder.glob("saori/*/unloaded")), [])
        self.assertEqual(host.load(folder).get("OnCall", "表示\\-%et").script, "\\0<表示\\\\-\\%et|ソ>\\e")
        host.unload()
        self.assertEqual(len(list(folder.glob("saori/*/unloaded"))), 1)

    def test_a_gate_calls_its_module_once(self):
        blocks = """# OnGate
            @if saori("saori/表/m.dll", "count") > 0
            <${saori("saori/表/m.dll", "count")}>"""
        folder = self.ghost('""', files={"dict/a.txt": blocks, "log.txt": request("OnGate")})
        self.assertEqual(self.host(folder).get("OnGate").text, "<2>")
        self.assertIn("<2>", self.kibun("replay", folder, folder / "log.txt", "--explain"))

    def test_a_failing_module_is_a_diagnostic(self):
        host = self.host(self.ghost('"saori/表/m.dll", reference0'))
        for argument, cause in (("fail", "status 400"), ("null", "cannot be read"), ("garbage", "cannot be read")):
            reply = host.get("OnCall", argument)
            self.assertEqual(reply.text, "<|>")
            self.assertRegex(reply.error, "dict/a.txt:2.*" + cause)
        self.assertEqual(host.get("OnCall", "well").text, "<well|>")

    def test_the_cause_of_a_failure_is_in_the_ghosts_language(self):
        host = self.host(self.ghost('"saori/表/m.dll", reference0', files={"kibun.ini": "LANGUAGE=ja"}))
        self.assertIn("ステータス 400", host.get("OnCall", "fail").error)
        self.assertIn("応答を読めません", host.get("OnCall", "garbage").error)

    def test_only_a_module_inside_the_ghost_is_loaded(self):
        for path, cause in (("none.dll", "missing"), ("../m.dll", "outside"), ("C:/m.dll", "outside"), ("/m.dll", "outside"),
                            ("kibun.ini", "failed"), (MODULE.name, "itself")):
            with self.subTest(path):
                folder = self.ghost(f'"{path}"')
                shutil.copy(MODULE, folder)
                self.assertIn(cause, self.host(folder, folder / MODULE.name).get("OnCall").error)

    def test_kibun_calls_kibun(self):
        folder = self.ghost('"saori/表/m.dll", "hear", reference0', MODULE, {"saori/表/" + name: text for name, text in SERVED.items()})
        self.assertEqual(self.host(folder).get("OnCall", "好きだ").text, "<うれしい|0>")
        self.assertTrue((folder / "saori/表/var/save.json").exists())

    @unittest.skipUnless(PLATFORM == "linux", "Debian's Kawari is a plain Linux library")
    def test_kibun_calls_kawari(self):
        script = """System.Callback.OnSaoriExecute : $(setstr System.Response.Result ${System.Request.Argument0}"です";
            setstr System.Response.Value1 "二番"; setstr System.Response 200)""".replace("\n", "")
        folder = self.ghost('"saori/表/m.dll", reference0', KAWARI, {"saori/表/kawarirc.kis": script.encode("cp932")})
        reply = self.host(folder).get("OnCall", "華和梨")
        self.assertEqual((reply.text, reply.error), ("<華和梨です|二番>", ""))


class Called(Case):
    @unittest.skipUnless(PLATFORM == "linux", "Debian's Kawari is a plain Linux library")
    def test_kawari_calls_kibun(self):
        script = """=kis
saoriregist saori/kibun.so kibun;
=end
System.Callback.OnGET : $(callsaori kibun hear "好きだよ")/$(callsaori kibun say hello)/$(callsaori kibun word sweet)/$(callsaori kibun set n 7)$(callsaori kibun get n)/$(callsaori kibun get senti)
"""
        folder = self.folder({"kawarirc.kis": script.encode("cp932")} | {"saori/" + name: text for name, text in SERVED.items()})
        shutil.copy(MODULE, folder / "saori/kibun.so")
        response = self.host(folder, KAWARI).command("request", request("OnBoot", headers="SecurityLevel: local\r\n"))
        self.assertIn("Value: うれしい/こんにちは/すあま/7/4\r\n", response.decode("cp932"))
        self.assertIn('"n": 7', (folder / "saori/var/save.json").read_text())


if __name__ == "__main__":
    main()
