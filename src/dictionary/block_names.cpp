#include "dictionary/block_names.h"

#include <array>

#include "dictionary/dictionary.h"
#include "text/characters.h"
#include "text/fold.h"

namespace kibun {
namespace {

constexpr std::array<Bilingual, 30> reserved_names{{
    {"変数", block_name::variables},
    {"トーク", block_name::talk},
    {"ランダムトーク", block_name::talk},
    {"返事", block_name::reply},
    {"背景知識", block_name::lore},
    {"ふるまい", block_name::when},
    {"反発の返事", block_name::against},
    {"同調の返事", block_name::follow},
    {"起動時", "OnBoot"},
    {"初回起動時", "OnFirstBoot"},
    {"終了時", "OnClose"},
    {"交代前", "OnGhostChanging"},
    {"交代後", "OnGhostChanged"},
    {"なでられ", event::stroke},
    {"つつかれ", event::poke},
    {"ころころ", event::wheel},
    {"メニュー表示", event::menu},
    {"時報", event::hour},
    {"見切れ開始", event::offscreen_start},
    {"見切れ終了", event::offscreen_end},
    {"重なり開始", event::overlap_start},
    {"重なり終了", event::overlap_end},
    {"教わる前", "OnTeachStart"},
    {"教わるジャンル", event::teach_genre},
    {"教わる好み", event::teach_like},
    {"教わり直し", event::teach_retry},
    {"教わった後", event::taught},
    {"予想外の出来事", event::surprise},
    {"気持ちの報告", event::self_report},
    {"話しかけられ", "OnCommunicate"},
}};

}  // namespace

std::span<const Bilingual> reserved_block_names() {
    return reserved_names;
}

std::string canonical_block_name(std::string_view name) {
    if (is_ascii(name)) return std::string(name);
    std::string narrowed;
    for (std::size_t position = 0; position < name.size();) {
        const char32_t c = next_char(name, position);
        append_char(narrowed, c == U'。' ? '.' : narrow(c));
    }
    // Only the part before the first dot has an alias: なでられ.Head.
    const std::string head = narrowed.substr(0, narrowed.find('.'));
    if (is_ascii(head)) return narrowed;
    static const auto folded_aliases = [] {
        std::array<std::uint64_t, reserved_names.size()> hashes{};
        for (std::size_t index = 0; index < hashes.size(); ++index)
            hashes[index] = hash_text(fold(reserved_names[index].ja));
        return hashes;
    }();
    const std::uint64_t hash = hash_text(fold(head));
    for (std::size_t index = 0; index < folded_aliases.size(); ++index) {
        if (folded_aliases[index] == hash) return std::string(reserved_names[index].en) + narrowed.substr(head.size());
    }
    return narrowed;
}

}  // namespace kibun
