// Lorebooks and cards as the tools and sites really write them.
#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

Files shelf_of(Files books, const std::string& ini = {}) {
    books["dict/main.txt"] = R"(# reply
<${lore}>
)";
    books["kibun.ini"] = "SCAN_DEPTH=1\nLANGUAGE=en\n" + ini;
    return books;
}

Files book_of(const std::string& json, const std::string& ini = {}) {
    return shelf_of({{"dict/book.json", json}}, ini);
}

std::string in_base64(const std::string& bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const auto byte = [&](std::size_t at) { return static_cast<unsigned>(static_cast<unsigned char>(bytes[at])); };
        text += digits[((byte(bit / 8) << 8U | byte(bit / 8 + 1)) >> (10 - bit % 8)) % 64];
    }
    return text + std::string((4 - text.size() % 4) % 4, '=');
}

std::string png_chunk(const std::string& type, const std::string& data) {
    return std::string{0, 0, static_cast<char>(data.size() / 256), static_cast<char>(data.size())} + type + data +
           "crc!";
}

std::string png_of(const std::string& chunks) {
    return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", std::string(13, '\xFF')) + chunks + png_chunk("IEND", "");
}

std::string card_chunk(const std::string& keyword, const std::string& description) {
    return png_chunk("tEXt", keyword + '\0' +
                                 in_base64(R"({"spec": "chara_card_v2", "data": {"name": "Mira", "description": ")" +
                                           description + "\"}}"));
}

}  // namespace

TEST_CASE("an entry with both sets of fields, or with camel-case ones, keeps its logic") {
    for (
        const std::string entry : {
            R"("key": ["cat"], "keys": ["cat"], "keysecondary": ["dog"], "secondary_keys": ["dog"], "selective": true,
                "order": 5, "insertion_order": 5, "selectiveLogic": 2, "excludeRecursion": true, "position": "",
                "disable": false, "enabled": true, "extensions": {"depth": 4, "weight": 10})",
            R"("keys": ["cat"], "secondaryKeys": ["dog"], "insertionOrder": 5, "selectiveLogic": "not_any",
                "excludeRecursion": true)",
            R"("keys": ["cat"], "secondary_keys": ["dog"], "selective": true, "insertion_order": 5, "selectiveLogic": 0,
                "position": "before_char", "extensions": {"selectiveLogic": 2, "exclude_recursion": true})"}) {
        TestGhost ghost(
            book_of(R"({"entries": [{"keys": ["pet"], "content": "a cat"}, {"content": "purr", )" + entry + "}]}",
                    "RECURSION_DEPTH=1"));
        CAPTURE(entry);
        CHECK(ghost.problems().empty());
        CHECK(ghost.hear("cat pet") == "<purr a cat>");
        CHECK(ghost.hear("cat dog") == "<>");
        CHECK(ghost.hear("pet") == "<a cat>");
    }
}

TEST_CASE("delayUntilRecursion keeps an entry out of the first round") {
    TestGhost ghost(book_of(R"({"entries": {
        "0": {"key": ["pet"], "content": "a cat"},
        "1": {"key": ["cat"], "content": "purr", "delayUntilRecursion": true}}})",
                            "RECURSION_DEPTH=2"));
    CHECK(ghost.hear("cat") == "<>");
    CHECK(ghost.hear("pet") == "<a cat purr>");
}

TEST_CASE("odd values cost no entry") {
    TestGhost ghost(book_of(R"({"entries": {
        "0": {"key": ["aa"], "content": "last\ud83d", "order": 999999999, "probability": 250, "depth": -1},
        "1": {"key": "bb, aa", "content": "first\ud83d\ude00", "order": -1e30, "constant": "false", "extensions": []},
        "2": {"key": [null, 1999, "aa"], "content": 7, "order": "50", "position": 99, "cooldown": "soon", "role": null},
        "3": null}})"));
    CHECK(ghost.problems() == Strings{"dict/book.json:1: lorebook-left-out"});
    CHECK(ghost.engine().dictionary().diagnostics.at(0).details[0] == "cooldown, position");
    CHECK(ghost.hear("aa") == "<first😀 7 last\uFFFD>");
    CHECK(ghost.hear("1999") == "<7>");
}

TEST_CASE("every format that SillyTavern imports gives its lore") {
    for (
        const char* json : {
            R"({"lorebookVersion": 5, "entries": [{"text": "B", "keys": ["aa"], "contextConfig": {"budgetPriority": 400}},
                 {"text": "A", "keys": [], "forceActivation": true}, {"text": "C", "keys": ["aa"], "enabled": false}]})",
            R"({"kind": "memory", "entries": [{"entry": "B", "keywords": ["aa"], "weight": 2},
                 {"entry": "A", "keywords": ["aa"], "weight": 1}]})",
            R"({"type": "risu", "ver": 1, "data": [{"key": "x, aa", "secondkey": "", "content": "B", "insertorder": 200},
                 {"key": "", "alwaysActive": true, "content": "A"}]})",
            R"([{"keys": ["aa"], "content": "A B"}])",
            R"({"spec": "lorebook_v3", "data": {"entries": [{"keys": ["aa"], "content": "A B"}]}})",
            R"({"spec": "chara_card_v2", "description": "A", "character_book": {"entries": [{"keys": ["aa"], "content": "B"}]}})",
            R"({"spec": "chara_card_v2", "description": "old", "scenario": "B", "data": {"description": "A", "character_book": []}})",
            R"({"data": {"description": "A", "personality": "B"}})", R"({"description": "A", "personality": "B"})",
            R"({"char_persona": "A", "world_scenario": "B"})"}) {
        TestGhost ghost(book_of(json));
        CAPTURE(json);
        CHECK(ghost.problems().empty());
        CHECK(ghost.hear("aa") == "<A B>");
    }
}

