#include "dictionary/dictionary.h"

#include <algorithm>

namespace kibun {

std::string Dictionary::literal_text(Id variant) const {
    std::string literal;
    for (const Piece& piece : pieces_of(variants[variant])) {
        if (piece.kind == Piece::Kind::text || piece.kind == Piece::Kind::data) literal += text_of(piece);
        if (piece.kind == Piece::Kind::line) literal += '\n';
    }
    return literal;
}

Id Dictionary::block_with_hash(std::uint64_t hash) const {
    const auto found = std::lower_bound(block_hashes.begin(), block_hashes.end(), std::pair(hash, Id{0}));
    return found != block_hashes.end() && found->first == hash ? found->second : no_id;
}

bool Dictionary::has_errors() const {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& each) { return each.severity() == Severity::error; });
}

Id behaviour_group(const Trigger& trigger) {
    constexpr Id first_builtin = 2;
    constexpr Id first_variable = first_builtin + 64;
    if (trigger.kind != Trigger::Kind::change) return trigger.kind == Trigger::Kind::boot ? 0 : 1;
    return trigger.watched.operand + (trigger.watched.code == Code::builtin ? first_builtin : first_variable);
}

std::string Dictionary::name_of_value(Op op) const {
    if (op.code == Code::variable) return variable_names[op.operand];
    if (op.code == Code::gauge) return std::string(gauge_names[op.operand].en);
    return op.code == Code::builtin ? std::string(name_of(static_cast<Builtin>(op.operand))) : std::string();
}

}  // namespace kibun
