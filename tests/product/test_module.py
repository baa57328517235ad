"""The module through its real exports."""

import ctypes
import re
import subprocess
import unittest

from harness import MODULE, ROOT, SANITIZED, WINDOWS, Case, Reply, main, native, request


def requests_in(path):
    return [each + b"\r\n\r\n" for each in path.read_bytes().split(b"\r\n\r\n") if each]


class Visit(Case):
    def check_visit(self, requests):
        master = self.sample()
        host = self.host(master, master / MODULE.name)
        scripts = {}
        for raw in requests:
            reply = host.send(raw)
            self.assertIn(reply.status, (200, 204), raw)
            self.assertEqual((reply.headers["Charset"], reply.error), ("UTF-8", ""))
            if event := re.search(rb"\nID: (\w+)", raw):
                scripts.setdefault(event[1].decode(), reply.script)
        self.assertRegex(scripts["OnBoot"], r"^\\0\\s\[\d+\]\\1\\s\[\d+\].*[ぁ-ん].*\\e$")
        self.assertRegex(scripts["OnClose"], r"[ぁ-ん].*\\-\\e$")
        self.assertEqual(scripts["name"], "Kibun")
        host.unload()
        self.assertTrue((master / "var/save.json").exists())
        return scripts


class Module(Visit):
    def test_the_sample_lives_from_boot_to_close(self):
        scripts = self.check_visit(requests_in(ROOT / "tests/fixtures/a-visit.requests"))
        for event in ("OnAITalk", "OnCommunicate", "OnMouseDoubleClick", "OnSurfaceRestore", "getaistateex"):
            self.assertTrue(scripts[event], event)

    def test_load_alone_takes_a_folder_without_a_separator(self):
        folder = self.folder({"dict/a.txt": "# OnBoot\nやあ"})
        # Wine's OEM code page has no Japanese here, so the DLL gets the folder by another name.
        link = folder.with_name(folder.name.split("-")[-1])
        link.symlink_to(folder)
        self.addCleanup(link.unlink)
        response = self.host().command("load-oem", native(MODULE), native(link if WINDOWS else folder), request("OnBoot"))
        self.assertEqual(response[-1:], b"\0")
        self.assertEqual(Reply(response[:-1]).text, "やあ")

    def test_shift_jis_goes_in_and_out(self):
        host = self.host(self.folder({"kibun.ini": "CHARSET=Shift_JIS", "dict/表.txt": "# reply\n${input}ソ～".encode("cp932")}))
        reply = host.send("GET SHIORI/3.0\r\nID: OnCommunicate\r\nCharset: Shift_JIS\r\nReference1: 表示\r\n\r\n".encode("cp932"))
        self.assertEqual((reply.headers["Charset"], reply.text), ("Shift_JIS", "表示ソ～"))

    def test_a_ghost_with_no_files_says_so(self):
        self.assertIn("dict", self.host(self.folder()).get("OnBoot").text)

    @unittest.skipUnless(WINDOWS, "only the DLL")
    def test_the_dll_is_small_plain_and_versioned(self):
        dump = subprocess.run(["i686-w64-mingw32-objdump", "-p", MODULE], capture_output=True, text=True, check=True).stdout
        self.assertIn("pei-i386", dump)
        self.assertEqual(re.findall(r"^\t\[ +\d+\] (\w+)$", dump, re.M), ["load", "loadu", "request", "unload"])
        imports = {name.lower() for name in re.findall(r"DLL Name: (\S+)", dump)}
        self.assertLessEqual(imports, {"kernel32.dll", "msvcrt.dll", "shell32.dll", "winhttp.dll"})
        self.assertLess(MODULE.stat().st_size, 2_000_000)
        version = self.kibun("--version").split()[1]
        self.assertRegex(MODULE.read_bytes(), "FileVersion".encode("utf-16-le") + b"\0+" + version.encode("utf-16-le"))

    @unittest.skipIf(WINDOWS or SANITIZED, "only libkibun.so, in this process")
    def test_two_ghosts_in_one_process_share_nothing(self):
        library, libc = ctypes.CDLL(str(MODULE)), ctypes.CDLL(None)
        libc.strdup.restype = library.kibun_request.restype = library.multi_request.restype = ctypes.c_void_p

        def block(raw):
            return ctypes.c_void_p(libc.strdup(raw))

        def talk(send, ghost):
            length = ctypes.c_long(len(request("OnAITalk")))
            answer = send(ctypes.c_long(ghost), block(request("OnAITalk")), ctypes.byref(length))
            reply = Reply(ctypes.string_at(answer, length.value))
            libc.free(ctypes.c_void_p(answer))
            return reply.text or reply.status

        folders = [self.folder({"dict/a.txt": f"# variables\n@var n = 0\n# talk\n@do n += 1\n{name}${{n}}"}) for name in "ab"]
        first = library.kibun_load(block(bytes(folders[0])), ctypes.c_long(len(bytes(folders[0]))))
        second = library.multi_load(block(bytes(folders[1])), ctypes.c_long(len(bytes(folders[1]))))
        self.assertEqual([talk(library.kibun_request, ghost) for ghost in (first, first, second)], ["a1", "a2", "b1"])
        self.assertEqual(library.kibun_unload(ctypes.c_long(first)), 1)
        self.assertEqual([talk(library.multi_request, ghost) for ghost in (first, second)], [500, "b2"])
        self.assertEqual([(folder / "var").exists() for folder in folders], [True, False])
        library.multi_unload(ctypes.c_long(second))


if __name__ == "__main__":
    main()
