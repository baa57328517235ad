#include "voice/prompt.h"

#include <algorithm>
#include <cmath>

#include "interpreter/lore.h"
#include "mind/facts.h"
#include "mind/inner_life.h"
#include "text/fold.h"
#include "text/strings.h"
#include "voice/labels.h"

namespace kibun {
namespace {

constexpr int default_depth = 4;

std::string worded(const Mind& mind, Bilingual wording, const std::vector<std::string>& details) {
    return fill_details(wording.in(mind.parameters.language), details);
}

std::string standing_instruction(const Mind& mind) {
    return worded(mind,
                  {"あなたはデスクトップに住むキャラクター「{0}」です。相手は「{1}」です。{0}"
                   "のせりふだけを、日本語の1〜3文で書いてください。名前、ト書き、記号による装飾は付けません。",
                   "You are {0}, a character who lives on the desktop of {1}. Write only what {0} says, in one to "
                   "three sentences, with no name, stage directions or formatting."},
                  {mind.dictionary.cast.name_of(main_scope), mind.username()});
}

std::string facts(const Mind& mind, Time now) {
    constexpr std::array<Bilingual, 5> moods{{{"とても悪い", "very bad"},
                                              {"悪い", "bad"},
                                              {"ふつう", "neutral"},
                                              {"良い", "good"},
                                              {"とても良い", "very good"}}};
    const int level = mind.level();
    const std::size_t mood = level <= -3 ? 0 : level < 0 ? 1 : level == 0 ? 2 : level < 3 ? 3 : 4;
    std::string text =
        worded(mind,
               {"今の状態は次のとおりです。これに合う言い方をして、数値は口にしません。\n時刻: "
                "{0}\n機嫌: {1}（-5〜5 のうち {2}）",
                "These are the facts of the moment. Let them colour your words, and quote no "
                "numbers.\nTime: {0}\nMood: {1} ({2} on a scale of -5 to 5)"},
               {format_time(now, "YYYY-MM-DD hh:mm"), worded(mind, moods.at(mood), {}), std::to_string(level)});
    if (const std::string topic = mind.topics().current(); !topic.empty() && topic != general_title_name)
        text += worded(mind,
                       mind.topics().boring_title() == no_id
                           ? Bilingual{"\n話題: {0}", "\nTopic: {0}"}
                           : Bilingual{"\n話題: {0}（飽きている）", "\nTopic: {0} (bored of it)"},
                       {topic});
    if (!mind.parameters.affect) return text;
    text += worded(mind, {"\n感情と体（0〜1）:", "\nFeelings and body (0 to 1):"}, {});
    for (std::size_t index = 0; index < gauge_count; ++index) {
        const auto gauge = static_cast<Gauge>(index);
        const double value = std::round(read_gauge(mind, gauge) * 10) / 10;
        if (gauge == Gauge::energy || ((is_feeling(gauge) || gauge == Gauge::fatigue) && value >= 0.2))
            text += ' ' + worded(mind, gauge_names[index], {}) + ' ' + format_number(value) + ';';
    }
    return text;
}

/// The newest few of the things that the ghost has been told and keeps. Each is outside text, and gets one short line.
std::string remembered(const Mind& mind) {
    constexpr std::size_t most_facts = 8;
    constexpr std::size_t longest = 80;
    std::vector<const Fact*> newest = facts_under(mind, "");
    newest.resize(std::min(newest.size(), most_facts));
    std::string text;
    for (const Fact* fact : newest) {
        text += "\n- " + shorten(without_controls(fact->key), longest) + ": " +
                shorten(without_controls(to_text(fact->value)), longest);
        if (fact->planned) text += format_time(*fact->planned * seconds_per_day, " (YYYY-MM-DD)");
    }
    return text.empty() ? text
                        : worded(mind,
                                 {"\n覚えていること（新しい順。かっこは予定の日）:",
                                  "\nWhat you remember (newest first; a date is that of a plan):"},
                                 {}) +
                              text;
}

/// The lines of some lore, each with its speaker's name if it was written with one.
std::vector<std::string> lines_of(const Speech& speech, const Cast& cast) {
    std::vector<std::string> lines(1);
    for (const Speech::Segment& segment : speech.segments()) {
        if (segment.kind == Speech::Kind::line) lines.emplace_back();
        if (segment.kind == Speech::Kind::speaker) lines.back() += cast.name_of(segment.scope) + ": ";
        if (segment.kind == Speech::Kind::text) lines.back() += speech.text_of(segment);
    }
    return lines;
}

/// `<START>` parts the dialogues. A line that begins with a name begins a message. The others of the cast keep their
/// names, as they would in an answer.
void add_examples(const Mind& mind, const std::vector<std::string>& lines, const std::string& why,
                  std::vector<PromptMessage>& out) {
    bool open = false;
    for (const std::string& line : lines) {
        const std::optional<Label> label = read_label(line, mind.dictionary.cast, mind.username());
        const bool starts = fold(trim(line)) == "<start>";
        if (label) {
            const bool unnamed = label->scope.value_or(main_scope) == main_scope;
            out.push_back(
                {label->scope ? Role::assistant : Role::user, unnamed ? std::string(label->words) : line, why});
        } else if (!starts && open) {
            out.back().text += '\n' + line;
        } else if (!starts) {
            out.push_back({Role::system, line, why});
        }
        open = !starts;
    }
}

class PromptBuilder {
public:
    PromptBuilder(Composer& composer, const Call& call)
        : mind_(composer.context().mind), composer_(composer), call_(call) {}

