// The libFuzzer targets. `fuzz_blocks`, `fuzz_request` and the others are links to this one program.
#include <cstdlib>
#include <map>
#include <stdexcept>

#include "analysis/lint_ghost.h"
#include "editing.h"
#include "ghost/engine.h"
#include "hearing.h"
#include "publishing/delete_list.h"
#include "publishing/exclusions.h"
#include "publishing/private_settings.h"
#include "publishing/release.h"
#include "publishing/update_lists.h"
#include "rehearsal/explainer.h"
#include "rehearsal/request_log.h"
#include "rehearsal/test_file.h"
#include "rehearsal/transcript.h"
#include "shell.h"
#include "starter/shiori_line.h"
#include "store/save_format.h"
#include "studio.h"
#include "text/fold.h"
#include "text/sakura_script.h"
#include "text/strings.h"
#include "voice/endpoint.h"
#include "voice/labels.h"
#include "voice/markdown.h"
#include "voice/reasoning.h"

namespace kibun::test {
namespace {

constexpr const char* fuzz_blocks = R"(# variables
@var n = 0 in 0..9
@var note = ""
@var bag = [1, 4]
@var prices = {"餅": [1, 2]}
@fn half(x) = x / 2
# goods
@table
飴 | 10
# talk
@do n += 1; push(bag, note); remember("k" & n, prices, today + n)
${食べ物 as a}${a}${username}
> ${note} -> ask(n)
@expect ask(bag)
@next ask(prices)
@after 3m -> ask(note)
# ask
@args what
@each item, number in bag
${what}${item}${number}
>? note -> talk
# reply
@keys 猫, /(a+)b/
@do note = input; feel("pain", input)
${input}${lore}${match(1)}だよ
# cat
@style sakura
だよ$ -> にゃ
# lore
@keys 犬
${note}
# when
@on change n
@do talk_interval = n
# OnStroke
${part})";

constexpr Time first_second = 1'775'000'000;

void require(bool holds) {
    if (!holds) std::abort();
}

/// A ghost with one of everything, and these files in place of its own.
EngineOptions ghost_with(const std::map<std::string, std::string>& fuzzed) {
    std::map<std::string, std::string> files = fuzzed;
    files.insert({{"dict/a.txt", fuzz_blocks},
                  {"dict/a.csv",
                   "word,pos,genre,title,value\n寿司,名詞,食べ物,和食,2\n好き,形容動詞,気持ち,,3\n楽しい,形容詞,気持ち,"
                   ",2\nlike,verb,,,1"},
                  {"dict/a.eliza",
                   "post: my your\nkey: my\ndecomp: * my *\nreasmb: (2)\nreasm_for_memory: (1)\nkey: @食べ物\ndecomp: "
                   "* @term *\nreasmb: (2)"},
                  {"kibun.ini", "NEGATION=1\nHEARD_TOPICS=1\nAFFECT=1\nRECURSION_DEPTH=2"}});
    EngineOptions options{"", Saving::none, 1, [] { return first_second; }};
    options.reaches_out = false;
    options.files = [files] {
        std::vector<GhostFile> list;
        list.reserve(files.size());
        for (const auto& [name, bytes] : files) list.push_back({name, bytes});
        return list;
    };
    return options;
}

/// Any response is well formed and no 500, and any state can be saved and read back.
void send_all(Engine& engine, const std::vector<std::string>& requests) {
    for (const std::string& request : requests) {
        const std::string response = engine.request(request);
        const std::optional<WireMessage> message = parse_message(response);
        require(message && response.find("\r\n\r\n") == response.size() - 4 &&
                status_number(message->first_line) != 500);
    }
    const State state = engine.mind().snapshot();
    require(parse_save(write_save(state)).state == state);
}

std::string request_for(const std::string& id, const std::string& line) {
    return "GET SHIORI/3.0\r\nSenderType: raise\r\nID: " + id + "\r\nReference0: user\r\nReference1: 猫 犬 my a 寿司 " +
           line + "\r\n\r\n";
}

/// A visit in which every block runs and is explained, and timers come due. The user says the end of `input`.
void live_with(const std::map<std::string, std::string>& files, std::string_view input) {
    Time now = first_second;
    Explainer explainer;
    EngineOptions options = ghost_with(files);
    options.clock = [&] { return now; };
    options.tracer = &explainer;
    Engine engine(std::move(options));
    explainer.follow(engine);
    const std::string line =
        without_controls(replace_invalid(input.substr(input.size() - std::min<std::size_t>(input.size(), 60))));
    std::vector<std::string> requests;
    for (const char* id :
         {"OnBoot", "OnAITalk", "OnCommunicate", "OnCommunicate", "OnMinuteChange", "OnAITalk", "homeurl"})
        requests.push_back(request_for(id, line));
    constexpr Id most_blocks = 16;
    const Names& blocks = engine.dictionary().block_names;
    for (Id block = 0; block < std::min<std::size_t>(blocks.size(), most_blocks); ++block)
        requests.push_back(request_for(without_controls(blocks[block]), line));
    send_all(engine, requests);

    engine.restart();
    now += seconds_per_hour;
    const std::string tick = "GET SHIORI/3.0\r\nID: OnSecondChange\r\nReference3: 1\r\n\r\n";
    send_all(engine, {tick, tick, request_for("OnAITalk", line), request_for("OnClose", line)});
}

void fuzz_block_file(const std::string& input) {
    lint_ghost(compile_ghost(ghost_with({{"dict/a.txt", input}}).files(), true), std::nullopt);
    live_with({{"dict/a.txt", input}}, input);
}

/// Few whole files compile. This puts one line wherever an expression or a statement may stand, among declared names.
void fuzz_expression(const std::string& input) {
    std::string blocks;
    char name = 'A';
    for (const char* place : {"@if ", "@do ", "@local x = ", "@each x in ", "@index "})
        blocks.append("# On").append(1, name++).append("\n").append(place).append(input) += "\n${n}\n";
    live_with({{"dict/b.txt", blocks + "# reply\n@first\n${" + input + "}"}}, input);
}

std::vector<std::string> pieces_of(std::string_view input, char separator) {
    std::vector<std::string> pieces(1);
    for (const char byte : input) {
        if (byte == separator) pieces.emplace_back();
        if (byte != separator) pieces.back() += byte;
    }
    return pieces;
}

void fuzz_save(const std::string& input) {
    const std::optional<State> state = parse_save(input).state;
    if (!state) return;
    require(parse_save(write_save(*state)).state == state);
    const LoadedGhost loaded = compile_ghost(ghost_with({}).files());
    Visit visit;
    Random random(1);
    Tracer tracer;
    Mind mind(loaded.dictionary, loaded.parameters, *loaded.analyser, *state, visit, random, tracer);
    Store store("", Saving::none);
    Events events(store, nullptr, nullptr);
    Request request;
    request.references = {"user", "猫 my 好き"};
    for (const char* id : {"OnBoot", "OnMinuteChange", "OnAITalk", "OnCommunicate", "getaistate"}) {
        request.id = id;
        events.handle(mind, request, event_of(request), first_second);
    }
    require(parse_save(write_save(mind.snapshot())).state.has_value());
}

/// As JSON, as the chunks of a picture, and as the card in a sound one.
void fuzz_lorebook(const std::string& input) {
    const std::string signature = "\x89PNG\r\n\x1A\n";
    const std::string text = std::string("chara") + '\0' + input;
    std::string length;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) length += static_cast<char>(text.size() >> shift);
    live_with(
        {{"dict/a.json", input}, {"dict/b.png", signature + input}, {"dict/c.png", signature + length + "tEXt" + text}},
        input);
}

