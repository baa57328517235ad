#include "compiler/block_reader.h"

#include <algorithm>

#include "base/limits.h"
#include "base/problems/blocks.h"
#include "base/problems/files.h"
#include "compiler/attributes.h"
#include "compiler/speech_parser.h"
#include "text/characters.h"
#include "text/strings.h"

namespace kibun {
namespace {

char32_t first_symbol(const Line& line) {
    return narrow(char_at(line.text, 0));
}

/// Declares the block that each `#` line opens. Variants of one name mostly follow each other.
class HeaderReader {
public:
    explicit HeaderReader(Builder& builder) : builder_(builder) {}

    /// `no_id` if the line gives no name.
    Id read(const Line& line) {
        if (line.text == last_text_) return last_block_;
        std::string_view name = line.text;
        consume(name, '#');
        name = without_comment(name);
        last_text_ = line.text;
        last_block_ =
            name.empty() || name.size() > limits::line_bytes ? no_id : builder_.declare_block(name, line.at(name));
        return last_block_;
    }

private:
    Builder& builder_;
    std::string_view last_text_;
    Id last_block_ = no_id;
};

/// The lines under one `#` line.
class VariantCompiler {
public:
    explicit VariantCompiler(Builder& builder) : builder_(builder) {}

    void open(Id block, const Line& header) {
        block_ = block;
        where_ = header.where();
        attribute_lines_.clear();
        speech_lines_.clear();
        good_ = true;
    }

    void add(const Line& line) {
        if (block_ == no_id) return;
        if (line.text.size() > limits::line_bytes) {
            builder_.reporter.report(problem::line_too_long, line.where());
            good_ = false;
        } else if (first_symbol(line) == '@') {
            if (!speech_lines_.empty()) builder_.reporter.report(problem::attribute_after_speech, line.where(), name());
            attribute_lines_.push_back(line);
        } else {
            if (line.text.starts_with("＊")) builder_.reporter.report(problem::satori_block, line.where());
            speech_lines_.push_back(line);
        }
    }

    void close() {
        if (block_ == no_id) return;
        Dictionary& dictionary = builder_.dictionary;
        Attributes attributes;
        std::uint64_t fingerprint = dictionary.block_names.hash(block_);
        for (const Line& line : attribute_lines_) {
            good_ &= builder_.reporter.attempt([&] { compile_attribute(builder_, block_, line, attributes); });
            fingerprint = hash_text(line.text, fingerprint);
        }
        dictionary.blocks[block_].sequential |= attributes.sequential;

        if (attributes.group || equal_ignoring_case(name(), block_name::variables)) {
            if (!speech_lines_.empty())
                builder_.reporter.report(problem::speech_in_declaration, speech_lines_[0].where(), name());
            builder_.abandon_variant();
            return;
        }
        if (good_ && equal_ignoring_case(name(), block_name::when) && attributes.entry.triggers.empty()) {
            builder_.reporter.report(problem::behaviour_without_trigger, where_);
            good_ = false;
        }
        const Id entry = attributes.has_entry ? builder_.add_entry(std::move(attributes.entry)) : 0;
        if (!attributes.lines) add_variant(speech_lines_, entry, fingerprint, where_);
        for (std::size_t index = 0; attributes.lines && index < speech_lines_.size(); ++index) {
            add_variant({&speech_lines_[index], 1}, entry, fingerprint, speech_lines_[index].where());
        }
    }

private:
    [[nodiscard]] const std::string& name() const { return builder_.dictionary.block_names[block_]; }

    void add_variant(std::span<const Line> lines, Id entry, std::uint64_t fingerprint, Location where) {
        SpeechParser parser(builder_);
        const bool resource = builder_.dictionary.blocks[block_].resource;
        bool good = good_;
        for (const Line& line : lines) {
            good &= builder_.reporter.attempt(
                [&] { resource ? parser.add_resource_line(line) : parser.add_line(line, line.text); });
            fingerprint = hash_text(line.text, hash_byte(fingerprint, '\n'));
        }
        if (good) {
            builder_.end_variant(block_, entry, fingerprint, where);
        } else {
            builder_.abandon_variant();
        }
    }

    Builder& builder_;
    Id block_ = no_id;
    Location where_;
    std::vector<Line> attribute_lines_;
    std::vector<Line> speech_lines_;
    bool good_ = true;
};

}  // namespace

void declare_blocks(Builder& builder, const Source& source) {
    HeaderReader headers(builder);
    Id block = no_id;
    bool opened = false;
    LineReader lines(source);
    while (const std::optional<Line> line = lines.next()) {
        const char32_t symbol = first_symbol(*line);
        if (symbol == '#') {
            block = headers.read(*line);
            if (block == no_id) builder.reporter.report(problem::unnamed_block, line->where());
        } else if (!opened) {
            builder.reporter.report(line->text.starts_with("＊") ? problem::satori_block : problem::text_outside_block,
                                    line->where());
        } else if (symbol == '@' && block != no_id) {
            builder.reporter.attempt([&] { declare_attribute(builder, block, *line); });
        }
        opened = true;
    }
}

void compile_blocks(Builder& builder, const Source& source) {
    HeaderReader headers(builder);
    VariantCompiler variant(builder);
    LineReader lines(source);
    while (const std::optional<Line> line = lines.next()) {
        if (first_symbol(*line) != '#') {
            variant.add(*line);
            continue;
        }
        variant.close();
        variant.open(headers.read(*line), *line);
    }
    variant.close();
}

}  // namespace kibun
