// A seeded property: by whatever way outside text comes in, it never comes out as a tag, a variable, a header or a
// slot.
#include <nlohmann/json.hpp>

#include "support/catch.h"
#include "support/test_ghost.h"
#include "text/csv.h"
#include "text/sakura_script.h"

namespace kibun::test {
namespace {

constexpr const char* echoing_blocks = R"(# variables
@var kept = ""
@var secret = "EXPANDED"
# reply
@keys 甲
@do kept = input
${input as a}${a}
もち: ${kept}${lore}
> ${input} -> chosen(input)
# Mae.ResponseFollow
${reply}
# Mae.ResponseAgainst
${reply}
# chosen
@do feel("pain", input)
${input}${memory}
>? username -> talk
# talk
${username}{{user}}${kept}${物}${topic}${partner}
\_a[anchor]${kept}\_a\![set,balloonmarker,${kept}]
# OnEcho
${reference0 + reference1}${replace(reference0, "a", reference1)}
# tooltip
@resource
${kept})";

std::string hostile_text(Random& random) {
    static const Strings fragments{"\\",
                                   "\\\\",
                                   "%",
                                   "]",
                                   "[",
                                   ",",
                                   "\"",
                                   "\\![raise,OnEvil]",
                                   "![raise,OnEvil]",
                                   "\\-",
                                   "\\e",
                                   "\\_?",
                                   "%username",
                                   "%property[x]",
                                   "${secret}",
                                   "＄｛secret｝",
                                   "{{secret}}",
                                   "$",
                                   "{",
                                   "secret}",
                                   "(1)",
                                   "\\q[a,script:\\-]",
                                   "¥",
                                   "＼",
                                   "\x01",
                                   "\x02",
                                   "\t",
                                   "\r",
                                   "\x7F",
                                   "Reference0: evil",
                                   "\xE2\x80\xA8",
                                   "表",
                                   "ソ",
                                   "a",
                                   " ",
                                   "=cmd()",
                                   "😀",
                                   "\\n",
                                   "もち:",
                                   "> x -> talk"};
    std::string text;
    for (Id count = random.below(6) + 1; count > 0; --count) text += fragments[random.below(fragments.size())];
    return text;
}

bool is_expected_tag(const Tag& tag) {
    const std::string_view argument = tag.argument;
    const auto is_plain = [](std::string_view text) {
        return text.find_first_of("\\%[]\",") == std::string_view::npos;
    };
    if (tag.fault != Tag::Fault::none) return false;
    if (tag.name == "q")
        return is_plain(argument.substr(0, argument.rfind(','))) &&
               argument.substr(argument.rfind(',')).starts_with(",kibun.");
    if (tag.name == "!") {
        constexpr std::string_view marker = "set,balloonmarker,";
        const std::string_view value = argument.substr(std::min(marker.size(), argument.size()));
        const bool quoted = value.starts_with('"') && value.find('"', 1) == value.size() - 1 &&
                            value.find("%username") == std::string_view::npos &&
                            value.find("%property") == std::string_view::npos;
        return argument == "*" || argument.starts_with("open,inputbox,kibun.") ||
               (argument.starts_with(marker) && (quoted || is_plain(value)));
    }
    for (const std::string_view own :
         {"\\0", "\\1", "\\n", "\\n[half]", "\\w4", "\\w8", "\\_w[0]", "\\_a[anchor]", "\\_a"}) {
        if (tag.text == own) return true;
    }
    return false;
}

/// The first thing in a response that the dictionary did not ask for; empty if there is none.
std::string intrusion_in(const Reply& reply) {
    for (const auto& header : reply.headers) {
        if (std::string_view(" Charset Sender Value ErrorLevel ErrorDescription Reference0 Age ")
                .find(' ' + header.first + ' ') == std::string_view::npos)
            return header.first;
    }
    std::string_view script = reply.script;
    for (const std::string_view forbidden : {"EXPANDED", "¥", "\x01", "\x02", "\r"}) {
        if (script.find(forbidden) != std::string_view::npos) return std::string(forbidden);
    }
    while (!script.empty() && script != "\\e") {
        const bool escape = script.starts_with("\\\\") || script.starts_with("\\%");
        const std::optional<Tag> tag = !escape && script.front() == '\\' ? read_tag(script) : std::nullopt;
        if (!escape && (tag ? !is_expected_tag(*tag) : script.front() == '\\' || script.front() == '%'))
            return std::string(script);
        script.remove_prefix(escape ? 2 : tag ? tag->text.size() : 1);
    }
    return {};
}

std::string callback_in(const Reply& reply) {
    const std::size_t at = reply.script.rfind("kibun.");
    return at == std::string::npos ? "" : reply.script.substr(at, reply.script.find_first_of(",]", at) - at);
}

}  // namespace

