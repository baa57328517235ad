// Puts the engine's real decisions into words: why this reply.
#pragma once

#include <string>
#include <vector>

#include "cli/common/command.h"
#include "ghost/engine.h"

namespace kibun::cli {

class Explainer : public Tracer {
public:
    /// Until it has an engine to read names from, it notes nothing.
    void follow(const Engine& engine) { engine_ = &engine; }
    /// The decisions since the last call, a line each.
    std::vector<std::string> take();

    [[nodiscard]] bool wants_verdicts() const override { return engine_ != nullptr; }
    void verdict(Id variant, const Verdict& verdict) override;
    void scored(Id variant, double score) override;
    void fired(Id variant, int level) override;
    void rehearsing(bool on) override { rehearsing_ = on; }
    void assigned(std::string_view name, const Value& value) override;
    void toggled(Id id, bool on) override;
    void word_picked(const Pool& pool, const Pick& pick) override;
    void word_valued(WordSource source, Id word, int value, bool negated) override;
    void mood_moved(int before, std::int64_t words, int adjustment, int after) override;
    void eliza_tried(const ElizaKey& key, std::string_view clause) override;
    void eliza_matched(const ElizaKey& key, const ElizaPattern& pattern) override;
    void answered(Answer answer) override;
    void felt(std::string_view cause, const Gauges& before, const Gauges& after) override;

private:
    void note(Bilingual wording, const std::vector<std::string>& details);
    [[nodiscard]] std::string place(Location where) const;
    [[nodiscard]] std::string describe_variant(Id variant) const;

    const Engine* engine_ = nullptr;
    bool rehearsing_ = false;
    std::vector<std::string> lines_;
    std::vector<std::string> without_keys_;
};

/// What composed an answer, in a few words.
}  // namespace kibun::cli
