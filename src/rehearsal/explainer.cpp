#include "rehearsal/explainer.h"

#include <algorithm>
#include <array>

#include "rehearsal/heard.h"
#include "text/strings.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

std::string with_sign(std::int64_t number) {
    return (number >= 0 ? "+" : "") + std::to_string(number);
}

/// In brackets, unless there are none.
std::string listed(std::span<const Value> values) {
    std::string all;
    for (const Value& value : values) all.append(all.empty() ? "(" : ", ") += shorten(to_text(value), 30);
    return all.empty() ? all : all + ')';
}

Bilingual describe_gate(Gate gate) {
    switch (gate) {
        case Gate::off: return {"無効になっている", "it is disabled"};
        case Gate::once: return {"@once で、もう使われた", "@once, and it has fired"};
        case Gate::cooldown: return {"@cooldown の最中", "its @cooldown is not over"};
        case Gate::nobody_there: return {"@to の相手がいない", "the ghost of its @to is not there"};
        case Gate::secondary_keys: return {"セカンダリキーが合わない", "its secondary keys do not fit"};
        case Gate::question: return {"発言が質問ではない", "the message is no question"};
        case Gate::condition: return {"{0} の @if が成り立たない", "the @if at {0} is false"};
        default: return {"@chance に外れた", "it lost its @chance"};
    }
}

Bilingual describe_step(int step) {
    constexpr std::array<Bilingual, 6> steps{{
        {"直前の文のタイトル", "a title of the previous sentence"},
        {"それより前のタイトル", "an older title"},
        {"直前の文のタイトル、品詞を広げて", "a title of the previous sentence, from the wider set"},
        {"それより前のタイトル、品詞を広げて", "an older title, from the wider set"},
        {"タイトルが一般の単語", "a general word"},
        {"どの単語でも", "any word"},
    }};
    return steps.at(static_cast<std::size_t>(step) - 1);
}

Bilingual describe(Answer answer) {
    switch (answer) {
        case Answer::first: return {"@first の reply", "a reply with @first"};
        case Answer::expectation: return {"@expect で待っていたブロック", "the block that @expect named"};
        case Answer::understanding: return {"聞き取った内容で選ぶ reply", "a reply that goes by what was heard"};
        case Answer::entry: return {"キーのある reply", "a reply with keys"};
        case Answer::eliza_key: return {"ELIZA のキー", "an ELIZA key"};
        case Answer::farewell: return {"ELIZA の quit", "an ELIZA quit word"};
        case Answer::voice: return {"言語モデル", "the voice"};
        case Answer::memory: return {"ELIZA の記憶", "an ELIZA memory"};
        case Answer::keyless_entry: return {"キーのない reply", "a reply without keys"};
        case Answer::xnone: return {"ELIZA の xnone", "ELIZA's xnone"};
        default: return {"なし", "nothing"};
    }
}

}  // namespace

void Explainer::note(Bilingual wording, const std::vector<std::string>& details, Reason::Kind kind) {
    constexpr std::size_t most_lines = 300;
    if (engine_ == nullptr || lines_.size() > most_lines) return;
    lines_.push_back({kind, lines_.size() == most_lines ? "…" : without_controls(tr(wording, details))});
}

std::vector<std::string> Explainer::take() {
    std::vector<std::string> lines;
    for (Reason& reason : take_reasons()) lines.push_back(std::move(reason.text));
    return lines;
}

std::vector<Reason> Explainer::take_reasons() {
    constexpr std::size_t most_places = 8;
    std::string places;
    for (std::size_t index = 0; index < std::min(without_keys_.size(), most_places + 1); ++index)
        places += (index > 0 ? ", " : "") + (index < most_places ? without_keys_[index] : "…");
    if (!places.empty()) {
        note({"キーが見つからなかったエントリ {0} 件: {1}", "no key found for {0} entries: {1}"},
             {std::to_string(without_keys_.size()), places}, Reason::Kind::stopped);
    }
    without_keys_.clear();
    preparing_ = false;
    return std::exchange(lines_, {});
}

std::string Explainer::place(Location where) const {
    return place_name(engine_->dictionary().files, where);
}

std::string Explainer::describe_variant(Id variant) const {
    const Dictionary& dictionary = engine_->dictionary();
    const Variant& described = dictionary.variants[variant];
    const Id id = dictionary.entry_of(variant).id;
    return (described.block == no_id ? "reasmb" : "# " + dictionary.block_names[described.block]) +
           (id == no_id ? "" : " [" + dictionary.ids[id] + "]") + " (" + place(described.where) + ")";
}