void fuzz_regex(const std::string& input) {
    const std::vector<std::string> pieces = pieces_of(replace_invalid(input), '\n');
    const std::string text = fold(pieces.back());
    for (const Regex::Dialect dialect : {Regex::Dialect::folded, Regex::Dialect::javascript}) {
        try {
            const Regex regex(pieces.front(), "", dialect);
            // The sieve does not read a comment, and so lets everything through.
            const bool sieved = dialect == Regex::Dialect::folded;
            if (!(sieved ? Regex("(?#)" + pieces.front(), "") : regex).search(text).found) continue;
            require(regex.search(text).found && text.find(regex.required_text()) != std::string::npos);
        } catch (const RegexError&) {
            continue;
        }
    }
}

void fuzz_answer(const std::string& input) {
    for (const VoiceService service : {VoiceService::openai, VoiceService::anthropic}) {
        for (const int status : {200, 429}) {
            const VoiceAnswer answer = read_voice_answer(service, {{}, status, input.substr(0, 8), input}, "key");
            require(is_utf8(answer.text) && answer.text.find("key") == std::string::npos);
        }
        voice_address({service, replace_invalid(input), "m"});
    }
    const std::string spoken = without_markdown(without_reasoning(replace_invalid(input)).answer);
    for (const VoicedLine& line : voiced_lines(spoken, Cast(), "a")) require(is_utf8(line.words));
    read_saori_response(input, Charset::shift_jis);
}

