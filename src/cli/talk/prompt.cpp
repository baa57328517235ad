// `kibun prompt`: exactly what the voice would send for a message, and why. It needs no server.
#include "voice/prompt.h"

#include "cli/common/output.h"
#include "cli/common/run_options.h"
#include "mind/valuation.h"
#include "rehearsal/explainer.h"
#include "text/strings.h"
#include "voice/endpoint.h"
#include "voice/service.h"

namespace kibun::cli {
namespace {

class PromptCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return options_.arguments({
            {"TEXT",
             &texts_,
             {"ユーザーの発言。複数なら、ユーザーで終わる交互の会話",
              "What the user says. Several are a chat that alternates and ends with the user"}},
            {"--body", &body_only_, {"送る JSON だけを表示します", "Print only the JSON that would be sent"}},
        });
    }

    int run() override {
        Explainer explainer;
        EngineOptions options = options_.engine_options();
        options.start = options_.start_time();
        options.tracer = &explainer;
        options.reaches_out = false;
        if (options.saving == Saving::real) options.saving = Saving::read_only;
        Engine engine(std::move(options));
        for (const Diagnostic& diagnostic : engine.dictionary().diagnostics)
            print_error(diagnostic.one_line(language()));

        Mind& mind = engine.mind();
        const VoiceParameters& voice = mind.parameters.voice;
        const std::optional<Address> address = voice_address(voice);
        if (!address)
            throw Failure({"VOICE_URL が http か https のアドレスではありません。",
                           "VOICE_URL is not an http or https address."});
        Turn turn = mind.begin_turn(engine.now());
        for (std::size_t index = 0; index + 1 < texts_.size(); ++index)
            mind.add_message((texts_.size() - index) % 2 == 1, texts_[index]);
        explainer.follow(engine);
        const Call call{Value::outside(trim(texts_.back()))};
        hear(mind, turn, call.input.text());
        Context context(mind, turn, engine.backstage());
        Composer composer(context);
        const Prompt prompt = build_prompt(composer, call, Errand::reply);

        const std::string variable = voice_key_variable(voice, *address);
        const HttpRequest request =
            make_voice_request(voice, *address, prompt, variable.empty() ? "" : '<' + variable + '>');
        if (!body_only_) show(prompt, explainer.take(), request, voice);
        print_line(request.body);
        return exit_success;
    }

private:
    static void show(const Prompt& prompt, const std::vector<std::string>& decisions, const HttpRequest& request,
                     const VoiceParameters& voice) {
        for (const std::string& line : decisions) print_line(paint(Colour::dim, "| " + line));
        for (const PromptMessage& message : prompt.messages) {
            const std::string role(name_of(message.role));
            print_line(paint(Colour::cyan, "[" + role + "] ") + paint(Colour::dim, message.why));
            for (const std::string_view line : split(message.text, U"\n")) print_line("  " + without_controls(line));
        }
        for (const std::string& what : prompt.left_out)
            print_line(paint(Colour::yellow, tr({"入りきらない: {0}", "no room for: {0}"}, {what})));
        print_line();
        if (voice.service == VoiceService::off) {
            print_line(tr({"VOICE が off なので、実際には何も送りません。VOICE=openai なら次のとおりです。",
                           "VOICE is off, so nothing is really sent. With VOICE=openai it would be this."}));
        } else if (!voice.first) {
            print_line(tr({"キーのある reply も ELIZA のキーも答えなかったときに送ります。",
                           "This is sent if no reply with keys, and no ELIZA key, answers first."}));
        }
        print_line("POST " + request.address.origin() + request.address.path);
        for (const std::string& header : request.headers) print_line(header);
        print_line();
    }

    RunOptions options_;
    std::vector<std::string> texts_;
    bool body_only_ = false;
};

const Registration prompt_command("prompt", {"言語モデルに送る内容を表示します", "Show what the voice would send"},
                                  make_command<PromptCommand>);

}  // namespace
}  // namespace kibun::cli
