// When there is a reply, its frame is chosen among the variants that have a plain `${reply}`.
#include <algorithm>

#include "analysis/lints.h"
#include "base/problems/lints.h"
#include "dictionary/builtins.h"

namespace kibun {
namespace {

bool is_reply(const Node& node) {
    return Named{node.operation, node.operand} == named(Operation::builtin, Builtin::reply);
}

/// `reply == ""` and `not reply` belong in a frame that is meant for silence.
bool asks_for_silence(const Dictionary& dictionary, const Node& node) {
    const std::span<const Node> sides = dictionary.children_of(node);
    if (node.operation == Operation::opposite) return is_reply(sides[0]);
    return node.operation == Operation::compare && node.as<Comparison>() == Comparison::equal && is_reply(sides[0]) &&
           sides[1].operation == Operation::constant && to_text(dictionary.constants[sides[1].operand]).empty();
}

bool reads_reply(const Dictionary& dictionary, const Node& node) {
    const std::span<const Node> children = dictionary.children_of(node);
    return is_reply(node) || (!asks_for_silence(dictionary, node) &&
                              std::any_of(children.begin(), children.end(),
                                          [&](const Node& child) { return reads_reply(dictionary, child); }));
}

void lint_frame(const Linting& linting, const Variant& variant) {
    const Dictionary& dictionary = linting.dictionary;
    const Entry& entry = dictionary.entries[variant.entry];
    std::vector<Expression> expressions = entry.conditions;
    expressions.insert(expressions.end(), entry.actions.begin(), entry.actions.end());
    const auto add_arguments = [&](Id jump) {
        const std::vector<Expression>& arguments = dictionary.jumps[jump].arguments;
        expressions.insert(expressions.end(), arguments.begin(), arguments.end());
    };
    for (const Piece& piece : dictionary.pieces_of(variant)) {
        if (const auto* go_on = std::get_if<piece::GoOn>(&piece)) add_arguments(go_on->jump);
        const auto* slot = std::get_if<piece::Slot>(&piece);
        if (slot == nullptr) continue;
        if (slot->source == piece::Slot::Source::reply) return;
        if (slot->source == piece::Slot::Source::jump) add_arguments(slot->which);
        if (slot->source == piece::Slot::Source::expression) expressions.push_back(dictionary.expressions[slot->which]);
    }
    const auto reading = std::find_if(expressions.begin(), expressions.end(), [&](const Expression& each) {
        return each && reads_reply(dictionary, dictionary.root_of(each));
    });
    if (reading != expressions.end()) linting.reporter.report(problem::frame_without_reply, reading->where);
}

}  // namespace

void lint_frames(const Linting& linting) {
    const Dictionary& dictionary = linting.dictionary;
    for (const std::string_view name : {block_name::against, block_name::follow}) {
        for (const Id variant : dictionary.block_variants[dictionary.block_names.find(name)])
            lint_frame(linting, dictionary.variants[variant]);
    }
}

}  // namespace kibun
