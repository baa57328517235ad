// The syntax of speech to pieces.
#pragma once

#include <optional>
#include <vector>

#include "compiler/expression_compiler.h"
#include "compiler/writing.h"
#include "syntax/attribute.h"

namespace kibun {

/// Adds the pieces of one variant after another to the builder. All of it throws Mistake.
class SpeechCompiler {
public:
    /// `kept` may be null.
    SpeechCompiler(Builder& builder, std::vector<SpokenLine>* kept);
    SpeechCompiler(const SpeechCompiler&) = delete;
    SpeechCompiler& operator=(const SpeechCompiler&) = delete;
    ~SpeechCompiler() = default;

    struct Setting {
        Id block = no_id;
        syntax::Dialect dialect = syntax::Dialect::block;
        /// For an ELIZA reply: how many `(n)` its pattern has, and whether that is in Japanese.
        std::size_t captures = 0;
        bool japanese_pattern = false;
    };
    /// Begins a variant, which has these names for itself.
    void open(Setting setting, Scope scope);

    /// `text` is a part of `line`.
    void add_line(const Line& line, std::string_view text);
    /// The statements of `@then`, `@next` and the others that run where they stand.
    Expression compile_step(const syntax::AttributeLine& attribute);
    /// Whether the last ELIZA reply has Japanese words of its own.
    [[nodiscard]] bool was_japanese() const { return japanese_; }

private:
    /// That of the cast, remembered: the same few names begin most lines.
    std::optional<int> scope_named(std::string_view name);
    void add_speaker(const syntax::SpeechLine& speech);
    void add_arrow_line(const syntax::SpeechLine& speech);
    void add_fragments(const std::vector<syntax::Fragment>& fragments);
    void add_plain(std::string_view text);
    void add_slot(const syntax::Fragment& fragment);
    void add_options(const syntax::Fragment& fragment);
    void add_tag(const syntax::Fragment& fragment);
    void add_markup(std::string_view script);
    std::optional<piece::Slot> slot_named(std::string_view name);
    piece::Slot slot_of(Node node, std::string_view text);
    Id give_alias(std::string_view name);
    ExpressionCompiler expressions() { return {builder_, scope_, *line_, ExpressionCompiler::Use::value}; }

    Builder& builder_;
    syntax::SpeechParser parser_;
    std::vector<SpokenLine>* kept_;
    NameTable speaker_names_;
    std::vector<std::optional<int>> speaker_scopes_;
    Setting setting_;
    Scope scope_;
    const Line* line_ = nullptr;
    bool has_line_ = false;
    bool japanese_ = false;
};

}  // namespace kibun
