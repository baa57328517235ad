// Problems in ELIZA scripts.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem unknown_eliza_line{
    "unknown-eliza-line",
    Severity::error,
    {"「{0}」はELIZAスクリプトの行ではありません。", "\"{0}\" is not a line of an ELIZA script."},
    {"行は initial, final, quit, pre, post, synon, key, decomp, reasmb, reasm_for_memory のどれかと : "
     "で始めます。メモは # で始めます。",
     "A line starts with initial, final, quit, pre, post, synon, key, decomp, reasmb or reasm_for_memory, and a colon. "
     "A comment starts with #."}};

inline constexpr Problem empty_eliza_line{
    "empty-eliza-line",
    Severity::error,
    {"{0}: の後に何もありません。", "Nothing follows {0}:."},
    {"内容を書くか、この行を消してください。", "Fill it in, or delete the line."}};

inline constexpr Problem misplaced_eliza_line{
    "misplaced-eliza-line",
    Severity::error,
    {"{0}: の前に {1}: がありません。", "{0}: has no {1}: before it."},
    {"key:、decomp:、reasmb: の順に書いてください。", "Write key:, then decomp:, then reasmb:."}};

inline constexpr Problem pattern_too_long{"pattern-too-long",
                                          Severity::error,
                                          {"パターンの項目が多すぎます。", "The pattern has too many items."},
                                          {"32個までにしてください。", "Keep it to 32."}};

inline constexpr Problem pattern_without_reply{"pattern-without-reply",
                                               Severity::warning,
                                               {"このパターンには返事がありません。", "The pattern has no reply."},
                                               {"次の行に reasmb: を書いてください。", "Add a reasmb: line under it."}};

inline constexpr Problem unknown_synonym{"unknown-synonym",
                                         Severity::warning,
                                         {"「@{0}」という類義語やジャンルはないので、何にも一致しません。",
                                          "There is no synonym or genre \"@{0}\", so it matches nothing."},
                                         {"「synon: {0} …」を書いてください。@{0} の後には空白が必要です。",
                                          "Write \"synon: {0} …\". A space must follow @{0}."}};

inline constexpr Problem unknown_goto{
    "unknown-goto",
    Severity::warning,
    {"goto の行き先「{0}」というキーはないので、この返事は飛ばします。",
     "There is no key \"{0}\" to go to, so this reply is skipped."},
    {"「key: {0}」を書くか、名前を直してください。", "Write \"key: {0}\", or correct the name."}};

inline constexpr Problem goto_loop{
    "goto-loop",
    Severity::error,
    {"キー「{0}」の goto が堂々めぐりになっています。", "The goto of key \"{0}\" goes round in a loop."},
    {"どこかに goto でない返事を入れてください。", "Give one of the keys a reply that is not a goto."}};

inline constexpr Problem no_such_capture{
    "no-such-capture",
    Severity::error,
    {"({0}) がありますが、パターンの * と @ は{1}個です。",
     "The reply uses ({0}), but its pattern has {1} stars and synonyms."},
    {"* と @ を左から 1, 2, 3… と数えてください。", "Count each * and @ from the left, starting at 1."}};

}  // namespace kibun::problem