void Explainer::verdict(Id variant, const Verdict& verdict) {
    if (engine_ == nullptr) return;
    if (verdict.stopped_by == Gate::keys) {
        without_keys_.push_back(place(engine_->dictionary().variants[variant].where));
    } else if (!verdict) {
        note(
            {"止まった {0}: {1}", "stopped {0}: {1}"},
            {describe_variant(variant), tr(describe_gate(verdict.stopped_by), {place(verdict.where)})},
            is_authors(engine_->dictionary().variants[variant].where) ? Reason::Kind::stopped : Reason::Kind::standard);
    } else if (verdict.score > 0) {
        note({"候補 {0}: キー {1} 個", "passed {0}: {1} key(s)"},
             {describe_variant(variant), std::to_string(verdict.score)}, Reason::Kind::passed);
    }
}

void Explainer::scored(Id variant, double score) {
    if (engine_ != nullptr) note({"魅力 {0}: {1}", "appeal {0}: {1}"}, {describe_variant(variant), two_places(score)});
}

void Explainer::fired(Id variant, int level) {
    if (engine_ == nullptr) return;
    if (preparing_) return note({"あとで使うために準備 {0}", "prepared for later {0}"}, {describe_variant(variant)});
    note({"実行 {0} 感情レベル {1}", "fired {0} at level {1}"}, {describe_variant(variant), with_sign(level)},
         is_authors(engine_->dictionary().variants[variant].where) ? Reason::Kind::fired : Reason::Kind::standard);
}

void Explainer::assigned(std::string_view name, const Value& value) {
    if (engine_ == nullptr) return;
    const Id id = engine_->dictionary().variable_names.find(name);
    const bool standard = id != no_id && !is_authors(engine_->dictionary().variables[id].where);
    note({"代入 {0} = {1}", "set {0} = {1}"}, {std::string(name), shorten(to_text(value), 60)},
         standard ? Reason::Kind::standard : Reason::Kind::step);
}

void Explainer::toggled(Id id, bool on) {
    if (engine_ == nullptr) return;
    note(on ? Bilingual{"有効 {0}", "enabled {0}"} : Bilingual{"無効 {0}", "disabled {0}"},
         {engine_->dictionary().ids[id]});
}

void Explainer::word_picked(const Pool& pool, const Pick& pick) {
    if (engine_ == nullptr) return;
    const WordTable& words = engine_->dictionary().words;
    note({"選んだ単語 ${{0}} = {1}: 手順 {2}（{3}）、タイトル {4} ({5})",
          "picked ${{0}} = {1}: step {2} ({3}), title {4} ({5})"},
         {pool.name, std::string(words.text(pick.word)), std::to_string(pick.step), tr(describe_step(pick.step)),
          words.titles[pick.title], place(words.where(pick.word))});
}

void Explainer::word_valued(WordSource source, Id word, int value, bool negated) {
    if (engine_ == nullptr || preparing_ || (source != WordSource::heard && value == 0)) return;
    const WordTable& words = engine_->dictionary().words;
    note(source == WordSource::heard ? Bilingual{"聞いた単語 {0} {1}{2} ({3})", "heard {0} {1}{2} ({3})"}
                                     : Bilingual{"言った単語 {0} {1}{2} ({3})", "said {0} {1}{2} ({3})"},
         {std::string(words.text(word)), with_sign(value), negated ? tr({"（否定）", ", negated"}) : "",
          place(words.where(word))});
}

void Explainer::mood_moved(int before, std::int64_t words, int adjustment, int after) {
    note({"気分 {0} {1}（単語） {2}（レベル補正） = {3}", "mood {0} {1} (words) {2} (level) = {3}"},
         {std::to_string(before), with_sign(words), with_sign(adjustment), std::to_string(after)});
}

void Explainer::eliza_tried(const ElizaKey& key, std::string_view clause) {
    if (engine_ == nullptr) return;
    note({"ELIZA キー {0}、ランク {1} ({2}) を「{3}」に試す", "ELIZA key {0}, rank {1} ({2}), tried on \"{3}\""},
         {key.name, std::to_string(key.rank), place(key.where), shorten(clause, 60)});
}

void Explainer::eliza_matched(const ElizaKey& /*key*/, const ElizaPattern& pattern) {
    if (engine_ == nullptr) return;
    note({"ELIZA パターン {0} ({1}) が一致", "ELIZA pattern {0} ({1}) matched"}, {pattern.text, place(pattern.where)});
}

void Explainer::answered(Answer answer) {
    note({"返事の出どころ: {0}", "answered by {0}"}, {tr(describe(answer))}, Reason::Kind::answered);
}

