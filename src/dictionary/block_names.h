// The block names that mean something to the engine, and their Japanese aliases.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/diagnostic.h"

namespace kibun {

/// Events that the engine raises itself.
namespace event {
inline constexpr std::string_view stroke = "OnStroke";
inline constexpr std::string_view poke = "OnPoke";
inline constexpr std::string_view wheel = "OnWheel";
inline constexpr std::string_view menu = "OnMenu";
inline constexpr std::string_view hour = "OnHour";
inline constexpr std::string_view offscreen_start = "OnOffscreenStart";
inline constexpr std::string_view offscreen_end = "OnOffscreenEnd";
inline constexpr std::string_view overlap_start = "OnOverlapStart";
inline constexpr std::string_view overlap_end = "OnOverlapEnd";
inline constexpr std::string_view teach_genre = "OnTeachGenre";
inline constexpr std::string_view teach_like = "OnTeachLike";
inline constexpr std::string_view teach_retry = "OnTeachRetry";
inline constexpr std::string_view taught = "OnTeach";
inline constexpr std::string_view surprise = "OnSurprise";
inline constexpr std::string_view self_report = "OnSelfReport";
}  // namespace event

/// Every reserved name, with its alias.
std::span<const Bilingual> reserved_block_names();

/// The name with an alias replaced by what it stands for, and full-width ASCII narrowed.
std::string canonical_block_name(std::string_view name);

}  // namespace kibun