TEST_CASE("a book that gives no lore is an empty-lorebook") {
    for (const char* json :
         {R"({"spec": "chara_card_v2"})", R"({"entries": []})", R"({"entries": [{"keys": ["aa"]}]})"})
        CHECK(TestGhost(book_of(json)).problems() == Strings{"dict/book.json:0: empty-lorebook"});
}

TEST_CASE("a card's old macros, comments and own name do not go out as written") {
    TestGhost ghost(book_of(R"({"name": "Mira", "system_prompt": "{{original}}<BOT> helps <user>.{{// a\n{{char}} }}",
        "personality": "<b>{{Comment: x}}{{newline}}{{//", "mes_example": "<USER>: Hi, Mira: you.\nMira : Hello."})"));
    CHECK(ghost.hear("x") == "<sakura helps friend. <b> {{// friend: Hi, Mira: you. sakura: Hello.>");
}

TEST_CASE("a card loads from a PNG, and V3 wins") {
    const auto lore_in = [](const std::string& chunks) {
        return TestGhost(shelf_of({{"dict/a.PNG", png_of(chunks)}})).hear("x");
    };
    CHECK(lore_in(card_chunk("Chara", "古い")) == "<古い>");
    CHECK(lore_in(card_chunk("chara", "old") + card_chunk("ccv3", "new") + card_chunk("chara", "old")) == "<new>");
    CHECK(lore_in(png_chunk("iTXt", std::string("naidata\0\0\0\0\0", 12) +
                                        in_base64(R"({"entries": [{"keys": ["x"], "text": "A"}]})"))) == "<A>");
}

TEST_CASE("a plain picture is not-a-card and no error, and a card that is cut off is a damaged-card") {
    for (const std::string& bytes :
         {png_of(""), png_of(card_chunk("Comment", "x")), std::string("\xFF\xD8\xFF"), std::string()}) {
        TestGhost ghost(shelf_of({{"dict/a.png", bytes}}));
        CHECK(ghost.problems() == Strings{"dict/a.png:0: not-a-card"});
        CHECK(ghost.engine().dictionary().diagnostics.at(0).severity() == Severity::notice);
    }
    for (const std::string& bytes :
         {png_of(card_chunk("chara", "x")).substr(0, 60), png_of(png_chunk("tEXt", std::string("chara\0?", 7)))})
        CHECK(TestGhost(shelf_of({{"dict/a.png", bytes}})).problems() == Strings{"dict/a.png:0: damaged-card"});
}

TEST_CASE("a picture beside its exported JSON is a card-twice, and the JSON wins") {
    TestGhost ghost(
        shelf_of({{"dict/a.png", png_of(card_chunk("chara", "picture"))},
                  {"dict/b.json", R"({"spec": "chara_card_v2", "data": {"name": "Mira", "description": "edited"}})"}}));
    CHECK(ghost.problems().at(0) == "dict/a.png:0: card-twice");
    CHECK(ghost.hear("x") == "<edited>");
}

TEST_CASE("a book's regex keys are JavaScript's, and the author's own are not") {
    Files files = book_of(R"({"entries": {
        "0": {"key": ["/Rose/", "/ROSE/"], "content": "name"},
        "1": {"key": ["/(?<!\\p{L})кот/iu"], "content": "cat"},
        "2": {"key": ["/r/aww", "/(?<!not\\s+)go/"], "content": "plain"}}})");
    files["dict/own.txt"] = R"(# lore
@keys /Lily/
own)";
    TestGhost ghost(files);
    CHECK(ghost.problems() == Strings{"dict/book.json:4: bad-regex"});
    CHECK(ghost.hear("a rose, скот, lily") == "<own>");
    CHECK(ghost.hear("ROSE, Кот, /r/aww") == "<name cat plain>");
}

TEST_CASE("a Yumina world has not_contains, large positions and regex keys that ignore case") {
    TestGhost ghost(book_of(R"({"variables": [{"id": "bag", "type": "string", "defaultValue": "key"}], "entries": [
        {"content": "A", "position": 999999999, "conditions": [{"variableId": "bag", "operator": "not_contains", "value": "map"}]},
        {"content": "B", "conditions": [{"variableId": "bag", "operator": "not_contains", "value": "key"}]},
        {"content": "C", "conditions": [{"variableId": "none", "operator": "not_contains", "value": "key"}]},
        {"content": "D", "keywords": ["/Ro+se/"]}]})"));
    CHECK(ghost.hear("rose") == "<D A>");
}

}  // namespace kibun::test
