// A line of speech as it was written: its speaker, text, SakuraScript and slots, or a line that starts with `>`.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "syntax/target.h"

namespace kibun::syntax {

/// What is in a slot, read as an expression. It may yet be the name of a block, such as `it's late`.
struct SlotExpression {
    Expr expr{};
    std::optional<Mistake> fault{};
};

struct Fragment {
    enum class Kind : std::uint8_t {
        text,
        escaped,   ///< The character after a backslash.
        markup,    ///< A tag, a `%` variable, or what is typed of a tag that has slots.
        tag,       ///< One with slots. Its parts are markup, and the arguments that hold them.
        argument,  ///< Its parts are markup and slots. `number` counts from 0.
        slot,
        options,  ///< `${a|b}`. Each part is an option.
        option,
        capture,  ///< `(n)` in an ELIZA reply.
        user,     ///< `{{user}}`.
        self,     ///< `{{char}}`.
        braced,   ///< What stands between `{` and `}` in the text that follows. It says nothing itself.
    };

    Kind kind;
    /// Of a slot, what is inside it. Of an argument, what is inside its quotes if it has any.
    std::string_view text;
    std::string_view alias{};
    Id number = 0;
    bool quoted = false;
    std::vector<Fragment> parts{};
    /// Null if the slot is one plain name.
    std::shared_ptr<const SlotExpression> expression{};
};

struct SpeechLine {
    enum class Kind : std::uint8_t { speech, choice, question, jump };

    Kind kind = Kind::speech;
    /// What stands before an early colon, cut into name and face, whether or not it is a speaker.
    std::string_view name{};
    std::string_view face{};
    bool has_speaker = false;
    /// What follows the speaker; the label of a choice; the variable of a question.
    std::string_view text{};
    std::vector<Fragment> fragments{};
    std::optional<Target> target{};
};

enum class Dialect : std::uint8_t {
    block,
    eliza,     ///< `(n)` is a capture.
    resource,  ///< Only slots mean anything.
};

class SpeechParser {
public:
    /// Only the ghost's cast can tell `name:` from `Note:`.
    SpeechParser(std::function<bool(std::string_view)> is_speaker, Reporter& reporter)
        : is_speaker_(std::move(is_speaker)), reporter_(reporter) {}

    /// `text` is a part of `line`. Throws Mistake.
    [[nodiscard]] SpeechLine parse(const Line& line, std::string_view text, Dialect dialect) const;

private:
    void take_speaker(SpeechLine& speech) const;

    std::function<bool(std::string_view)> is_speaker_;
    Reporter& reporter_;
};

}  // namespace kibun::syntax
