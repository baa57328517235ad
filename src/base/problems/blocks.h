// Problems in blocks, their attributes and their speech.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem text_outside_block{
    "text-outside-block",
    Severity::warning,
    {"最初のブロックより前の文は使われません。", "Text before the first block is not used."},
    {"「# talk」のような行でブロックを始めてください。メモは行頭に // を付けます。",
     "Open a block with a line such as \"# talk\", or start a comment with //."}};

inline constexpr Problem satori_block{
    "satori-block",
    Severity::warning,
    {"「＊」で始まる行は、ブロックではなくせりふになります。", "A line that starts with ＊ is speech, not a block."},
    {"ブロックは「# 名前」で始めます。せりふなら、前に「sakura:」のように話し手を書いてください。",
     "Open a block with \"# name\". If it is speech, put a speaker such as \"sakura:\" before it."}};

inline constexpr Problem unnamed_block{
    "unnamed-block",
    Severity::error,
    {"ブロックに名前がありません。", "The block has no name."},
    {"「# talk」のように名前を書いてください。せりふを # で始めるには \\# と書きます。",
     "Name it, as in \"# talk\". To begin speech with #, write \\#."}};

inline constexpr Problem unknown_attribute{
    "unknown-attribute",
    Severity::error,
    {"「@{0}」という属性はありません。", "There is no attribute \"@{0}\"."},
    {"名前と値の間には空白を入れます。せりふを @ で始めるには \\@ と書きます。",
     "Put a space between the name and its value. To begin speech with @, write \\@."}};

inline constexpr Problem bad_attribute{"bad-attribute",
                                       Severity::error,
                                       {"@{0} の書き方が違います。", "@{0} is not written correctly."},
                                       {"例: {1}", "For example: {1}"}};

inline constexpr Problem ambiguous_chance{
    "ambiguous-chance",
    Severity::error,
    {"確率 1 は、1% とも 100% とも読めます。", "A chance of 1 could mean 1% or 100%."},
    {"1% か 100% と書いてください。", "Write 1% or 100%."}};

inline constexpr Problem misplaced_attribute{
    "misplaced-attribute",
    Severity::error,
    {"@{0} は「# {1}」のブロックでだけ使えます。", "@{0} works only in a \"# {1}\" block."},
    {"ブロックの名前を変えるか、この行を消してください。", "Rename the block, or delete the line."}};

inline constexpr Problem attribute_after_speech{
    "attribute-after-speech",
    Severity::warning,
    {"この属性はせりふの後にありますが、ブロック全体に働きます。",
     "This attribute comes after speech, but applies to the whole block."},
    {"せりふの前に移してください。別の場合を書くなら、「# {0}」をもう一度書いて分けます。",
     "Move it above the speech. For another case, start a new variant with \"# {0}\"."}};

inline constexpr Problem behaviour_without_trigger{
    "behaviour-without-trigger",
    Severity::error,
    {"いつ動くのかが書かれていません。", "The behaviour does not say when it runs."},
    {"「@on change 変数」「@on turn」「@on boot」のどれかを加えてください。",
     "Add \"@on change VARIABLE\", \"@on turn\" or \"@on boot\"."}};

inline constexpr Problem speech_in_declaration{
    "speech-in-declaration",
    Severity::error,
    {"「# {0}」には、せりふは書けません。", "\"# {0}\" cannot hold speech."},
    {"変数は「@var 名前 = 0」と書きます。せりふは別のブロックに分けてください。",
     "Declare a variable as \"@var name = 0\", and put speech in a block of its own."}};

inline constexpr Problem reserved_variable{"reserved-variable",
                                           Severity::error,
                                           {"「{0}」はKibunが使う名前です。", "\"{0}\" is a name that Kibun uses."},
                                           {"変数に別の名前を付けてください。", "Give the variable another name."}};

inline constexpr Problem repeated_variable{
    "repeated-variable",
    Severity::error,
    {"変数「{0}」は {1} ですでに宣言されています。", "The variable \"{0}\" is already declared at {1}."},
    {"どちらかを消すか、名前を変えてください。", "Delete or rename one of them."}};

inline constexpr Problem unknown_genre{
    "unknown-genre",
    Severity::warning,
    {"「{0}」の単語は、どの表にもありません。", "No table has a word in \"{0}\"."},
    {"表のジャンルや品詞の列と、つづりを合わせてください。", "Spell it as in the genre or pos column of your tables."}};

inline constexpr Problem unknown_name{
    "unknown-name",
    Severity::error,
    {"「{0}」という変数、ブロック、ジャンル、品詞はありません。",
     "There is no variable, block, genre or part of speech named \"{0}\"."},
    {"数の変数なら「@var {0} = 0」、文字の変数なら「@var {0} = \"\"」と宣言してください。文字そのものは \"{0}\" "
     "のように囲みます。ジャンルの一覧は kibun words ゴースト genres で見られます。",
     "Declare a variable with @var {0} = 0, or with @var {0} = \"\" if it holds text. Put text itself in quotes. "
     "\"kibun words GHOST genres\" lists the genres."}};