    Prompt build(Errand errand) {
        std::vector<PromptMessage>& head = section(Section::system_presets);
        head.push_back({Role::system, standing_instruction(mind_), "instruction"});
        for (const LoreEntry& lore : select_lore(composer_.context(), call_)) add_lore(lore);
        // What changes most goes last, so that a server can cache what comes before it.
        head.push_back({Role::system, facts(mind_, composer_.context().turn.now) + remembered(mind_), "facts"});
        if (errand == Errand::self_report) {
            section(Section::post_history)
                .push_back({Role::user,
                            worded(mind_,
                                   {"（今の気持ちを、ひとりごとのように短く言ってください。）",
                                    "(Say briefly how you feel now, as if to yourself.)"},
                                   {}),
                            "self-report"});
        }

        const std::vector<PromptMessage> history = recent_history();
        append(head);
        append(section(Section::examples));
        for (std::size_t index = 0; index <= history.size(); ++index) {
            for (const auto& [depth, message] : injected_) {
                if (history.size() - std::min(depth, history.size()) == index) prompt_.messages.push_back(message);
            }
            if (index < history.size()) prompt_.messages.push_back(history[index]);
        }
        append(section(Section::post_history));
        std::erase_if(prompt_.messages, [](const PromptMessage& message) { return trim(message.text).empty(); });
        return std::move(prompt_);
    }

private:
    std::vector<PromptMessage>& section(Section which) { return sections_.at(static_cast<std::size_t>(which)); }
    void append(const std::vector<PromptMessage>& messages) {
        prompt_.messages.insert(prompt_.messages.end(), messages.begin(), messages.end());
    }

    void add_lore(const LoreEntry& lore) {
        constexpr std::array<std::string_view, 4> section_names{"system-presets", "examples", "chat-history",
                                                                "post-history"};
        const Dictionary& dictionary = mind_.dictionary;
        const Entry& entry = dictionary.entry_of(lore.variant);
        const Section where =
            entry.section.value_or(entry.depth || entry.keyed() ? Section::chat_history : Section::system_presets);
        const int depth = entry.depth.value_or(default_depth);
        const std::string why = std::string(section_names.at(static_cast<std::size_t>(where))) + ' ' +
                                place_name(dictionary.files, dictionary.variants[lore.variant].where) +
                                (where == Section::chat_history ? ", depth " + std::to_string(depth) : "") +
                                (entry.always     ? ", always"
                                 : lore.score > 0 ? ", keys " + std::to_string(lore.score)
                                                  : "") +
                                (lore.round > 0 ? ", recursion " + std::to_string(lore.round) : "") + ", tokens " +
                                std::to_string(lore.tokens);
        if (!lore.within_budget) return prompt_.left_out.push_back(why);

        Speech speech;
        composer_.prepare(lore.variant, call_, {}, speech);
        const std::vector<std::string> lines = lines_of(speech, dictionary.cast);
        std::string text;
        for (const std::string& line : lines) text.append(text.empty() ? "" : "\n") += line;
        tokens_ += estimate_tokens(text);
        if (where == Section::examples) return add_examples(mind_, lines, why, section(where));
        if (where == Section::chat_history) {
            injected_.emplace_back(depth, PromptMessage{entry.role, std::move(text), why});
        } else {
            section(where).push_back({entry.role, std::move(text), why});
        }
    }

    /// As many of the newest messages as MAX_CONTEXT has room for, and the very newest in any case.
    std::vector<PromptMessage> recent_history() {
        const std::vector<PromptMessage>& head = section(Section::system_presets);
        std::size_t used = tokens_ + estimate_tokens(head.front().text) + estimate_tokens(head.back().text) +
                           static_cast<std::size_t>(mind_.parameters.voice.max_tokens);
        const std::deque<Message>& messages = mind_.state().messages;
        std::vector<PromptMessage> history;
        for (auto message = messages.rbegin(); message != messages.rend(); ++message) {
            used += estimate_tokens(message->text);
            if (!history.empty() && used > static_cast<std::size_t>(mind_.parameters.max_context)) break;
            history.push_back({message->heard ? Role::user : Role::assistant, message->text, "history"});
        }
        if (history.size() < messages.size())
            prompt_.left_out.push_back("history, messages " + std::to_string(messages.size() - history.size()));
        std::reverse(history.begin(), history.end());
        return history;
    }

    Mind& mind_;
    Composer& composer_;
    const Call& call_;
    Prompt prompt_;
    std::array<std::vector<PromptMessage>, 4> sections_;
    std::vector<std::pair<std::size_t, PromptMessage>> injected_;
    std::size_t tokens_ = 0;
};

}  // namespace

std::string_view name_of(Role role) {
    return role == Role::system ? "system" : role == Role::user ? "user" : "assistant";
}

Prompt build_prompt(Composer& composer, const Call& call, Errand errand) {
    return PromptBuilder(composer, call).build(errand);
}

}  // namespace kibun