void Explainer::refused() {
    note({"上限を超えたので、ここまでの変化を取り消した", "a limit was passed, so all these changes were taken back"},
         {});
}

void Explainer::heard(const Utterance& utterance) {
    if (engine_ == nullptr || utterance.tokens.empty()) return;
    for (const std::string& line : describe_heard(utterance, engine_->dictionary().words)) note({"{0}", "{0}"}, {line});
}

void Explainer::weighed(Id variant, double share) {
    if (engine_ != nullptr)
        note({"重みで選んだ {0}: 確率 {1}%", "drawn by weight {0}: {1}% of the chances"},
             {describe_variant(variant), two_places(share * 100)});
}

void Explainer::bound(Location local, const Value& value) {
    if (is_authors(local))
        note({"@local ({0}) = {1}", "@local ({0}) = {1}"}, {place(local), shorten(to_text(value), 60)});
}

void Explainer::remembered(std::string_view key, const Fact* fact) {
    if (fact == nullptr) return note({"忘れた {0}", "forgot {0}"}, {std::string(key)});
    note({"覚えた {0} = {1}{2}", "remembered {0} = {1}{2}"},
         {std::string(key), shorten(to_text(fact->value), 60),
          fact->planned ? format_time(*fact->planned * seconds_per_day, " (YYYY-MM-DD)") : ""});
}

void Explainer::appointed(Appointing how, const Appointment& appointment) {
    const std::vector<std::string> details{appointment.block + listed(appointment.arguments),
                                           format_time(appointment.due)};
    switch (how) {
        case Appointing::next_talk: return note({"次のトークは {0}", "the next talk is {0}"}, details);
        case Appointing::expectation:
            return note({"次の発言は、まず {0} が受ける", "the next message goes first to {0}"}, details);
        case Appointing::timer: return note({"タイマー {0}: {1}", "timer for {0} at {1}"}, details);
        case Appointing::cancelled: return note({"取り消した {0}", "cancelled {0}"}, details);
    }
}

void Explainer::line_tested(Location where, bool held) {
    if (!is_authors(where)) return;
    note(held ? Bilingual{"{0} の if が成り立った", "the \"if\" at {0} held"}
              : Bilingual{"{0} の if が成り立たず、その行を飛ばした",
                          "the \"if\" at {0} failed, so its line was passed over"},
         {place(where)});
}

void Explainer::repeated(Location where, std::size_t times) {
    if (is_authors(where))
        note({"@each ({0}) を {1} 回", "@each ({0}) ran {1} time(s)"}, {place(where), std::to_string(times)});
}

void Explainer::option_chosen(Location where, std::size_t number, std::size_t count) {
    if (is_authors(where))
        note({"言いかえ {2} 個の {1} 番目 ({0})", "option {1} of {2} ({0})"},
             {place(where), std::to_string(number + 1), std::to_string(count)});
}

void Explainer::computed(Id function, std::span<const Value> arguments, const Value& result) {
    if (engine_ == nullptr || !is_authors(engine_->dictionary().functions[function].where)) return;
    note({"計算 {0} = {1}", "computed {0} = {1}"},
         {engine_->dictionary().function_names[function] + listed(arguments), shorten(to_text(result), 60)});
}

void Explainer::captured(std::span<const std::string> groups) {
    const std::vector<Value> texts(groups.begin() + 1, groups.end());
    note({"正規表現が「{0}」に一致 {1}", "the regex matched \"{0}\" {1}"},
         {shorten(groups.front(), 60), listed(texts)});
}

void Explainer::header_set(std::string_view name, std::string_view value) {
    note({"ヘッダー {0}: {1}", "header {0}: {1}"}, {std::string(name), shorten(value, 60)});
}

void Explainer::restyled(const Style& style, std::string_view from, std::string_view to) {
    if (engine_ != nullptr)
        note({"口調 {0}: {1} -> {2}", "style {0}: {1} -> {2}"},
             {describe_variant(style.variant), std::string(from), std::string(to)});
}

void Explainer::felt(std::string_view cause, const Gauges& before, const Gauges& after) {
    std::string changes;
    for (std::size_t index = 0; index < gauge_count; ++index) {
        const std::string from = two_places(before.values[index]);
        const std::string to = two_places(after.values[index]);
        if (from != to)
            changes += tr({"{0} {1} {2}→{3}", "{0} {1} {2}→{3}"},
                          {changes.empty() ? "" : ",", tr(gauge_names[index]), from, to});
    }
    if (!changes.empty()) note({"感じた {0}:{1}", "felt {0}:{1}"}, {std::string(cause), changes});
}

}  // namespace kibun
