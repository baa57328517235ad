#include <algorithm>

#include "analysis/known_events.h"
#include "analysis/lints.h"
#include "analysis/standard_names.h"
#include "analysis/tag_calls.h"
#include "base/problems/lints.h"
#include "compiler/builder.h"
#include "dictionary/block_names.h"
#include "dictionary/functions.h"
#include "text/fold.h"
#include "text/sakura_script.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// The block that a piece runs in the same reply, whatever happens; else `no_id`.
Id block_run_at_once(const Dictionary& dictionary, const Piece& piece) {
    if (const auto* go_on = std::get_if<piece::GoOn>(&piece))
        return dictionary.jumps[go_on->jump].condition ? no_id : dictionary.block_of(dictionary.jumps[go_on->jump]);
    const auto* slot = std::get_if<piece::Slot>(&piece);
    if (slot != nullptr && slot->source == piece::Slot::Source::jump)
        return dictionary.block_of(dictionary.jumps[slot->which]);
    return slot != nullptr && slot->source == piece::Slot::Source::block ? slot->which : no_id;
}

/// Where a piece leads, now or when the user answers; else null.
const Jump* jump_in(const Dictionary& dictionary, const Piece& piece) {
    Id jump = no_id;
    if (const auto* go_on = std::get_if<piece::GoOn>(&piece)) jump = go_on->jump;
    if (const auto* choice = std::get_if<piece::Choice>(&piece)) jump = choice->jump;
    if (const auto* question = std::get_if<piece::Question>(&piece)) jump = question->jump;
    const auto* slot = std::get_if<piece::Slot>(&piece);
    if (slot != nullptr && slot->source == piece::Slot::Source::jump) jump = slot->which;
    return jump == no_id ? nullptr : &dictionary.jumps[jump];
}

/// The block or event that a tag calls back, if it is spelt out.
std::string_view called_by(std::string_view markup) {
    const Tag tag = (markup.starts_with('\\') ? read_tag(markup) : std::nullopt).value_or(Tag{});
    const std::vector<std::string_view> arguments = split(tag.argument, U",");
    const std::size_t index = called_argument(tag.name, arguments);
    const bool cut_by_slot =
        tag.fault == Tag::Fault::unclosed && index + 1 >= arguments.size() && !markup.ends_with(',');
    const bool is_address = index < arguments.size() && arguments[index].find(':') != std::string_view::npos;
    return index >= arguments.size() || cut_by_slot || is_address ? std::string_view() : arguments[index];
}

class BlockLinter {
public:
    explicit BlockLinter(const Linting& linting)
        : linting_(linting),
          dictionary_(linting.dictionary),
          names_(dictionary_.block_names),
          callees_(names_.size()),
          called_(names_.size()),
          reached_(names_.size()) {}

    void run() {
        for (const Variant& variant : dictionary_.variants) follow_calls(variant);
        linting_.for_each_tag([&](std::string_view markup, const SpokenLine& spoken) {
            note_call(spoken.block, block_called_by(markup, spoken.line));
        });
        for (const Style& style : dictionary_.styles) {
            if (style.variant != no_id) note_call(no_id, dictionary_.variants[style.variant].block);
        }
        // The standard files call their blocks by computed names, and the author's may stand in for them.
        for (const Variant& variant : dictionary_.variants) {
            if (dictionary_.is_standard(variant.where.file)) note_call(no_id, variant.block);
        }
        follow_standard_names();
        follow_computed_names();
        for (Id block = 0; block < names_.size(); ++block) {
            if (is_entry_point(block)) reach(block);
            if (!called_[block]) check_event_name(block);
        }
        for (Id block = 0; block < names_.size() && !linting_.open_to_callers; ++block) {
            if (!reached_[block]) report_unreachable(block);
        }
        report_cycles();
    }

private:
    [[nodiscard]] bool has(std::string_view name) const { return names_.find(name) != no_id; }

    [[nodiscard]] bool is_entry_point(Id block) const {
        return names_.folded(block).starts_with("on") || dictionary_.blocks[block].resource ||
               dictionary_.blocks[block].pool != no_id || is_called_by_engine(names_[block]);
    }

    void note_call(Id caller, Id callee) {
        if (callee == no_id) return;
        called_[callee] = true;
        (caller == no_id ? from_scripts_ : callees_[caller]).push_back(callee);
    }

    void follow_expression(Id caller, const Expression& expression) {
        if (!expression) return;
        dictionary_.for_each_node(dictionary_.root_of(expression), [&](const Node& node) {
            if (node.operation == Operation::block) note_call(caller, node.operand);
        });
    }

