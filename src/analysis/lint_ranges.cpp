// Reads the `@if` lines that are comparisons with numbers, joined by `and`, as a range for each value that they name.
#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <tuple>

#include "analysis/lints.h"
#include "base/problems/lints.h"
#include "dictionary/bounds.h"
#include "dictionary/lookup.h"
#include "text/strings.h"

namespace kibun {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
/// What `>` adds to a bound, and `<` takes from it.
constexpr double hair = 1e-7;

struct Span {
    double low = -endless;
    double high = endless;

    [[nodiscard]] Span within(Span other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
    [[nodiscard]] bool empty() const { return low > high; }
    [[nodiscard]] Span whole_numbers() const { return {std::ceil(low), std::floor(high)}; }
    [[nodiscard]] std::string text() const {
        const auto bound = [](double number) { return std::isinf(number) ? std::string() : format_number(number); };
        return bound(low) == bound(high) && !std::isinf(low) ? bound(low) : bound(low) + ".." + bound(high);
    }
};

struct Ranges {
    std::map<Named, Span> spans;
    bool complete = true;  ///< The conditions say nothing else.
    bool fractional = false;
};

Ranges ranges_of(const Dictionary& dictionary, const Entry& entry) {
    const Bounds all = bounds_of(dictionary, entry);
    Ranges ranges{{}, all.complete};
    for (const Bound& bound : all.bounds) {
        ranges.complete &= bound.limit.is(Value::Kind::number);
        if (!bound.limit.is(Value::Kind::number)) continue;
        const double limit = bound.limit.number();
        const double margin = bound.is_strict() ? hair : 0;
        Span& span = ranges.spans[bound.value];
        span = span.within({bound.is_lower() ? limit + margin : -endless, bound.is_upper() ? limit - margin : endless});
        ranges.fractional |= limit != std::floor(limit);
    }
    return ranges;
}

class RangeLinter {
public:
    explicit RangeLinter(const Linting& linting) : linting_(linting), dictionary_(linting.dictionary) {
        linting.for_each_node([&](const Node& node, Location) {
            const Node* place = node.operation == Operation::assign ? &dictionary_.children_of(node).front() : nullptr;
            if (place != nullptr && place->operation == Operation::variable) assigned_.insert(place->operand);
        });
        for (const Piece& piece : dictionary_.pieces) {
            const auto* question = std::get_if<piece::Question>(&piece);
            if (question != nullptr && question->variable != no_id) assigned_.insert(question->variable);
        }
    }

    void lint_block(Id block) {
        // Stages compete within one block, at one priority, mood and set of keys, over one variable.
        std::map<std::tuple<int, int, Id, Id>, std::vector<Stage>> ladders;
        // A variant for one value is no stage, but may fill the gap between two.
        std::map<Id, std::set<double>> points;
        std::set<Id> seen{0};
        bool has_fallback = false;
        for (const Id variant : dictionary_.block_variants[block]) {
            const Entry& entry = dictionary_.entry_of(variant);
            has_fallback |= !entry.gated() && block != dictionary_.lore && block != dictionary_.when;
            if (entry.conditions.empty() || dictionary_.is_standard(dictionary_.variants[variant].where.file) ||
                !seen.insert(dictionary_.variants[variant].entry).second)
                continue;
            const Ranges ranges = ranges_of(dictionary_, entry);
            const Location where = entry.conditions.front().where;
            if (!can_hold(ranges, where) || !ranges.complete || ranges.spans.size() != 1 || entry.limited()) continue;
            const auto [subject, span] = *ranges.spans.begin();
            if (subject.operation != Operation::variable || block == dictionary_.talk) continue;
            if (span.low == span.high) {
                points[subject.operand].insert(span.low);
                continue;
            }
            ladders[{entry.priority, entry.mood, entry.keys.empty() ? no_id : entry.keys.front().text, subject.operand}]
                .push_back({ranges.fractional ? span : span.whole_numbers(), ranges.fractional, where});
        }
        for (auto& [key, stages] : ladders)
            lint_ladder({Operation::variable, std::get<3>(key)}, stages, points[std::get<3>(key)], has_fallback);
    }

private:
    struct Stage {
        Span span;
        bool fractional;
        Location where;
    };

