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

inline constexpr Problem unknown_lorebook{"unknown-lorebook",
                                          Severity::error,
                                          {"この JSON はロアブックではありません。", "This JSON is not a lorebook."},
                                          {"読めるのは SillyTavern の World Info、V2・V3 のキャラクターカード、Yumina "
                                           "のワールドです。それ以外は dict の外に置いてください。",
                                           "Kibun reads SillyTavern World Info, V2 and V3 character cards and Yumina "
                                           "worlds. Keep other files outside dict."}};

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