/// As a base's response, and as the descript.txt of a ghost to adopt.
void fuzz_base(const std::string& input) {
    const BaseTurn turn = read_base_response("SHIORI/3.0 200 OK\r\nValue: " + input, Charset::utf8);
    read_base_response("SHIORI/" + input, Charset::shift_jis);
    require(is_utf8(turn.value));
    for (const std::string& id : openings_in(turn.value).ids) require(is_utf8(id));
    if (is_utf16_or_binary(input)) return;
    const LineChange change = shiori_line_change(input, "kibun.dll");
    const std::string changed = with_line_changed(input, change.before, change.after).value_or("");
    require(shiori_named_in(changed) == "kibun.dll");
}

/// All that packing and upgrading read beside the dictionaries.
void fuzz_lists(const std::string& input) {
    const FileSet top{{"developer_options.txt", input}, {"delete.txt", input}, {".narignore", input}};
    std::vector<Diagnostic> diagnostics;
    Exclusions exclusions(top, diagnostics);
    for (const std::string& path : {std::string("ghost/master/dict/表.txt"), input.substr(0, 40)}) exclusions.of(path);
    for (const Diagnostic& diagnostic : diagnostics) require(is_utf8(diagnostic.one_line(Language::ja)));
    if (read_list(input)) {
        const std::string revised = revised_delete_list(input, {"a/b.txt"}, {"a/c.txt"});
        require(revised_delete_list(revised, {"a/b.txt"}, {"a/c.txt"}) == revised);
    }
    require(without_private_settings(input).size() <= input.size());
    line_with_api_key(input);
    read_update_text(input);
    ReleaseRecord::read(input);
    fingerprint_of(input);
    module_version("MZ" + input);
}

using Target = void (*)(const std::string&);

Target target_named(const std::string& name) {
    const std::map<std::string, Target> targets{
        {"request",
         [](const std::string& input) {
             Engine engine(ghost_with({}));
             send_all(engine, pieces_of(input, '\0'));
         }},
        {"blocks", fuzz_block_file},
        {"expression", fuzz_expression},
        {"table",
         [](const std::string& input) {
             live_with({{"dict/b.csv", input}}, input);
         }},
        {"eliza",
         [](const std::string& input) {
             live_with({{"dict/a.eliza", input}, {"dict/a.txt", "# talk\nhi"}}, input);
         }},
        {"settings",
         [](const std::string& input) {
             live_with({{"kibun.ini", input}, {"descript.txt", input}}, input);
             with_setting(replace_invalid(input), "SEED", "1");
         }},
        {"lorebook", fuzz_lorebook},
        {"save", fuzz_save},
        {"script",
         [](const std::string& input) {
             Transcript transcript;
             play_script(replace_invalid(input), transcript);
             require(is_utf8(strip_script(replace_invalid(input))));
         }},
        {"regex", fuzz_regex},
        {"shell", fuzz_shell},
        {"lsp", fuzz_lsp},
        {"editing", fuzz_editing},
        {"tokeniser", fuzz_tokeniser},
        {"lexicon", fuzz_lexicon},
        {"answer", fuzz_answer},
        {"document", fuzz_document},
        {"studio", fuzz_studio},
        {"lists", fuzz_lists},
        {"base", fuzz_base},
        {"log",
         [](const std::string& input) {
             read_requests(input);
             read_tests({0, replace_invalid(input)});
         }},
    };
    return targets.at(name);
}

Target chosen_target = nullptr;

}  // namespace
}  // namespace kibun::test

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
    const std::string program = (*argv)[0];
    kibun::test::chosen_target = kibun::test::target_named(program.substr(program.rfind('_') + 1));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    kibun::test::chosen_target(std::string(bytes, size));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
