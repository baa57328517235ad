// Problems in lorebooks from other tools.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem bad_json{
    "bad-json",
    Severity::error,
    {"JSON として読めません: {0}", "This is not valid JSON: {0}"},
    {"元のツールから書き出し直すか、この行のカンマや括弧を確かめてください。",
     "Export it again from the tool that made it, or check the commas and brackets on this line."}};

inline constexpr Problem unknown_lorebook{
    "unknown-lorebook",
    Severity::error,
    {"この JSON はロアブックではありません。", "This JSON is not a lorebook."},
    {"読めるのは SillyTavern の World Info、キャラクターカード、NovelAI・Agnai・RisuAI のロアブック、Yumina "
     "のワールドです。それ以外は dict の外に置いてください。",
     "Kibun reads SillyTavern World Info, character cards, the lorebooks of NovelAI, Agnai and RisuAI, and Yumina "
     "worlds. Keep other files outside dict."}};

inline constexpr Problem empty_lorebook{
    "empty-lorebook",
    Severity::warning,
    {"このファイルから読みこめた背景知識はありません。", "No lore was found in this file."},
    {"本文のあるエントリがありません。SillyTavern の World Info か、V2・V3 のカードとして書き出し直してください。",
     "No entry has any text. Export it again as SillyTavern World Info, or as a V2 or V3 card."}};

inline constexpr Problem not_a_card{
    "not-a-card",
    Severity::notice,
    {"この画像には、キャラクターカードが入っていません。", "This picture holds no character card."},
    {"カードのはずなら、元の PNG をダウンロードし直してください。画像を編集、変換したり SNS "
     "を通したりすると、中身が消えます。",
     "If it should, download the original PNG again. Editors, converters and chat apps strip the card out."}};

inline constexpr Problem damaged_card{
    "damaged-card",
    Severity::error,
    {"この画像の中のキャラクターカードを読めません。", "The character card in this picture cannot be read."},
    {"ダウンロードし直すか、元のツールから JSON で書き出してください。",
     "Download it again, or export it as JSON from the tool that made it."}};

inline constexpr Problem card_twice{
    "card-twice",
    Severity::notice,
    {"同じカードを {0} から読みこんだので、この画像は使いません。",
     "This picture is not used, because its card has loaded from {0}."},
    {"画像のほうを使うなら、そちらを消してください。", "To use the picture, delete the other."}};

inline constexpr Problem lorebook_too_large{
    "lorebook-too-large",
    Severity::error,
    {"ロアブックが大きすぎます。", "The lorebook is too large."},
    {"1ファイルを 16 MiB、50万項目までに分けてください。", "Split it into files of up to 16 MiB and 500,000 values."}};

inline constexpr Problem bad_lorebook_field{
    "bad-lorebook-field",
    Severity::error,
    {"「{0}」の値が正しくありません。", "The value of \"{0}\" is not one that it can have."},
    {"元のツールで直して、書き出し直してください。このエントリは使われません。",
     "Mend it in the tool that made it, and export again. This entry is left out."}};

inline constexpr Problem lorebook_left_out{"lorebook-left-out",
                                           Severity::notice,
                                           {"Kibun では意味を持たないため、次のものは使いません: {0}{1}",
                                            "These have no meaning in Kibun, and are not used: {0}{1}"},
                                           {"それ以外は読み込みました。", "The rest has loaded."}};

}  // namespace kibun::problem
