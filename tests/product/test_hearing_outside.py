"""The tokeniser against real chat, and against MeCab on the dictionary that the lexicon is made from."""

import json
import subprocess

from harness import ROOT, Case, main

CHAT = ROOT.parent / "shared/data/japanese/realpersonachat_sample.tsv"


def boundaries(tokens):
    ends, position = set(), 0
    for token in tokens:
        position += len(token.strip())
        ends.add(position)
    return ends


def mecab_tokens(rows):
    """Kibun gives a na-adjective and its copula as two tokens, where JUMAN has one."""
    for row in rows.splitlines():
        text, _, features = row.partition("\t")
        stem = features.split(",")[4].removesuffix("だ") if features.startswith("形容詞,*,ナ") else text
        yield from (stem, text.removeprefix(stem))


class RealChat(Case):
    def test_tokens_agree_with_mecab_and_most_words_are_known(self):
        lines = [row.split("\t")[-1] for row in CHAT.read_text(encoding="utf-8").splitlines()[::5]]
        ghost = self.folder({"dict/a.txt": "# talk\nやあ。"})
        (ghost / "dict/japanese.lexicon").write_bytes((ROOT / "dict/ja/japanese.lexicon").read_bytes())
        heard = [json.loads(row) for row in self.kibun("hear", ghost, "--format", "json", stdin="\n".join(lines)).splitlines()]
        theirs = subprocess.run(["mecab", "-d", "/var/lib/mecab/dic/juman-utf8"], input="\n".join(lines),
                                capture_output=True, encoding="utf-8", errors="replace", check=True).stdout.split("EOS\n")[:-1]
        self.assertEqual((len(heard), len(theirs)), (len(lines), len(lines)))
        pairs = [(boundaries(token["text"] for token in ours["tokens"]), boundaries(mecab_tokens(row)))
                 for ours, row in zip(heard, theirs)]
        agreement = 2 * sum(len(a & b) for a, b in pairs) / sum(len(a) + len(b) for a, b in pairs)
        self.assertGreaterEqual(agreement, 0.97)

        known = [token["known"] for ours in heard for token in ours["tokens"]
                 if token["pos"] in ("noun", "name", "verb", "adjective", "adverb")]
        self.assertGreaterEqual(sum(known) / len(known), 0.95)


if __name__ == "__main__":
    main()
