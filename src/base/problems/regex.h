// One code, worded for each cause that a regex is refused for. `{0}` is the regex.
#pragma once

#include "base/diagnostic.h"
#include "text/regex.h"

namespace kibun::problem {

/// In the order of RegexError::Cause.
inline constexpr std::array<Problem, 11> bad_regexes{{
    {"bad-regex",
     Severity::error,
     {"正規表現 {0} は、500文字を超えています。", "The regex {0} is longer than 500 characters."},
     {"いくつかの正規表現に分けてください。", "Split it into several."}},
    {"bad-regex",
     Severity::error,
     {"正規表現 {0} は ( ) のグループが20個を超えています。", "The regex {0} has more than 20 groups in ( )."},
     {"いくつかの正規表現に分けてください。", "Split it into several."}},
    {"bad-regex",
     Severity::error,
     {"正規表現 {0} は、最後の / のあとに知らないフラグがあります。",
      "The regex {0} has an unknown flag after its last /."},
     {"フラグは d g i m s u v y です。", "The flags are d, g, i, m, s, u, v and y."}},
    {"bad-regex",
     Severity::error,
     {"正規表現 {0} は、( と ) が対になっていません。", "The regex {0} has a ( or ) without its partner."},
     {"かっこそのものは \\( や \\) と書きます。", "Write \\( or \\) for the character itself."}},
    {"bad-regex",
     Severity::error,
     {"正規表現 {0} は、[ と ] が対になっていません。", "The regex {0} has a [ without its ]."},
     {"かっこそのものは \\[ と書きます。", "Write \\[ for the character itself."}},
    {"bad-regex",
     Severity::error,
     {"正規表現 {0} は、繰り返しの記号（* + ? や回数）の使い方が違います。",
      "The regex {0} repeats nothing, or has a wrong count."},
     {"記号そのものは \\* や \\? と書きます。", "Write \\* or \\? for the character itself."}},
    {"bad-regex",
     Severity::error,
     {"正規表現 {0} には、意味のない \\ か、知らない文字クラスか、逆順の範囲があります。",
      "The regex {0} has an unknown escape or class, or a range that runs backwards."},
     {"\\ そのものは \\\\ と書きます。", "Write \\\\ for the backslash itself."}},
    {"bad-regex",
     Severity::error,
     {"正規表現 {0} の、長さの変わる後読みには対応していません。",
      "The regex {0} has a look-behind of varying length, which Kibun does not support."},
     {"(?<!not ) や (?<=a|bc) のように、* + ? を使わずに書いてください。",
      "Write it without *, + and ?, as in (?<!not ) or (?<=a|bc)."}},
    {"bad-regex",
     Severity::error,
     {"正規表現 {0} には、Kibun が対応していない \\p のプロパティがあります。",
      "The regex {0} has a \\p property that Kibun does not support."},
     {"L や Nd などの一般カテゴリと、Script= の Latin、Greek、Cyrillic、Han、Hiragana、Katakana、Hangul が使えます。",
      "It knows the general categories, such as L and Nd, and Script= Latin, Greek, Cyrillic, Han, Hiragana, Katakana "
      "and Hangul."}},
    {"bad-regex",
     Severity::error,
     {"正規表現 {0} には、Kibun が対応していない書き方があります。",
      "The regex {0} uses something that Kibun does not support."},
     {"使える書き方は説明書の lorebooks.md にあります。", "lorebooks.md in the manual lists what is supported."}},
    {"bad-regex",
     Severity::error,
     {"正規表現 {0} には、読めないところがあります。", "The regex {0} cannot be read."},
     {"(? で始まるグループを確かめてください。後読み (?<=…) の長さは一定にします。",
      "Check the groups that begin with (?. A look-behind (?<=...) must have one fixed length."}},
}};
static_assert(bad_regexes.size() == static_cast<std::size_t>(RegexError::Cause::other) + 1);

inline const Problem& problem_of(const RegexError& error) {
    return bad_regexes.at(static_cast<std::size_t>(error.cause));
}

}  // namespace kibun::problem
