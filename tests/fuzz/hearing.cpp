#include "hearing.h"

#include <array>
#include <cstdlib>

#include "compiler/load.h"
#include "hearing/japanese/japanese_analyser.h"
#include "rehearsal/heard.h"
#include "text/charset.h"

namespace kibun::test {
namespace {

/// Tokens and clauses each cover the text, and every part of the result is valid text.
void check_heard(const Analyser& analyser, const WordTable& words, std::string_view message) {
    const Utterance heard = analyser.analyse(replace_invalid(message), words);
    const auto covers = [&](const auto& parts) {
        Id end = 0;
        for (const auto& part : parts) {
            if (part.begin != end || part.end < part.begin) return false;
            end = part.end;
        }
        return end == heard.text.folded().size();
    };
    if (!covers(heard.tokens) || !covers(heard.clauses) || heard.point >= heard.clauses.size()) std::abort();
    if (!is_utf8(heard_as_json(heard, words))) std::abort();
}

template <typename Number>
std::string little_endian(Number number) {
    std::string bytes;
    for (std::size_t index = 0; index < sizeof number; ++index) bytes += static_cast<char>(number >> index * 8);
    return bytes;
}

}  // namespace

void fuzz_tokeniser(const std::string& input) {
    static const LoadedGhost ghost = compile_ghost(read_ghost_files(KIBUN_SOURCE_DIR "/ghost-sample/ghost/master"));
    const std::size_t line_end = std::min(input.find('\n'), input.size());
    const LoadedGhost table =
        compile_ghost({{"kibun.ini", "NEGATION=1"}, {"dict/a.csv", "word,pos" + input.substr(line_end)}});
    // The kana sends it to the Japanese analyser.
    check_heard(*ghost.analyser, table.dictionary.words, "あ、" + input.substr(0, line_end));
}

void fuzz_lexicon(const std::string& input) {
    std::array<std::string, 5> sections{
        "connection\tnoun\tnone\nconnection\tverb\tplain\nending\t0\t1\tる\nsense\t\t\n"};
    std::size_t section = 0;
    for (const char byte : input) {
        if (byte == '\xFF' && section + 1 < sections.size()) {
            ++section;
        } else {
            sections[section] += byte;
        }
    }
    sections[1].resize(8);
    std::string body(8, '\0');
    for (const std::string& each : sections) body += little_endian(static_cast<std::uint32_t>(each.size()));
    for (const std::string& each : sections) body += each;
    for (const std::string& file : {input, "KibunLx1" + little_endian(japanese::Lexicon::checksum(body)) + body}) {
        try {
            const JapaneseAnalyser analyser(std::make_unique<japanese::Lexicon>(file), {}, "");
            check_heard(analyser, WordTable(), "aああるー猫がいる。abc" + sections[3]);
            if (analyser.nouns_starting_with("").size() > file.size()) std::abort();
        } catch (const japanese::BrokenLexicon&) {
            continue;
        }
    }
}

}  // namespace kibun::test
