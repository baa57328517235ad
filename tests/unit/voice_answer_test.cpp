// What goes on the wire to a model, and what is left of its answer.
#include <nlohmann/json.hpp>

#include "support/catch.h"
#include "support/test_ghost.h"
#include "voice/endpoint.h"
#include "voice/labels.h"
#include "voice/markdown.h"
#include "voice/service.h"

namespace kibun::test {
namespace {

nlohmann::json body_for(const std::string& ini, const Prompt& prompt = {{{Role::system, "s", {}}}, {}}) {
    TestGhost ghost("", "", "VOICE_MODEL=m\n" + ini);
    REQUIRE(ghost.problems().empty());
    const VoiceParameters& voice = ghost.engine().mind().parameters.voice;
    return nlohmann::json::parse(make_voice_request(voice, voice_address(voice).value(), prompt, "").body);
}

/// The text, or `!` and the kind of failure.
std::string answer_in(const std::string& content, const std::string& finish = "stop", const std::string& apart = "") {
    nlohmann::json body;
    body["choices"][0] = {{"finish_reason", finish}, {"message", {{"content", content}, {"reasoning_content", apart}}}};
    const VoiceAnswer answer = read_voice_answer(VoiceService::openai, {{}, 200, {}, body.dump()}, "");
    return answer.failure.empty() ? answer.text : '!' + answer.failure;
}

}  // namespace

TEST_CASE("a request has one system message, and then turns from the user to the user") {
    using enum Role;
    Prompt prompt;
    for (const Role role : {system, system, assistant, assistant, system, user, user, assistant})
        prompt.messages.push_back({role, std::to_string(prompt.messages.size()), {}});
    CHECK(body_for("VOICE=openai", prompt)["messages"] == nlohmann::json::parse(R"([
        {"role": "system", "content": "0\n\n1"},
        {"role": "user", "content": "…"},
        {"role": "assistant", "content": "2\n\n3"},
        {"role": "user", "content": "<context>\n4\n</context>\n\n5\n\n6"},
        {"role": "assistant", "content": "7"},
        {"role": "user", "content": "…"}])"));
}

TEST_CASE("reasoning is turned off in each server's own words, and the author's fields win") {
    const std::string local = "VOICE=openai\nVOICE_URL=http://localhost\n";
    CHECK(body_for(local).size() == 3);
    CHECK(body_for(local + "VOICE_REASONING=0")["chat_template_kwargs"]["enable_thinking"] == false);
    CHECK(body_for("VOICE=openai\nVOICE_REASONING=off")["reasoning_effort"] == "none");
    CHECK_FALSE(body_for("VOICE=openai\nVOICE_REASONING=0").contains("chat_template_kwargs"));
    CHECK(body_for("VOICE=anthropic\nVOICE_REASONING=0")["thinking"]["type"] == "disabled");

    nlohmann::json body = body_for(local + R"(VOICE_REASONING=0
VOICE_EXTRA={"reasoning_effort": null, "chat_template_kwargs": {"a": 1}, "top_k": 20} // why)");
    CHECK_FALSE(body.contains("reasoning_effort"));
    CHECK(body["chat_template_kwargs"].dump() == R"({"a":1,"enable_thinking":false})");
    CHECK(body["top_k"] == 20);
}

TEST_CASE("request fields that are no JSON object, or that take the request over, are a bad-parameter") {
    for (const std::string& extra :
         Strings{"temperature=1", "[1]", "{“a”: 1}", R"({"stream": true})", R"({"messages": []})", R"({"tools": []})",
                 R"({"a": )" + std::string(5000, '[') + std::string(5000, ']') + '}'})
        CHECK(TestGhost("", "", "VOICE_EXTRA=" + extra).problems().at(0).ends_with("bad-parameter"));
}

TEST_CASE("reasoning is never spoken, whole or cut off") {
    CHECK(answer_in("<think>hm</think>\n\nHi.") == "Hi.");
    CHECK(answer_in("hm</think>Hi, and", "length") == "Hi, and");
    CHECK(answer_in("[THINK]hm[/THINK]Hi.<|im_end|>user") == "Hi.");
    CHECK(answer_in("<|channel|>analysis<|message|>hm<|end|><|channel|>final<|message|>Hi.") == "Hi.");
    CHECK(answer_in("Hi.<thinking>and now", "length") == "Hi.");
    CHECK(answer_in("Hi, and", "length", "hm") == "Hi, and");
    CHECK(answer_in("<think>The user wants") == "!out of tokens");
    CHECK(answer_in("Okay, the user wants", "length") == "!out of tokens");
    CHECK(answer_in("", "length", "The user wants") == "!out of tokens");
    CHECK(answer_in("*nods*") == "!no text");
}

TEST_CASE("each voice-failed names the setting that mends it, in both languages") {
    using enum HttpResponse::Fault;
    for (const auto& [response, setting] : std::vector<std::pair<HttpResponse, std::string>>{
             {{timed_out}, "VOICE_TIMEOUT"},
             {{unreachable}, "VOICE_URL"},
             {{none, 400}, "MAX_CONTEXT"},
             {{none, 401}, "KIBUN_VOICE_KEY"},
             {{none, 404}, "VOICE_MODEL"},
             {{none, 200, {}, "<html>"}, "VOICE_URL"},
             {{none, 200, {}, R"({"choices": [{"finish_reason": "length"}]})"}, "VOICE_REASONING=0"}}) {
        const Problem& wording = *read_voice_answer(VoiceService::openai, response, "").wording;
        CHECK(wording.code == "voice-failed");
        CHECK(wording.hint.en.find(setting) != std::string_view::npos);
        CHECK(wording.hint.ja.find(setting) != std::string_view::npos);
    }
}

TEST_CASE("Markdown goes and its words stay") {
    CHECK(without_markdown("## Well\n\n- **one** and __two__\n> ~~a~~ `b` ***c***\n---\n```c\nx\n```") ==
          "Well\none and two\na b c\nx");
    CHECK(without_markdown("I *do* like _it_. *Really* now: **[here](https://a.example)**") ==
          "I do like it. Really now: here");
    CHECK(without_markdown("それは**「猫」**だよ。*本当に*好き") == "それは「猫」だよ。本当に好き");
    CHECK(without_markdown("*sighs* Fine. *looks away* Go on. *smiles*") == "Fine. Go on.");
    CHECK(without_markdown("*笑う*「うん」") == "「うん」");
    for (const char* plain :
         {"2*3*4 and 2 * 3 * 4", "snake_case_name", "(*^_^*) (*´ω`*) (*ﾟ▽ﾟ*) (T_T) (>_<)", "ね~~ いいね~~", "#1 is -5",
          "1. first", "[a](b)", "m(_ _)m m(__)m", "やった(≧▽≦)ノ*", "**"})
        CHECK(without_markdown(plain) == plain);
}

TEST_CASE("a name in an answer changes the speaker, and the user's ends it") {
    TestGhost ghost("");
    const auto lines = [&](std::string_view answer) {
        std::string shown;
        for (const VoicedLine& line : voiced_lines(answer, ghost.engine().dictionary().cast, "Ann"))
            shown += std::to_string(line.scope) + std::string(line.words) + '|';
        return shown;
    };
    CHECK(lines("こより: やあ\nもち：おう\nまだ\nこより（笑顔）: ね") == "0やあ|1おう|1まだ|0ね|");
    CHECK(lines("やあ。もち: おう。ユーザー: ん？") == "0やあ。|1おう。|");
    CHECK(lines("もち「おう」\nこより「猫」が好き") == "1おう|1こより「猫」が好き|");
    CHECK(lines("Hi.\nann: Bye.\nこより: Bye.") == "0Hi.|");
    CHECK(lines("User: Hello\nAssistant:\nHi.") == "0Hi.|");
    CHECK(lines("Note: it is 7:30. Ann, listen: go") == "0Note: it is 7:30. Ann, listen: go|");
}

}  // namespace kibun::test