    void follow_calls(const Variant& variant) {
        for (const Expression& action : dictionary_.entries[variant.entry].actions)
            follow_expression(variant.block, action);
        for (const Piece& piece : dictionary_.pieces_of(variant)) {
            note_call(variant.block, block_run_at_once(dictionary_, piece));
            const auto* slot = std::get_if<piece::Slot>(&piece);
            if (slot != nullptr && slot->source == piece::Slot::Source::expression)
                follow_expression(variant.block, dictionary_.expressions[slot->which]);
            if (const auto* step = std::get_if<piece::Step>(&piece))
                follow_expression(variant.block, dictionary_.expressions[step->expression]);
            const Jump* jump = jump_in(dictionary_, piece);
            if (jump == nullptr) continue;
            follow_expression(variant.block, jump->block);
            for (const Expression& argument : jump->arguments) follow_expression(variant.block, argument);
        }
    }

    void follow_standard_names() {
        std::optional<StandardNames> standard;
        for (Id block = 0; block < names_.size(); ++block) {
            const std::string_view name = names_.folded(block);
            if (called_[block] || !name.starts_with(standard_prefix) || dictionary_.block_variants[block].empty())
                continue;
            if (!standard) standard.emplace(dictionary_);
            if (standard->may_call(name)) {
                note_call(no_id, block);
            } else if (const std::string meant = standard->nearest(name); !meant.empty()) {
                linting_.reporter.report(
                    Mistake(problem::misspelt_standard_block, dictionary_.blocks[block].where, names_[block])
                        .suggesting(meant));
                // Once is enough: neither it nor what it calls is also reported as unreachable.
                note_call(no_id, block);
            }
        }
    }

    /// A name that is computed may be any text that the author wrote, or begin with one.
    void follow_computed_names() {
        bool computes = std::any_of(dictionary_.jumps.begin(), dictionary_.jumps.end(), [&](const Jump& jump) {
            return dictionary_.block_of(jump) == no_id && !dictionary_.is_standard(jump.block.where.file);
        });
        linting_.for_each_node([&](const Node& node, Location where) {
            const bool takes_block =
                std::any_of(all_functions().begin(), all_functions().end(), [&](const Signature& each) {
                    return each.subject == Subject::block && each.operation == node.operation &&
                           each.function == node.function;
                });
            computes |= takes_block && dictionary_.children_of(node).front().operation != Operation::block &&
                        !dictionary_.is_standard(where.file);
        });
        if (!computes) return;
        NameTable texts;
        for (const std::string_view text : all_texts(dictionary_)) texts.add(fold(text));
        for (Id block = 0; block < names_.size(); ++block) {
            const std::string_view name = names_.folded(block);
            for (std::size_t size = 1; size <= name.size(); ++size) {
                if (texts.find(name.substr(0, size)) != no_id) note_call(no_id, block);
            }
        }
    }

    Id block_called_by(std::string_view markup, const Line& line) {
        const std::string_view name = called_by(markup);
        const Id block = block_named(dictionary_, name);
        // Without a block, an event does something only if it is spelt exactly: OnAITalk, not YAYA's OnAiTalk.
        const Id event = name.starts_with("On") ? known_events().find(name) : no_id;
        const bool handled = name.starts_with("On")
                                 ? event != no_id && known_events()[event] == name
                                 : has("OnChoiceSelect") || has("OnChoiceSelectEx") || has("OnAnchorSelect") ||
                                       has("OnAnchorSelectEx") || has("OnUserInput");
        if (block == no_id && !name.empty() && !handled && linting_.parameters.base.empty()) {
            linting_.reporter.report(
                Mistake(problem::tag_without_block, line.at(name), name)
                    .suggesting(event == no_id ? nearest_in(names_, name, linting_.reporter) : known_events()[event]));
        }
        return block;
    }

    void reach(Id start) {
        std::vector<Id> pending = std::exchange(from_scripts_, {});
        pending.push_back(start);
        while (!pending.empty()) {
            const Id block = pending.back();
            pending.pop_back();
            if (reached_[block]) continue;
            reached_[block] = true;
            pending.insert(pending.end(), callees_[block].begin(), callees_[block].end());
        }
    }

    void check_event_name(Id block) const {
        const std::vector<std::string_view> parts = split(names_[block], U".");
        if (!names_.folded(block).starts_with("on") || parts.empty()) return;
        const Location where = dictionary_.blocks[block].where;
        if (known_events().find(parts.front()) != no_id) return check_detail(parts, where);
        constexpr std::size_t long_name = 9;
        NearestName nearest(parts.front());
        for (const std::string& event : known_events().all()) nearest.consider(event);
        const std::size_t slips = parts.front().size() < long_name ? 1 : 2;
        if (!nearest.best().empty() && edit_distance(parts.front(), nearest.best()) <= slips &&
            !parts.front().ends_with("Ex"))
            linting_.reporter.report(Mistake(problem::misspelt_event, where, parts.front()).suggesting(nearest.best()));
    }

