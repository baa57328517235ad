// One pass over each run of text. At each place the longest rule that fits wins, and what it writes is not looked at
// again. Between rules of one length, a style's own come before those that it starts from.
//
// With `だね$ -> じゃな` and `ね -> のう`, 「そうだね。いいね。」 becomes 「そうじゃな。いいのう。」.
#include "interpreter/styler.h"

#include <algorithm>

#include "interpreter/gates.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/sakura_script.h"
#include "text/strings.h"

namespace kibun {
namespace {

bool is_sentence_mark(char32_t c) {
    return std::u32string_view(U"。.!?…‥♪〜~").find(narrow(c)) != std::u32string_view::npos;
}

class Styler {
public:
    Styler(Context& context, const Speech& speech)
        : context_(context), dictionary_(context.mind.dictionary), speech_(speech) {
        std::vector<const Style*> all;
        for (const Style& style : dictionary_.styles) all.push_back(&style);
        // The STYLE parameter has no variant, and comes after the author's own.
        const auto rank = [&](const Style* style) {
            return style->variant == no_id ? -standard_handicap : dictionary_.entry_of(style->variant).priority;
        };
        std::stable_sort(all.begin(), all.end(), [&](const Style* a, const Style* b) { return rank(a) > rank(b); });
        for (const Style* style : all) {
            if (style->scope) activate(*style, *style->scope, false, all);
        }
    }

    Speech run() {
        const std::vector<Speech::Segment>& segments = speech_.segments();
        for (std::size_t index = 0; index < segments.size();) {
            const Speech::Segment& first = segments[index];
            if (first.kind != Speech::Kind::text || first.origin == Origin::outside) {
                follow(segments[index++]);
                continue;
            }
            // Slots and partial sentences cut a sentence into segments, and a rule may span those.
            std::string text;
            std::size_t end = index;
            for (std::size_t next = index; next < segments.size() && continues(first, segments[next]); ++next) {
                text += speech_.text_of(segments[next]);
                if (segments[next].kind == Speech::Kind::text) end = next + 1;
            }
            out_.add_text(rewritten(text, first.origin, is_last_in_line(end)), first.origin);
            at_start_ = is_sentence_mark(char_before(text, text.size()));
            for (; index < end; ++index) {
                if (segments[index].kind != Speech::Kind::text) follow(segments[index]);
            }
        }
        return std::move(out_);
    }

private:
    struct Active {
        const Style* style;
        int scope;
        bool standard_only;
    };

    void activate(const Style& style, int scope, bool standard_only, const std::vector<const Style*>& all) {
        standard_only |= style.standard_only;
        const auto is_it = [&](const Active& each) {
            return each.style == &style && each.scope == scope && (standard_only || !each.standard_only);
        };
        if (std::any_of(active_.begin(), active_.end(), is_it) ||
            (style.variant != no_id && !test_gates(context_, {}, style.variant)))
            return;
        const Context::Descent deeper(context_, {});
        active_.push_back({&style, scope, standard_only});
        for (const Id block : style.from) {
            for (const Style* ready : all) {
                if (ready->variant != no_id && dictionary_.variants[ready->variant].block == block)
                    activate(*ready, scope, standard_only, all);
            }
        }
    }

    /// A `leave` may hand the word to another speaker.
    [[nodiscard]] bool continues(const Speech::Segment& first, const Speech::Segment& next) const {
        if (next.kind == Speech::Kind::text) return next.origin == first.origin;
        const bool one_speaker =
            std::all_of(callers_.begin(), callers_.end(), [&](int caller) { return caller == scope_; });
        return next.kind == Speech::Kind::enter || (next.kind == Speech::Kind::leave && one_speaker);
    }

    [[nodiscard]] bool is_last_in_line(std::size_t end) const {
        for (const Speech::Segment& next : std::span(speech_.segments()).subspan(end)) {
            if (next.kind == Speech::Kind::line || next.kind == Speech::Kind::speaker) break;
            if (next.kind == Speech::Kind::text && next.size > 0)
                return is_sentence_mark(char_at(speech_.text_of(next), 0));
        }
        return true;
    }

    /// Copies a segment that no rule touches, and keeps track of who speaks.
    void follow(const Speech::Segment& segment) {
        out_.append(speech_, segment);
        const std::string_view text = speech_.text_of(segment);
        if (segment.kind == Speech::Kind::speaker) scope_ = segment.scope;
        if (segment.kind == Speech::Kind::markup && text.starts_with('\\'))
            scope_ = read_tag(text).value_or(Tag{}).scope().value_or(scope_);
        if (segment.kind == Speech::Kind::enter) callers_.push_back(scope_);
        if (segment.kind == Speech::Kind::leave && !callers_.empty()) {
            scope_ = callers_.back();
            callers_.pop_back();
        }
        if (segment.kind == Speech::Kind::line || segment.kind == Speech::Kind::speaker) at_start_ = true;
        if (segment.kind == Speech::Kind::text && !text.empty()) at_start_ = false;
    }

    struct Fitting {
        KeyMatch match;
        const Style* style;
        const StyleRule* rule;
    };

    std::vector<Fitting> fitting_rules(std::string_view text, Origin origin, bool last) {
        std::vector<Fitting> all;
        for (const Active& active : active_) {
            if (active.scope != scope_ || (active.standard_only && origin != Origin::standard)) continue;
            for (const KeyMatch& match : active.style->texts.find_all(text)) {
                context_.turn.spend(8, {});
                const std::string_view before = trim(text.substr(0, match.begin));
                const bool starts = before.empty() ? at_start_ : is_sentence_mark(char_before(before, before.size()));
                const bool ends = match.end == text.size() ? last : is_sentence_mark(char_at(text, match.end));
                for (const StyleRule& rule : is_whole_word(text, match.begin, match.end)
                                                 ? active.style->rules[match.key]
                                                 : std::span<const StyleRule>()) {
                    if ((starts || !rule.at_start) && (ends || !rule.at_end))
                        all.push_back({match, active.style, &rule});
                }
            }
        }
        std::stable_sort(all.begin(), all.end(), [](const Fitting& a, const Fitting& b) {
            return std::pair(a.match.begin, b.match.end) < std::pair(b.match.begin, a.match.end);
        });
        return all;
    }

    std::string rewritten(std::string_view text, Origin origin, bool last) {
        std::string result;
        std::size_t done = 0;
        for (const auto& [match, style, rule] : fitting_rules(text, origin, last)) {
            if (match.begin < done || result.size() > limits::speech_bytes) continue;
            context_.mind.tracer.restyled(*style, text.substr(match.begin, match.end - match.begin), rule->to);
            result.append(text.substr(done, match.begin - done)) += rule->to;
            done = match.end;
        }
        return result.append(text.substr(done));
    }

    Context& context_;
    const Dictionary& dictionary_;
    const Speech& speech_;
    std::vector<Active> active_;
    Speech out_;
    int scope_ = main_scope;
    std::vector<int> callers_;
    bool at_start_ = true;
};

}  // namespace

Speech restyle(Context& context, const Speech& speech) {
    return Styler(context, speech).run();
}

}  // namespace kibun
