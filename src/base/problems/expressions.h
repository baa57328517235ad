// Problems in expressions, when they are read and when they run.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem incomplete_expression{
    "incomplete-expression",
    Severity::error,
    {"式が途中で終わっています。", "The expression ends too early."},
    {"足りない値や閉じかっこを加えてください。例: hour >= 6 and (a or b)",
     "Add the missing value or bracket. For example: hour >= 6 and (a or b)"}};

inline constexpr Problem unexpected_token{
    "unexpected-token",
    Severity::error,
    {"式のこの位置に「{0}」は書けません。", "\"{0}\" cannot stand here in an expression."},
    {"条件は and や or で、@do の文は ; でつなぎます。文字は \"…\" で囲みます。",
     "Join conditions with \"and\" or \"or\", and @do statements with \";\". Put text in quotes."}};

inline constexpr Problem unclosed_string{"unclosed-string",
                                         Severity::error,
                                         {"引用符が閉じていません。", "The quote is not closed."},
                                         {"同じ行の中で閉じてください。", "Close it on the same line."}};

inline constexpr Problem chained_comparison{
    "chained-comparison",
    Severity::error,
    {"比較を続けて書くことはできません。", "Comparisons cannot be chained."},
    {"「1 < x and x < 5」のように and でつないでください。", "Join them with \"and\", as in \"1 < x and x < 5\"."}};

inline constexpr Problem expression_too_deep{"expression-too-deep",
                                             Severity::error,
                                             {"式のかっこが深すぎます。", "The expression is nested too deeply."},
                                             {"かっこは32重までです。いくつかの行に分けてください。",
                                              "Brackets may nest 32 deep. Break it into several lines."}};

inline constexpr Problem unknown_function{
    "unknown-function",
    Severity::error,
    {"「{0}」という関数はありません。", "There is no function \"{0}\"."},
    {"関数の一覧は説明書の functions.md にあります。自分で作るには「@fn {0}(n) = …」と書きます。",
     "functions.md in the manual lists them. To make your own, write \"@fn {0}(n) = …\"."}};

inline constexpr Problem bad_arguments{"bad-arguments",
                                       Severity::error,
                                       {"{0} に渡す値が違います。", "{0} was given the wrong arguments."},
                                       {"例: {1}", "For example: {1}"}};

inline constexpr Problem not_a_statement{
    "not-a-statement",
    Severity::error,
    {"この文は何もしません。", "This statement does nothing."},
    {"@do には「x = 1」「x += 1」「enable(\"id\")」などを書きます。条件は @if に書きます。",
     "@do takes \"x = 1\", \"x += 1\", \"enable(\"id\")\" and the like. A condition belongs in @if."}};

inline constexpr Problem action_in_expression{
    "action-in-expression",
    Severity::error,
    {"{0} は @do の中でだけ使えます。", "{0} works only in @do."},
    {"「@do {0}(…)」の行に移してください。", "Move it to a line \"@do {0}(…)\"."}};

inline constexpr Problem read_only{"read-only",
                                   Severity::error,
                                   {"「{0}」には代入できません。", "\"{0}\" cannot be assigned."},
                                   {"自分の変数を @var で宣言して使ってください。気分は senti で変えられます。",
                                    "Declare a variable of your own with @var. The mood is changed through senti."}};

inline constexpr Problem slot_in_expression{
    "slot-in-expression",
    Severity::error,
    {"「{0}」はブロックかジャンルの名前なので、式の中では使えません。",
     "\"{0}\" names a block or a genre, and cannot be used inside an expression."},
    {"${{0}} と書いてください。", "Write ${{0}} for what it says."}};

inline constexpr Problem unknown_title{"unknown-title",
                                       Severity::error,
                                       {"「{0}」というタイトルの単語はありません。", "No word has the title \"{0}\"."},
                                       {"単語表のタイトルか、話題を忘れるなら \"\" を代入してください。",
                                        "Assign a title from the word tables, or \"\" to forget the topic."}};

inline constexpr Problem not_a_number{
    "not-a-number",
    Severity::error,
    {"「{0}」は数ではないので、計算できません。", "\"{0}\" is not a number."},
    {"文字を入れる変数は「@var 名前 = \"\"」と宣言します。入力された文字は number(input) で数にできます。",
     "Declare a variable for text as @var name = \"\". number(input) turns typed text into a number."}};

inline constexpr Problem bad_arithmetic{
    "bad-arithmetic",
    Severity::error,
    {"0で割ったか、数が大きくなりすぎました。", "The expression divided by zero, or a number grew too large."},
    {"@if で値を確かめてから計算してください。", "Check the value with @if first."}};

inline constexpr Problem saori_not_run{
    "saori-not-run",
    Severity::warning,
    {"このコマンドは SAORI（{0}）を呼び出しません。", "This command does not call SAORI modules ({0})."},
    {"kibun chat で試してください。", "Try it in kibun chat."}};

inline constexpr Problem value_too_long{"value-too-long",
                                        Severity::error,
                                        {"文字列が長くなりすぎました。", "The text grew too long."},
                                        {"ひとつの値は64KBまでです。", "One value may hold 64 KB."}};

}  // namespace kibun::problem