inline constexpr Problem name_not_set{
    "name-not-set",
    Severity::warning,
    {"「{0}」は、この返答の中でまだ決まっていません。", "\"{0}\" has not been named yet in this reply."},
    {"これより前に ${ジャンル as {0}} と書いてください。", "Write ${genre as {0}} before this."}};

inline constexpr Problem unknown_block{
    "unknown-block",
    Severity::error,
    {"「{0}」というブロックはありません。", "There is no block named \"{0}\"."},
    {"「# {0}」を書くか、名前を直してください。", "Write \"# {0}\", or correct the name."}};

inline constexpr Problem unknown_id{
    "unknown-id",
    Severity::error,
    {"「@id {0}」の付いたブロックはありません。", "No block has \"@id {0}\"."},
    {"切り替えたいブロックに「@id {0}」を加えてください。", "Add \"@id {0}\" to the block that you want to switch."}};

inline constexpr Problem unknown_speaker{
    "unknown-speaker",
    Severity::warning,
    {"「{0}」という話し手はいないので、この行はそのまま表示されます。",
     "There is no speaker \"{0}\", so the line is shown as it is."},
    {"descript.txt の名前は {1} です。別の名前も使うなら、kibun.ini に SPEAKER.{0}=0 と書きます（相方なら 1）。",
     "The names in descript.txt are {1}. For another, put SPEAKER.{0}=0 in kibun.ini, or 1 for the partner."}};

inline constexpr Problem unclosed_face{"unclosed-face",
                                       Severity::warning,
                                       {"表情の ( が閉じていないので、この行はそのまま表示されます。",
                                        "The ( of the face is not closed, so the line is shown as it is."},
                                       {"「名前(表情): せりふ」と書いてください。", "Write \"name(face): text\"."}};

inline constexpr Problem unknown_face{
    "unknown-face",
    Severity::error,
    {"「{0}」という表情はありません。", "There is no face \"{0}\"."},
    {"表情の名前は話し手ごとに決めます。サーフェス番号を書くか、kibun.ini "
     "に「FACE.{1}=サーフェス番号」と書いてください。",
     "Each speaker has its own faces. Use a surface number, or put FACE.{1}=number in kibun.ini."}};

inline constexpr Problem unclosed_slot{"unclosed-slot",
                                       Severity::error,
                                       {"${ が閉じていません。", "${ is not closed."},
                                       {"同じ行の中で } で閉じてください。$ そのものは \\$ と書きます。",
                                        "Close it with } on the same line. For a plain $, write \\$."}};

inline constexpr Problem slot_without_dollar{
    "slot-without-dollar",
    Severity::warning,
    {"{{0}} は、そのまま表示されます。", "{{0}} is shown as it is."},
    {"中身に置き換えるには、${{0}} と書いてください。", "To fill it in, write ${{0}}."}};

inline constexpr Problem bad_arrow_line{
    "bad-arrow-line",
    Severity::error,
    {"「>」で始まる行の書き方が違います。", "The line that starts with \">\" is not written correctly."},
    {"選択肢は「> 表示 -> ブロック」、入力は「>? 変数 -> ブロック」、続きは「>> ブロック」です。せりふを > "
     "で始めるには \\> と書きます。",
     "A choice is \"> label -> block\", a question \">? variable -> block\", and going on \">> block\". To begin "
     "speech with >, write \\>."}};

inline constexpr Problem unclosed_tag{"unclosed-tag",
                                      Severity::error,
                                      {"タグ {0} の [ が閉じていません。", "The [ of the tag {0} is not closed."},
                                      {"同じ行の中で ] で閉じてください。", "Close it with ] on the same line."}};

inline constexpr Problem tag_needs_argument{
    "tag-needs-argument",
    Severity::error,
    {"タグ {0} に値がありません。", "The tag {0} lacks its argument."},
    {"{0}[5] のように、半角の [ ] に入れて書いてください。\\ そのものは \\\\ と書きます。",
     "Put it in square brackets, as in {0}[5]. For a plain backslash, write \\\\."}};

inline constexpr Problem unknown_tag{"unknown-tag",
                                     Severity::warning,
                                     {"{0} はさくらスクリプトのタグではありません。", "{0} is not a SakuraScript tag."},
                                     {"\\ そのものは \\\\ と書きます。", "For a plain backslash, write \\\\."}};

inline constexpr Problem tag_in_label{
    "tag-in-label",
    Severity::warning,
    {"選択肢の文の中のタグや %変数 は、表示されません。", "A tag or % variable in a choice's label is left out."},
    {"タグは消してください。%username の代わりには ${username} が使えます。",
     "Remove the tag. In place of %username, write ${username}."}};

inline constexpr Problem slot_as_command{
    "slot-as-command",
    Severity::error,
    {"タグ {0} では、何をするかを ${…} で決めることはできません。", "In the tag {0}, ${…} cannot decide what is done."},
    {"外から来た文字が命令になるのを防ぐためです。命令やイベントの名前は直接書き、@if で分けてください。",
     "This keeps outside text from becoming a command. Write the command or event name itself, and choose with @if."}};

}  // namespace kibun::problem
