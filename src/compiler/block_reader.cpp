#include "compiler/block_reader.h"

#include <algorithm>

#include "base/limits.h"
#include "base/problems/blocks.h"
#include "base/problems/files.h"
#include "base/problems/language.h"
#include "compiler/attributes.h"
#include "compiler/declarations.h"
#include "compiler/styles.h"

namespace kibun {
namespace {

using syntax::Outline;

constexpr std::string_view satori_mark = "＊";

/// The lines under one `#` line.
class VariantCompiler {
public:
    VariantCompiler(Builder& builder, SpeechCompiler& speech) : builder_(builder), speech_(speech) {}

    void compile(Id block, const Outline& outline, std::span<const Outline::Row> rows) {
        Dictionary& dictionary = builder_.dictionary;
        block_ = block;
        where_ = outline.line(rows.front()).where();
        body_.clear();
        good_ = true;
        attributes_ = {};
        if (const auto shared = builder_.block_arguments.find(block); shared != builder_.block_arguments.end())
            attributes_.scope.arguments = shared->second;
        fingerprint_ = unnamed_fingerprint_ = dictionary.block_names.hash(block);
        for (const Outline::Row& row : rows.subspan(1)) {
            if (row.kind != Outline::Kind::comment) read(outline.line(row), row.kind == Outline::Kind::attribute);
        }
        dictionary.blocks[block].sequential |= attributes_.sequential;

        if (attributes_.table) return;
        if (attributes_.declares || is(block_name::variables)) {
            if (!body_.empty()) builder_.reporter.report(problem::speech_in_declaration, body_[0].line.where(), name());
            return;
        }
        if (good_ && is(block_name::when) && attributes_.entry.triggers.empty()) {
            builder_.reporter.report(problem::behaviour_without_trigger, where_);
            good_ = false;
        }
        place_entry();
        if (attributes_.style) return add_style(*attributes_.style);
        if (attributes_.lines || attributes_.index) return add_each_line();
        add_variant(body_, add_entry(), where_);
    }

private:
    /// Speech, or an attribute that runs where it stands.
    struct BodyLine {
        Line line;
        bool step;
    };

    [[nodiscard]] const std::string& name() const { return builder_.dictionary.block_names[block_]; }
    [[nodiscard]] bool is(std::string_view reserved) const { return equal_ignoring_case(name(), reserved); }
    static bool is_speech(const BodyLine& each) { return !each.step; }

    void read(const Line& line, bool is_attribute) {
        if (line.text.size() > limits::line_bytes) {
            builder_.reporter.report(problem::line_too_long, line.where());
            good_ = false;
            return;
        }
        if (!is_attribute) {
            if (line.text.starts_with(satori_mark)) builder_.reporter.report(problem::satori_block, line.where());
            return body_.push_back({line, false});
        }
        const syntax::AttributeLine attribute(line);
        if (attribute.is_step()) return body_.push_back({line, true});
        if (std::any_of(body_.begin(), body_.end(), is_speech))
            builder_.reporter.report(problem::attribute_after_speech, line.where(), name());
        good_ &= builder_.reporter.attempt([&] { compile_attribute(builder_, block_, attribute, attributes_); });
        fingerprint_ = hash_text(line.as_saved, fingerprint_);
        if (!attribute.is(syntax::Attribute::id)) unnamed_fingerprint_ = hash_text(line.as_saved, unnamed_fingerprint_);
    }

    /// Among the author's variants and the standard ones, and among the sources of a reply.
    void place_entry() {
        Entry& entry = attributes_.entry;
        if (builder_.dictionary.is_standard(where_.file) && !is(block_name::talk) && !is(block_name::when) &&
            !is(block_name::lore)) {
            entry.priority -= standard_handicap;
            attributes_.has_entry = true;
        }
        if (attributes_.scope.hears && entry.stage == Stage::plain && !entry.keyed() && is(block_name::reply))
            entry.stage = Stage::understanding;
    }

    Id add_entry() { return attributes_.has_entry ? builder_.add_entry(std::move(attributes_.entry)) : 0; }

    void add_style(Style& style) {
        std::vector<Line> rules;
        for (const BodyLine& each : body_) rules.push_back(each.line);
        compile_style_rules(builder_, rules, style);
        if (!good_) return;
        style.variant = builder_.end_variant(block_, add_entry(), fingerprint_, where_);
        builder_.dictionary.styles.push_back(std::move(style));
    }