    [[nodiscard]] std::string name_of(Named subject) const { return kibun::name_of(dictionary_, subject); }

    [[nodiscard]] Span domain_of(Named subject) const {
        if (subject.operation == Operation::variable) {
            const auto [low, high] =
                dictionary_.variables[subject.operand].range.value_or(std::pair(-endless, endless));
            return {low, high};
        }
        if (subject.operation == Operation::gauge)
            return static_cast<Gauge>(subject.operand) == Gauge::fear_weight ? Span{1, 3} : Span{-1, 1};
        if (subject == named(Operation::heard_value, HeardValue::news)) return {-2, 2};
        if (subject.operation != Operation::builtin) return {};
        const auto most_mood = static_cast<double>(linting_.parameters.max_senti);
        switch (static_cast<Builtin>(subject.operand)) {
            case Builtin::emotion: return {-highest_level, highest_level};
            case Builtin::senti: return {-most_mood, most_mood};
            case Builtin::month: return {1, 12};
            case Builtin::day: return {1, 31};
            case Builtin::hour: return {0, 23};
            case Builtin::minute:
            case Builtin::second: return {0, 59};
            case Builtin::dayofweek: return {0, 6};
            case Builtin::day_count: return {1, endless};
            default: return {};
        }
    }

    [[nodiscard]] bool can_hold(const Ranges& ranges, Location where) const {
        for (const auto& [subject, span] : ranges.spans) {
            if (span.within(domain_of(subject)).empty()) {
                linting_.reporter.report(problem::impossible_condition, where, name_of(subject),
                                         domain_of(subject).text());
                return false;
            }
            // The variant that assigns it may have been dropped for a mistake.
            const bool fixed = subject.operation == Operation::variable && !assigned_.contains(subject.operand) &&
                               !linting_.open_to_callers && !dictionary_.has_errors();
            const std::optional<double> value =
                fixed ? to_number(dictionary_.variables[subject.operand].initial) : std::nullopt;
            if (value && span.within({*value, *value}).empty()) {
                linting_.reporter.report(problem::never_assigned, where, name_of(subject));
                return false;
            }
        }
        return true;
    }

    /// One range inside another is a refinement, and a wide gap or overlap is a choice. A narrow one is a slip.
    void lint_ladder(Named subject, std::vector<Stage>& stages, const std::set<double>& points,
                     bool has_fallback) const {
        std::stable_sort(stages.begin(), stages.end(), [](const Stage& a, const Stage& b) {
            return std::pair(a.span.low, -a.span.high) < std::pair(b.span.low, -b.span.high);
        });
        const Span domain = domain_of(subject);
        const double narrow = std::isinf(domain.high - domain.low) ? 10 : (domain.high - domain.low) / 10;
        const Stage* last = &stages.front();
        for (const Stage& stage : stages) {
            if (stage.span.high <= last->span.high) continue;
            const double step = stage.fractional || last->fractional ? hair * 1.5 : 1;
            const Span overlap = stage.span.within(last->span);
            const Span gap{last->span.high + step, stage.span.low - step};
            const auto report = [&](const Problem& problem, Span span) {
                linting_.reporter.report(problem, stage.where, name_of(subject) + " = " + span.text(),
                                         place_name(dictionary_.files, last->where));
            };
            if (!overlap.empty() && overlap.high - overlap.low < narrow) report(problem::stages_overlap, overlap);
            const auto filled = std::count_if(points.begin(), points.end(), [&](double point) {
                return point > last->span.high && point < stage.span.low;
            });
            const double open = stage.span.low - last->span.high - step * static_cast<double>(filled);
            if (open > step && gap.high - gap.low < narrow && !has_fallback) report(problem::stages_leave_gap, gap);
            last = &stage;
        }
    }

    const Linting& linting_;
    const Dictionary& dictionary_;
    std::set<Id> assigned_;
};

}  // namespace

void lint_ranges(const Linting& linting) {
    RangeLinter linter(linting);
    for (Id block = 0; block < linting.dictionary.blocks.size(); ++block) linter.lint_block(block);
}

}  // namespace kibun