TEST_CASE("the watch for intrusions sees a live tag, a variable and an expansion") {
    for (const char* value :
         {"\\0a\\![raise,OnEvil]\\e", "\\0%username\\e", "\\0EXPANDED\\e", "\\0\\q[a,script:b]\\e", "\\0a\\eb\\e"})
        CHECK_FALSE(intrusion_in(Reply(std::string("SHIORI/3.0 200 OK\r\nValue: ") + value + "\r\n\r\n")).empty());
}

TEST_CASE("outside text stays text") {
    Random random(2026);
    for (int round = 0; round < 25; ++round) {
        const auto hostile = [&] { return hostile_text(random); };
        nlohmann::json book;
        book["entries"]["0"] = {{"key", {"甲"}}, {"content", hostile() + "\r\n" + hostile()}};
        TestGhost ghost({{"dict/main.txt", echoing_blocks},
                         {"dict/book.json", book.dump()},
                         {"dict/words.csv", "word,genre,title\n" + csv_cell("語" + hostile() + "\n" + hostile()) +
                                                ",物," + csv_cell(hostile())},
                         {"dict/a.eliza", R"(key: 乙
decomp: * 乙 *
reasmb: (2)(1)
reasm_for_memory: (1)(2))"},
                         {"descript.txt", "kero.name,もち"},
                         {"kibun.ini", "AFFECT=1\nHEARD_TOPICS=1"}});
        REQUIRE_FALSE(ghost.engine().dictionary().has_errors());
        int spoken = 0;
        const auto watch = [&](Reply reply) {
            CAPTURE(round, reply.raw);
            REQUIRE(intrusion_in(reply).empty());
            spoken += reply.script.empty() ? 0 : 1;
            return reply;
        };
        for (int pass = 0; pass < 8; ++pass) {
            ghost.notify("OnNotifyUserInfo", {hostile()});
            const Reply menu = watch(ghost.get("OnCommunicate", {"user", "甲" + hostile()}));
            const Reply question = watch(ghost.get("OnChoiceSelect", {callback_in(menu)}));
            watch(ghost.get("OnUserInput", {callback_in(question), hostile()}));
            watch(ghost.get("OnCommunicate", {hostile(), hostile() + "乙" + hostile()}));
            watch(ghost.get("OnEcho", {hostile(), hostile()}));
            const std::string word = hostile();
            for (const Strings& lesson : {Strings{word}, {word, "物"}, {word, "物", "好き"}})
                watch(ghost.get("OnTeach", lesson));
            if (pass % 4 == 1) ghost.restart();
            for (const char* id : {"OnAITalk", "tooltip", "username"}) watch(ghost.get(id));
            watch(ghost.get("OnCommunicate", {"user", "丙"}));
        }
        CHECK(spoken > 80);
    }
}

TEST_CASE("an external request changes no state") {
    TestGhost ghost(echoing_blocks, R"(word,genre,value
甲,物,5)",
                    "AFFECT=1");
    const std::string choice = callback_in(ghost.get("OnCommunicate", {"user", "甲"}));
    const State before = ghost.engine().mind().snapshot();
    for (const char* id : {"OnBoot", "OnCommunicate", "OnChoiceSelect", "OnUserInput", "OnTeach", "OnAITalk",
                           "OnMinuteChange", "OnClose"}) {
        for (const char* method : {"GET", "NOTIFY"})
            CHECK(ghost.send(make_request(method, id, {choice, "甲", "好き"}, "SecurityLevel: external\r\n")).status ==
                  204);
    }
    CHECK(ghost
              .send("EXECUTE SAORI/1.0\r\nSecurityLevel: External\r\nArgument0: set\r\nArgument1: senti\r\nArgument2: "
                    "9\r\n\r\n")
              .status == 204);
    CHECK((ghost.engine().mind().snapshot() == before));
}

}  // namespace kibun::test
