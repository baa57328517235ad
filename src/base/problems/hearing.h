// Problems with tables of events and with the lexicon.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem unknown_event_column{
    "unknown-event-column",
    Severity::warning,
    {"「{0}」という列は使われません。", "The column \"{0}\" is not used."},
    {"出来事の表の列は predicate, with, event, news, negated_event, negated_news（述語, 対象, 出来事, 良し悪し, "
     "否定の出来事, 否定の良し悪し）です。",
     "A table of events has the columns predicate, with, event, news, negated_event and negated_news."}};

inline constexpr Problem event_without_words{
    "event-without-words",
    Severity::error,
    {"述語も対象も空なので、この行は使われません。", "This row has no predicate and no \"with\", so it is not used."},
    {"どちらかに言葉を書いてください。", "Put a word in one of them."}};

inline constexpr Problem too_many_event_words{
    "too-many-event-words",
    Severity::error,
    {"述語と対象の組み合わせが多すぎるので、この行は使われません。",
     "Too many pairs of predicate and noun, so this row is not used."},
    {"表の全体で100万組までです。対象を @ジャンル にまとめてください。",
     "All the tables together may have a million. Write @genre in place of a long list."}};

inline constexpr Problem bad_news{"bad-news",
                                  Severity::error,
                                  {"良し悪しの「{0}」を読めません。", "The news \"{0}\" cannot be read."},
                                  {"-2 から 2 の整数を書いてください。", "Write a whole number from -2 to 2."}};

inline constexpr Problem broken_lexicon{
    "broken-lexicon",
    Severity::error,
    {"聞き取りの辞書を使えません（{0}）。簡単な規則で聞き取ります。",
     "The lexicon cannot be used ({0}). Messages are heard by the plain rules."},
    {"ファイルが途中で切れたか、書き換わっています。Kibun の配布物から同じ名前のファイルをコピーし直してください。",
     "The file was cut or changed. Copy it again from the Kibun release."}};

}  // namespace kibun::problem
