// Problems with lists, functions, computed names, timers, facts and styles.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem effect_in_gate{
    "effect-in-gate",
    Severity::error,
    {"{0} は何かを変えるので、@if、@local、@fn や行末の if では使えません。",
     "{0} changes something, so it cannot stand in @if, @local, @fn or a line's \"if\"."},
    {"@do で変数に入れてから使ってください。", "Put its result in a variable with @do first."}};

inline constexpr Problem repeated_function{
    "repeated-function",
    Severity::error,
    {"関数「{0}」は {1} ですでに作られています。", "The function \"{0}\" is already defined at {1}."},
    {"どちらかを消すか、名前を変えてください。", "Delete or rename one of them."}};

inline constexpr Problem wrong_kind{
    "wrong-kind",
    Severity::error,
    {"ここにはリストか辞書が必要ですが、値は「{0}」です。",
     "A list or a map is needed here, but the value is \"{0}\"."},
    {"リストは「@var 名前 = []」、辞書は「@var 名前 = {}」と宣言します。文字は split(文字, \",\") でリストにできます。",
     "Declare a list as @var name = [] and a map as @var name = {}. split(text, \",\") makes a list of text."}};

inline constexpr Problem no_such_position{
    "no-such-position",
    Severity::error,
    {"{1} 個のリストに、{0} 番目はありません。", "A list of {1} has no position {0}."},
    {"番号は 0 から数えます。最後に足すには push(リスト, 値) を使います。",
     "Positions count from 0. To add at the end, use push(list, value)."}};

inline constexpr Problem list_too_large{
    "list-too-large",
    Severity::error,
    {"リストか辞書が大きくなりすぎるので、返答をやめました。",
     "A list or a map would grow too large, so the reply was dropped."},
    {"10000個、1MB、入れ子は8重までです。古いものを pop(リスト, 0) で捨ててください。",
     "The limits are 10,000 items, 1 MB and 8 levels. Drop old items with pop(list, 0)."}};

inline constexpr Problem calls_too_deep{
    "calls-too-deep",
    Severity::error,
    {"関数や式の入れ子が深すぎるので、返答をやめました。",
     "Functions and expressions nest too deeply, so the reply was dropped."},
    {"関数が自分自身を呼び続けていないか確かめてください。繰り返しには @each が使えます。",
     "See whether a function keeps calling itself. To go through a list, use @each."}};

inline constexpr Problem bad_fact{
    "bad-fact",
    Severity::error,
    {"「{0}」は、名前が空か、長すぎるので覚えられません。", "\"{0}\" has no key, or is too long to remember."},
    {"名前と値を合わせて2000バイト（日本語で約600文字）までです。",
     "A key and its value may take 2,000 bytes together."}};

inline constexpr Problem too_many_timers{
    "too-many-timers",
    Severity::error,
    {"タイマーが多すぎるので、返答をやめました。", "There are too many timers, so the reply was dropped."},
    {"同時に100個までです。いらないものは @cancel で止めてください。",
     "100 may run at once. Stop those that are not needed with @cancel."}};

inline constexpr Problem bad_duration{
    "bad-duration",
    Severity::error,
    {"「{0}」は時間の長さではありません。", "\"{0}\" is not a length of time."},
    {"秒数か、30s、3m、2h、1d（秒、分、時間、日）のように書きます。", "Give seconds, or write 30s, 3m, 2h or 1d."}};

inline constexpr Problem outside_name{"outside-name",
                                      Severity::error,
                                      {"「{0}」は外から来た文字なので、ブロックの名前には使えません。",
                                       "\"{0}\" is outside text, and cannot name a block."},
                                      {"{\"言葉\": \"ブロック名\"}[input] のように自分で書いた名前から選ぶか、@if "
                                       "で分けてください。どのブロックでもよいなら trusted(…) で囲みます。",
                                       "Choose among names that you wrote, as in {\"word\": \"block\"}[input], or with "
                                       "@if. If any block may run, wrap it in trusted(…)."}};

inline constexpr Problem outside_target{
    "outside-target",
    Severity::error,
    {"「{0}」は外から来た文字なので、それを開いたり実行したりするタグを省きました。",
     "\"{0}\" is outside text, so the tag that would open or run it was left out."},
    {"そのまま開いてよいなら、タグの中に ${trusted(…)} と書いてください。",
     "If it may be opened as it is, write ${trusted(…)} in the tag."}};

inline constexpr Problem bad_style_rule{
    "bad-style-rule",
    Severity::error,
    {"口調のきまりの書き方が違います。", "The style rule is not written correctly."},
    {"「だね。 -> じゃな。」のように、矢印の左に元の言葉、右に言いかえを書きます。${…} やタグは使えません。",
     "Write the words, an arrow and what they become, as in \"you -> thee\". A rule takes no ${…} and no tags."}};

inline constexpr Problem bad_style_choice{
    "bad-style-choice",
    Severity::error,
    {"口調のきまりの波かっこが、対応していません。", "The braces of the style rule do not pair up."},
    {"右の波かっこには、左の同じ順番のものと同じ数の言葉を「|」で区切って書くか、何も書きません。"
     "入れ子にはできず、組み合わせは1,000通りまでです。",
     "Braces on the right are empty, or hold as many words between \"|\" as their counterpart on the left. They do not "
     "nest, and make at most 1,000 combinations."}};

inline constexpr Problem unknown_style{
    "unknown-style",
    Severity::error,
    {"「{0}」という口調はありません。", "There is no style \"{0}\"."},
    {"@style のあるブロックの名前を書きます: {1}", "Name a block that has @style: {1}"}};

inline constexpr Problem unknown_style_speaker{
    "unknown-style-speaker",
    Severity::error,
    {"「{0}」という話し手はいません。", "There is no speaker \"{0}\"."},
    {"@style の後には話し手の名前（{1}）を書きます。できあいの口調は「@from 名前」で使えます。",
     "After @style, name a speaker: {1}. To start from a ready style, add \"@from name\"."}};

inline constexpr Problem needs_lines{"needs-lines",
                                     Severity::error,
                                     {"@{0} には、選ぶための行がありません。", "@{0} has no lines to choose from."},
                                     {"その下に、0 番目から順に1行ずつせりふを書いてください。",
                                      "Write the lines under it, one each for 0, 1, 2 and so on."}};

inline constexpr Problem bracket_script{
    "bracket-script",
    Severity::error,
    {"これは1966年の、かっこで書く形式の ELIZA スクリプトです。この形式は読めません。",
     "This is an ELIZA script in the bracket format of 1966, which cannot be read."},
    {"key:、decomp:、reasmb: の行で書く形式（Chatbot::Eliza の形式）のスクリプトを使ってください。",
     "Use a script with key:, decomp: and reasmb: lines, as Chatbot::Eliza has."}};

inline constexpr Problem capture_in_tag{
    "capture-in-tag",
    Severity::warning,
    {"タグの中の ({0}) は、置き換わらずにそのまま使われます。",
     "({0}) inside a tag is used as it is, and not filled in."},
    {"タグの中では ${match({0})} と書いてください。", "Inside a tag, write ${match({0})}."}};

}  // namespace kibun::problem
