#include "dictionary/dictionary.h"

#include <algorithm>

namespace kibun {

std::string Dictionary::literal_text(Id variant) const {
    std::string literal;
    for (const Piece& piece : pieces_of(variants[variant])) {
        if (const auto* words = std::get_if<piece::Text>(&piece)) literal += text_of(words->span);
        if (std::holds_alternative<piece::Break>(piece)) literal += '\n';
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

Id Dictionary::block_of(const Jump& jump) const {
    return jump.block && root_of(jump.block).operation == Operation::block ? root_of(jump.block).operand : no_id;
}

}  // namespace kibun