    void check_detail(const std::vector<std::string_view>& parts, Location where) const {
        const std::optional<Names> possible = details_of(parts.front(), linting_.shell);
        if (!possible) return;
        const Names& details = *possible;
        std::string known;
        for (const std::string& name : details.all()) known.append(known.empty() ? "" : ", ") += name;
        for (std::size_t index = 1; index < parts.size(); ++index) {
            if (details.find(parts[index]) != no_id || fold(parts[index]).starts_with("char")) continue;
            linting_.reporter.report(Mistake(problem::unknown_detail, where, parts[index], known)
                                         .suggesting(nearest_in(details, parts[index], linting_.reporter)));
        }
    }

    void report_unreachable(Id block) const {
        NearestName nearest(names_[block]);
        for (const Bilingual& name : reserved_block_names()) {
            nearest.consider(name.en);
            nearest.consider(name.ja);
        }
        for (const std::string& event : known_events().all()) nearest.consider(event);
        // A variant that was dropped for a mistake may hold the only call.
        const bool declares_only = dictionary_.block_variants[block].empty();
        if (declares_only || (dictionary_.has_errors() && nearest.best().empty())) return;
        linting_.reporter.report(Mistake(problem::unreachable_block, dictionary_.blocks[block].where, names_[block])
                                     .suggesting(nearest.best()));
    }

    /// A block that runs at once from this variant and is not known to end, or `no_id`.
    [[nodiscard]] Id endless_callee(Id variant, const std::vector<bool>& ends) const {
        for (const Piece& piece : dictionary_.pieces_of(dictionary_.variants[variant])) {
            // What follows a line that may end the variant is not sure to run.
            if (const Jump* jump = jump_in(dictionary_, piece); jump != nullptr && jump->condition) break;
            if (const auto* slot = std::get_if<piece::Slot>(&piece);
                slot != nullptr && slot->source == piece::Slot::Source::options)
                break;
            if (const Id callee = block_run_at_once(dictionary_, piece); callee != no_id && !ends[callee])
                return callee;
        }
        return no_id;
    }

    /// A block can end if one of its variants can, or if all have gates, which may fail.
    [[nodiscard]] std::vector<bool> blocks_that_end() const {
        std::vector<bool> ends(names_.size());
        std::vector<std::vector<Id>> callers(names_.size());
        std::vector<Id> pending;
        for (Id block = 0; block < names_.size(); ++block) {
            pending.push_back(block);
            for (const Id callee : callees_[block]) callers[callee].push_back(block);
        }
        while (!pending.empty()) {
            const Id block = pending.back();
            pending.pop_back();
            const std::span<const Id> variants = dictionary_.block_variants[block];
            const auto gated = [&](Id variant) { return dictionary_.entry_of(variant).gated(); };
            const auto can_end = [&](Id variant) { return endless_callee(variant, ends) == no_id; };
            if (ends[block] || (!std::all_of(variants.begin(), variants.end(), gated) &&
                                std::none_of(variants.begin(), variants.end(), can_end)))
                continue;
            ends[block] = true;
            pending.insert(pending.end(), callers[block].begin(), callers[block].end());
        }
        return ends;
    }

    /// Walks on from each endless block until it meets its own trail, which is then the cycle.
    void report_cycles() const {
        const std::vector<bool> ends = blocks_that_end();
        std::vector<bool> seen = ends;
        for (Id start = 0; start < names_.size(); ++start) {
            std::vector<Id> trail;
            Id block = start;
            for (; !seen[block]; block = endless_callee(dictionary_.block_variants[block].front(), ends)) {
                seen[block] = true;
                trail.push_back(block);
            }
            std::string path;
            for (auto step = std::find(trail.begin(), trail.end(), block); step != trail.end(); ++step)
                path += names_[*step] + " -> ";
            if (!path.empty())
                linting_.reporter.report(problem::endless_block, dictionary_.blocks[block].where, names_[block],
                                         path + names_[block]);
        }
    }

    const Linting& linting_;
    const Dictionary& dictionary_;
    const Names& names_;
    std::vector<std::vector<Id>> callees_;
    std::vector<Id> from_scripts_;
    std::vector<bool> called_;
    std::vector<bool> reached_;
};

}  // namespace

void lint_blocks(const Linting& linting) {
    BlockLinter(linting).run();
}

}  // namespace kibun
