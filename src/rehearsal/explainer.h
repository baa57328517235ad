// Puts the engine's real decisions into words: why this reply.
#pragma once

#include <string>
#include <vector>

#include "ghost/engine.h"
#include "tooling/wording.h"

namespace kibun {

struct Reason {
    /// `standard` is a variant or a variable of the standard files.
    enum class Kind { step, stopped, passed, fired, standard, answered };

    Kind kind;
    std::string text;
};

class Explainer : public Tracer {
public:
    /// Until it has an engine to read names from, it notes nothing.
    void follow(const Engine& engine) { engine_ = &engine; }
    /// The decisions since the last call, a line each.
    std::vector<std::string> take();
    std::vector<Reason> take_reasons();

    [[nodiscard]] bool wants_verdicts() const override { return engine_ != nullptr; }
    void verdict(Id variant, const Verdict& verdict) override;
    void scored(Id variant, double score) override;
    void fired(Id variant, int level) override;
    void preparing(bool on) override { preparing_ = on; }
    void assigned(std::string_view name, const Value& value) override;
    void toggled(Id id, bool on) override;
    void word_picked(const Pool& pool, const Pick& pick) override;
    void word_valued(WordSource source, Id word, int value, bool negated) override;
    void mood_moved(int before, std::int64_t words, int adjustment, int after) override;
    void eliza_tried(const ElizaKey& key, std::string_view clause) override;
    void eliza_matched(const ElizaKey& key, const ElizaPattern& pattern) override;
    void answered(Answer answer) override;
    void refused() override;
    void heard(const Utterance& utterance) override;
    void weighed(Id variant, double share) override;
    void bound(Location local, const Value& value) override;
    void remembered(std::string_view key, const Fact* fact) override;
    void appointed(Appointing how, const Appointment& appointment) override;
    void line_tested(Location where, bool held) override;
    void repeated(Location where, std::size_t times) override;
    void option_chosen(Location where, std::size_t number, std::size_t count) override;
    void computed(Id function, std::span<const Value> arguments, const Value& result) override;
    void captured(std::span<const std::string> groups) override;
    void header_set(std::string_view name, std::string_view value) override;
    void restyled(const Style& style, std::string_view from, std::string_view to) override;
    void felt(std::string_view cause, const Gauges& before, const Gauges& after) override;

private:
    void note(Bilingual wording, const std::vector<std::string>& details, Reason::Kind kind = Reason::Kind::step);
    /// The steps inside the standard files would bury the author's own.
    [[nodiscard]] bool is_authors(Location where) const {
        return engine_ != nullptr && !engine_->dictionary().is_standard(where.file);
    }
    [[nodiscard]] std::string place(Location where) const;
    [[nodiscard]] std::string describe_variant(Id variant) const;

    const Engine* engine_ = nullptr;
    bool preparing_ = false;
    std::vector<Reason> lines_;
    std::vector<std::string> without_keys_;
};

}  // namespace kibun