    /// Steps before the first line belong to every line, and any other to the line before it.
    void add_each_line() {
        const auto first = std::find_if(body_.begin(), body_.end(), is_speech);
        if (attributes_.index && first == body_.end()) builder_.reporter.report(problem::needs_lines, where_, "index");
        const Id shared = attributes_.index ? 0 : add_entry();
        std::vector<BodyLine> lines;
        int number = 0;
        for (auto line = first; line != body_.end(); ++number) {
            const auto next = std::find_if(line + 1, body_.end(), is_speech);
            lines.assign(body_.begin(), first);
            lines.insert(lines.end(), line, next);
            add_variant(lines, attributes_.index ? add_numbered_entry(number) : shared, line->line.where());
            line = next;
        }
    }

    Id add_numbered_entry(int number) {
        Entry entry = attributes_.entry;
        const Node fits =
            builder_.node({Operation::compare, static_cast<std::uint8_t>(Comparison::equal)},
                          {builder_.dictionary.root_of(attributes_.index), builder_.constant(number_value(number))});
        entry.conditions.push_back(builder_.expression(fits, attributes_.index.where));
        return builder_.add_entry(std::move(entry));
    }

    void add_line(const BodyLine& each) {
        if (!each.step) return speech_.add_line(each.line, each.line.text);
        const syntax::AttributeLine step(each.line);
        step.check();
        builder_.add_piece(piece::Step{PackedId(builder_.add_expression(speech_.compile_step(step)))});
    }

    void add_variant(std::span<const BodyLine> lines, Id entry, Location where) {
        Dictionary& dictionary = builder_.dictionary;
        speech_.open({block_, dictionary.blocks[block_].resource ? syntax::Dialect::resource : syntax::Dialect::block},
                     attributes_.scope);
        bool good = good_;
        for (const BodyLine& each : lines) good &= builder_.reporter.attempt([&] { add_line(each); });
        if (!good) return builder_.abandon_variant();

        const auto with_lines = [&](std::uint64_t hash) {
            for (const BodyLine& each : lines) hash = hash_text(each.line.as_saved, hash_byte(hash, '\n'));
            return hash;
        };
        const Id variant = builder_.end_variant(block_, entry, with_lines(fingerprint_), where);
        if (unnamed_fingerprint_ != fingerprint_ && dictionary.entries[entry].limited())
            dictionary.unnamed_fingerprints[variant] = with_lines(unnamed_fingerprint_);
    }

    Builder& builder_;
    SpeechCompiler& speech_;
    Id block_ = no_id;
    Location where_;
    Attributes attributes_;
    std::vector<BodyLine> body_;
    std::uint64_t fingerprint_ = 0;
    std::uint64_t unnamed_fingerprint_ = 0;
    bool good_ = true;
};

void declare_variant(Builder& builder, Id block, const Outline& outline, std::span<const Outline::Row> rows) {
    bool table = false;
    for (const Outline::Row& row : rows) {
        if (row.kind != Outline::Kind::attribute) continue;
        const syntax::AttributeLine attribute(outline.line(row));
        table |= attribute.is(syntax::Attribute::table);
        builder.reporter.attempt([&] { declare_attribute(builder, block, attribute); });
    }
    if (!table) return;
    std::vector<Value> cells;
    for (const Outline::Row& row : rows) {
        if (row.kind == Outline::Kind::speech) cells.push_back(read_row(outline.line(row).text));
    }
    builder.reporter.attempt([&] { builder.declare_rows(block, std::move(cells), outline.line(rows[0]).where()); });
}

}  // namespace

std::vector<Id> declare_blocks(Builder& builder, const Outline& outline) {
    for (const Outline::Row& row : outline.preamble()) {
        if (row.kind == Outline::Kind::comment) continue;
        const Line line = outline.line(row);
        builder.reporter.report(
            line.text.starts_with(satori_mark) ? problem::satori_block : problem::text_outside_block, line.where());
        break;
    }
    for (const std::string_view alias : outline.aliases()) builder.dictionary.aliases.add(alias);

    std::vector<Id> blocks;
    std::string_view last_header;
    for (std::size_t index = 0; index < outline.variant_count(); ++index) {
        const Line header = outline.line(outline.variant(index).front());
        // Variants of one name mostly follow each other.
        if (std::exchange(last_header, header.text) == header.text) {
            blocks.push_back(blocks.back());
        } else {
            const std::string_view name = syntax::block_name_in(header);
            const bool named = !name.empty() && name.size() <= limits::line_bytes;
            blocks.push_back(named ? builder.declare_block(name, header.at(name)) : no_id);
        }
        if (blocks.back() == no_id) {
            builder.reporter.report(problem::unnamed_block, header.where());
        } else {
            declare_variant(builder, blocks.back(), outline, outline.variant(index));
        }
    }
    return blocks;
}

void compile_blocks(Builder& builder, SpeechCompiler& speech, const Outline& outline, const std::vector<Id>& blocks) {
    VariantCompiler variant(builder, speech);
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        if (blocks[index] != no_id) variant.compile(blocks[index], outline, outline.variant(index));
    }
}

}  // namespace kibun
