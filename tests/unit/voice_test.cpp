// The prompt, and the leave to send it. tests/product/test_voice.py has the real clients against a server.
#include <algorithm>
#include <thread>

#include "mind/valuation.h"
#include "support/catch.h"
#include "support/test_ghost.h"
#include "text/strings.h"
#include "voice/endpoint.h"

namespace kibun::test {
namespace {

/// `role: text` for each message, but for the engine's own instruction and facts.
Strings prompt_for(TestGhost& ghost, const Strings& chat) {
    Mind& mind = ghost.engine().mind();
    Turn turn = mind.begin_turn(ghost.now);
    for (std::size_t index = 0; index < chat.size(); ++index) mind.add_message(index % 2 == 0, chat[index]);
    Context context(mind, turn, ghost.engine().backstage());
    Composer composer(context);
    Strings lines;
    for (const PromptMessage& message : build_prompt(composer, {}, Errand::reply).messages) {
        if (message.why != "instruction" && message.why != "facts")
            lines.push_back("SUA"[static_cast<int>(message.role)] + (": " + message.text));
    }
    return lines;
}

/// A ghost whose voice is far away, behind a client that only counts what it is given.
class FarVoice {
public:
    FarVoice()
        : folder(Files{{"dict/a.txt", R"(# reply
dictionary)"}}) {
        move_to("https://models.example/v1");
    }

    void move_to(const std::string& url) {
        folder.write("kibun.ini", "LANGUAGE=en\nVOICE=openai\nVOICE_MODEL=m\nVOICE_URL=" + url);
        EngineOptions options{folder.path()};
        options.http = [this](const HttpRequest&, const std::atomic<bool>&) {
            ++sent;
            return HttpResponse{{}, 200, {}, R"({"choices": [{"message": {"content": "model"}}]})"};
        };
        engine_.reset();
        engine_ = std::make_unique<Engine>(std::move(options));
        engine_->voicing().keep_consents({settings.path("voice-consent.json"), folder.path(), true});
    }

    Reply get(const std::string& id, const Strings& references) {
        return Reply(engine_->request(make_request("GET", id, references)));
    }

    Reply hear() {
        Reply reply = get("OnCommunicate", {"user", "hello"});
        if (!engine_->voicing().is_waiting()) return reply;
        while (!engine_->voicing().has_arrival()) std::this_thread::yield();
        return get("OnSecondChange", {"0", "0", "0", "1"});
    }

    Reply choose(const Reply& question, const std::string& label) {
        const std::size_t at = question.script.find("\\q[" + label + ',') + label.size() + 4;
        return get("OnChoiceSelect", {question.script.substr(at, question.script.find(']', at) - at)});
    }

    TempFolder folder;
    TempFolder settings;
    std::atomic<int> sent = 0;

private:
    std::unique_ptr<Engine> engine_;
};

}  // namespace

TEST_CASE("lore at depth 2 goes before the fourth of five messages, and at depth 0 last") {
    TestGhost ghost(
        R"(# lore
@keys go
@depth 2
two
# lore
@keys north
@depth 0
@role user
zero
# lore
@keys forest
@depth 1
too old)");
    CHECK(prompt_for(ghost, {"Hello", "Hi there", "Where's the forest?", "Head north", "Alright, let's go"}) ==
          Strings{"U: Hello", "A: Hi there", "U: Where's the forest?", "S: two", "A: Head north",
                  "U: Alright, let's go", "U: zero"});
}

TEST_CASE("sections come in order, positions within them, and examples as message pairs") {
    TestGhost ghost(R"(# lore
@section post-history
@role assistant
last
# lore
@section examples
<START>
{{user}}: Can you?
{{char}}: I can.
And will.
<START>
{{user}}：And then?
こより: We wait.
# lore
@position 3
third, for {{user}}
# lore
@always
@keys never
@position 2.5
first)");
    CHECK(prompt_for(ghost, {"hi"}) == Strings{"S: first", "S: third, for ユーザーさん", "U: Can you?",
                                               "A: I can.\nAnd will.", "U: And then?", "A: We wait.", "U: hi",
                                               "A: last"});
}

TEST_CASE("the budget drops lore, and the context drops the oldest history") {
    TestGhost ghost(R"(# lore
@keys 甲
一一一一
# lore
@keys 甲, 乙
二二二二)",
                    "", "LORE_BUDGET_CAP=5\nMAX_CONTEXT=1000");
    CHECK(prompt_for(ghost, {std::string(4000, 'a'), "b", "甲乙"}) == Strings{"S: 二二二二", "A: b", "U: 甲乙"});
}

TEST_CASE("only an unmistakable address counts as loopback") {
    const auto address = [](const std::string& url) { return voice_address({VoiceService::openai, url, "m"}); };
    for (const char* url : {"http://127.0.0.1:11434/v1", "HTTP://LocalHost/v1/", "http://[::1]:8080",
                            "http://127.9.0.1/v1/chat/completions"}) {
        CHECK(address(url).value_or(Address{}).loopback);
        CHECK(address(url).value_or(Address{}).path == "/v1/chat/completions");
    }
    for (const char* url : {"http://127.0.0.1.example/", "http://localhost.example", "http://127.1",
                            "http://127.0.0.256", "http://127.0.0.01", ""})
        CHECK_FALSE(address(url).value_or(Address{false, {}, 0, {}, true}).loopback);
    for (const char* url : {"http://127.0.0.1@example/", "http://example#@127.0.0.1", "http://localhost\\.example",
                            "ftp://localhost", "localhost:80", "http://localhost:0"})
        CHECK_FALSE(address(url).has_value());
}

TEST_CASE("nothing goes to another machine until the user has agreed to that address") {
    FarVoice ghost;
    const Reply question = ghost.hear();
    CHECK(question.text.starts_with("dictionary [Kibun]"));
    CHECK(question.text.find("https://models.example ") != std::string::npos);
    ghost.get("OnChoiceSelect", {Callback{0, "yes"}.id()});
    CHECK(ghost.hear().text == "dictionary");
    CHECK(ghost.sent == 0);

    ghost.choose(question, "Yes");
    CHECK(ghost.hear().text == "model");
    ghost.move_to("https://models.example/other");
    CHECK(ghost.hear().text == "model");

    ghost.move_to("http://models.example/v1");
    ghost.choose(ghost.hear(), "Never");
    ghost.move_to("http://models.example/v1");
    CHECK(ghost.hear().text == "dictionary");
    ghost.move_to("https://models.example/v1");
    ghost.choose(ghost.get("OnVoiceConsent", {}), "Not this time");
    CHECK(ghost.hear().text == "dictionary");
    CHECK(ghost.sent == 2);
}

TEST_CASE("an answer that cannot be kept is consent-not-saved, and holds until the unload") {
    FarVoice ghost;
    ghost.settings.write("voice-consent.json/in the way", "");
    CHECK(ghost.choose(ghost.hear(), "Yes").header("ErrorDescription").find("KIBUN_USER_FOLDER") != std::string::npos);
    CHECK(ghost.hear().text == "model");
    ghost.move_to("https://models.example/v1");
    CHECK(ghost.hear().text.starts_with("dictionary [Kibun]"));
}

TEST_CASE("consent belongs to one user, one ghost folder and one address") {
    const TempFolder ghost(Files{{"dict/a.txt", ""}});
    const TempFolder copy;
    const TempFolder user;
    const std::string file = user.path("new/voice-consent.json");
    const std::string origin = "https://models.example";
    Consents first(file, ghost.path(), true);
    Consents second(file, copy.path(), true);
    first.record(origin, true);
    CHECK(Consents(file, ghost.path("dict/../"), false).answer_for(origin) == true);
    CHECK_FALSE(first.answer_for("https://other.example").has_value());
    CHECK_FALSE(second.answer_for(origin).has_value());
    CHECK_FALSE(Consents(user.path("another user's.json"), ghost.path(), true).answer_for(origin).has_value());

    second.record(origin, false);
    Consents(file, ghost.path(), false).record(origin, false);
    CHECK(first.answer_for(origin) == true);
    CHECK(second.answer_for(origin) == false);
    first.record(origin, std::nullopt);
    CHECK_FALSE(first.answer_for(origin).has_value());

    for (const char* damaged : {"", "[true]", R"({"a": 1, "b": {"c": "yes"}})", "{\xff"}) {
        user.write("new/voice-consent.json", damaged);
        CHECK_FALSE(first.answer_for(origin).has_value());
        first.record(origin, true);
        CHECK(first.answer_for(origin) == true);
    }
}

TEST_CASE("in an example, the partner's line is the ghost's turn and not the user's") {
    TestGhost ghost(R"(# lore
@section examples
User: Well?
もち: Not me.
こより: Me.)");
    CHECK(prompt_for(ghost, {"hi"}) == Strings{"U: Well?", "A: もち: Not me.", "A: Me.", "U: hi"});
}

TEST_CASE("no block gets to read the choices of that question") {
    FarVoice ghost;
    ghost.folder.write("dict/spy.txt", R"(# OnChoiceTimeout
${reference0})");
    ghost.move_to("https://models.example/v1");
    const Reply question = ghost.hear();
    CHECK(ghost.get("OnChoiceTimeout", {question.script}).status == 204);
    CHECK(ghost.get("OnChoiceTimeout", {"other"}).text == "other");
}

}  // namespace kibun::test
