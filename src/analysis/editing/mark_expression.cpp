// The marks of an expression, which need not be whole. Each token is judged by its neighbours alone.
#include <algorithm>

#include "analysis/editing/marker.h"
#include "base/limits.h"
#include "syntax/slot.h"
#include "syntax/tokens.h"
#include "text/characters.h"

namespace kibun::editing {
namespace {

/// Up to a comment. A string that is not closed takes the rest, and any other fault one word.
std::vector<Token> loose_tokens(const Line& line, std::string_view text) {
    std::vector<Token> tokens;
    // Finding the column of each fault from the start of a long line would take quadratic time.
    for (Line part = line;;) {
        part.whole = text;
        try {
            Token token = take_token(text, part);
            if (token.kind == Token::Kind::end) return tokens;
            tokens.push_back(std::move(token));
        } catch (const Mistake&) {
            text = trim(text);
            const bool quoted = closing_quote(char_at(text, 0)) != 0;
            const std::string_view source = quoted ? std::exchange(text, after(text, text)) : take_word(text);
            tokens.push_back({quoted ? Token::Kind::string : Token::Kind::number, source, {}, 0});
        }
    }
}

class ExpressionMarker {
public:
    ExpressionMarker(Marker& marker, std::string_view text)
        : marker_(marker), tokens_(loose_tokens(marker.line(), text)) {}

    void run(bool after_value) {
        const std::size_t outer = marker_.scope.size();
        std::vector<std::size_t> scopes;
        for (at_ = 0; at_ < tokens_.size(); ++at_) {
            const Token& token = tokens_[at_];
            if (token.is("[")) scopes.push_back(marker_.scope.size());
            if (token.is("[") && scopes.size() <= 2 * std::size_t{limits::nesting}) open_selection();
            if (token.is("]") && !scopes.empty()) {
                marker_.scope.resize(scopes.back());
                scopes.pop_back();
            }
            after_value = mark_token(token, after_value);
        }
        marker_.scope.resize(outer);
    }

private:
    [[nodiscard]] bool is(std::ptrdiff_t offset, std::string_view symbol) const {
        const std::size_t index = at_ + static_cast<std::size_t>(offset);
        return index < tokens_.size() && tokens_[index].is(symbol);
    }

    static bool is_for(const Token& token) {
        return token.kind == Token::Kind::name && (token.text == "for" || token.text == "各");
    }

    /// In `[n * 2 for n in list]` the name is used before it is declared.
    void open_selection() {
        int depth = 0;
        for (std::size_t index = at_ + 1; index + 1 < tokens_.size() && depth >= 0; ++index) {
            depth += tokens_[index].is("[") ? 1 : tokens_[index].is("]") ? -1 : 0;
            if (depth != 0 || !is_for(tokens_[index]) || tokens_[index + 1].kind != Token::Kind::name) continue;
            marker_.scope.push_back({Role::local, tokens_[index + 1].text, marker_.line().number});
            return;
        }
    }

    /// Whether a value ends with it.
    bool mark_token(const Token& token, bool after_value) {
        if (token.kind == Token::Kind::symbol) {
            marker_.paint(token.source, is_plain_name(token.source) ? Role::keyword : Role::sign);
            return token.is(")") || token.is("]") || token.is("}") || (after_value && token.is("!"));
        }
        if (token.kind == Token::Kind::number) {
            marker_.paint(token.source, Role::number);
        } else if (token.kind == Token::Kind::string) {
            mark_string(token.source);
        } else if (after_value) {
            // Where no value can stand, a name is `if`, `in`, `for` or a unit of time.
            marker_.paint(token.source, Role::keyword);
            return !syntax::is_if(token.text) && !syntax::is_in(token.text) && !is_for(token);
        } else if (truth_named(token.text)) {
            marker_.paint(token.source, Role::keyword);
        } else if (at_ > 0 && is_for(tokens_[at_ - 1])) {
            marker_.declare(token.source, marker_.own(token.source));
            marker_.marks.back().variant = marker_.line().number;
        } else {
            mark_name(token.source);
        }
        return true;
    }

    /// What the built-in function takes, if this token begins its arguments.
    [[nodiscard]] Subject subject() const {
        if (!is(-1, "(") || at_ < 2 || tokens_[at_ - 2].kind != Token::Kind::name) return Subject::value;
        const Signature* const signature = function_named(tokens_[at_ - 2].text);
        const bool alone = at_ + 1 == tokens_.size() || is(1, ",") || is(1, ")");
        return signature != nullptr && alone && marker_.callee(tokens_[at_ - 2].source).role == Role::builtin_function
                   ? signature->subject
                   : Subject::value;
    }

    /// False if the function takes no name there.
    bool mark_subject(std::string_view name, Subject kind) {
        const Dictionary& dictionary = marker_.dictionary;
        const std::size_t count = marker_.marks.size();
        if (kind == Subject::pool) marker_.use(name, marker_.pool(name), Wanted::pool);
        if (kind == Subject::block) marker_.use(name, marker_.block(name), Wanted::block);
        if (kind == Subject::id) marker_.use(name, one_of(dictionary.ids, name, Role::id), Wanted::id);
        if (kind == Subject::stimulus)
            marker_.use(name, one_of(dictionary.stimulus_names, name, Role::stimulus), Wanted::stimulus);
        return marker_.marks.size() > count;
    }

    void mark_string(std::string_view source) {
        std::size_t begin = 0;
        const char32_t close = closing_quote(next_char(source, begin));
        const bool closed = source.size() > begin && narrow(char_before(source, source.size())) == close;
        const std::size_t end = closed ? previous_position(source, source.size()) : source.size();
        if (!mark_subject(source.substr(begin, end - begin), subject())) return marker_.paint(source, Role::text);
        marker_.paint(source.substr(0, begin), Role::text);
        marker_.paint(source.substr(end), Role::text);
    }

    void mark_name(std::string_view name) {
        if (is(1, "(")) return marker_.use(name, marker_.callee(name), Wanted::value);
        Symbol symbol = marker_.value(name);
        const Subject kind = subject();
        if ((kind != Subject::block || !is_known(symbol)) && mark_subject(name, kind)) return;
        const bool slot = is(-2, "$") && is(-1, "{") && (is(1, "}") || at_ + 1 == tokens_.size());
        if (slot && !is_known(symbol)) symbol = marker_.pool(name);
        if (slot && !is_known(symbol)) symbol = marker_.block(name);
        marker_.use(name, std::move(symbol), slot ? Wanted::slot : Wanted::value);
    }

    Marker& marker_;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
};

}  // namespace

void mark_expression(Marker& marker, std::string_view text, bool continues) {
    ExpressionMarker(marker, text).run(continues);
}

void mark_target(Marker& marker, std::string_view text) {
    text = trim(text);
    if (text.empty() || syntax::opens_slot(text)) return mark_expression(marker, text);
    const std::vector<syntax::Target::Reading> readings = syntax::parse_target(marker.line(), text).readings;
    std::string_view name = trim(text.substr(0, find_symbol(text, '(').begin));
    for (const syntax::Target::Reading& reading : readings) {
        const bool known = is_known(marker.block(reading.name));
        if (known || reading.name.size() < name.size()) name = reading.name;
        if (known) break;
    }
    marker.use(name, marker.block(name), Wanted::block);
    mark_expression(marker, after(text, name), true);
}

}  // namespace kibun::editing
