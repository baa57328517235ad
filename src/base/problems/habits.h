// What loads without fault, but is a habit from another SHIORI or a slip of the hand.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Bilingual shown_as_typed{"この行は、せりふとしてそのまま表示されます。",
                                          "This line is shown as speech, as it is."};

inline constexpr Problem satori_speaker{
    "satori-speaker",
    Severity::warning,
    {"行頭の「：」では、話し手は変わりません。", "A ： at the start of a line does not change the speaker."},
    {"「sakura: せりふ」「kero(11): せりふ」のように、名前を書いてください。",
     "Name the speaker, as in \"sakura: text\" or \"kero(11): text\"."}};

inline constexpr Problem satori_assignment{
    "satori-assignment",
    Severity::warning,
    shown_as_typed,
    {"代入は「@do 回数 += 1」のように書きます。", "Assign with @do, as in \"@do count += 1\"."}};

inline constexpr Problem satori_choice{
    "satori-choice",
    Severity::warning,
    shown_as_typed,
    {"選択肢は「> はい -> ブロック名」のように書きます。", "Write a choice as \"> label -> block\"."}};

inline constexpr Problem braced_condition{
    "braced-condition",
    Severity::warning,
    shown_as_typed,
    {"条件は、ブロックの先頭に「@if hour < 5」のように書きます。{ } はいりません。",
     "Put a condition at the top of the block, as in \"@if hour < 5\", with no braces."}};

inline constexpr Problem quoted_script{
    "quoted-script",
    Severity::warning,
    {"行を囲む \" も表示されます。", "The quotes around the line are shown too."},
    {"せりふを \" で囲む必要はありません。", "Remove them: speech needs no quotes."}};

inline constexpr Problem foreign_slot{
    "foreign-slot",
    Severity::warning,
    {"この書き方では、「{0}」は差しこまれずにそのまま表示されます。",
     "Written so, \"{0}\" is not filled in but shown as it is."},
    {"中身に置き換えるには、${{0}} と書いてください。ただのかっこなら、半角の ( ) にします。",
     "To fill it in, write ${{0}}. For plain brackets, use half-width ones alone."}};

inline constexpr Problem yen_tag{
    "yen-tag",
    Severity::warning,
    {"これはタグにならず、そのまま表示されます。", "This is no tag, and is shown as it is."},
    {"タグは、日本語入力を切って、半角の \\ で始めてください。", "Begin a tag with a half-width backslash, \\."}};

inline constexpr Problem comment_in_speech{
    "comment-in-speech",
    Severity::warning,
    {"せりふの途中の // から先も表示されます。", "What follows // in a line of speech is shown too."},
    {"メモは別の行に書いてください。表示したいなら \\// と書きます。",
     "Put a comment on a line of its own. To show it, write \\//."}};

inline constexpr Problem speaker_without_colon{
    "speaker-without-colon",
    Severity::warning,
    {"「{0}」のあとに「:」がないので、名前もせりふとして表示されます。",
     "There is no colon after \"{0}\", so the name is shown as speech."},
    {"「{0}: せりふ」か「{0}(表情): せりふ」と書いてください。", "Write \"{0}: text\" or \"{0}(face): text\"."}};

inline constexpr Problem joined_keys{"joined-keys",
                                     Severity::warning,
                                     {"「{0}」は、全体でひとつのキーになります。", "All of \"{0}\" is one key."},
                                     {"キーは「@keys 紅茶, 緑茶」のように、かっこを付けずコンマで区切ります。",
                                      "Put commas between keys, and no brackets: \"@keys tea, coffee\"."}};

inline constexpr Problem dotted_keys{
    "dotted-keys",
    Severity::warning,
    {"「・」ではキーは区切られません。「{0}」は、全体でひとつのキーになります。",
     "A middle dot does not separate keys: all of \"{0}\" is one key."},
    {"「@keys 嵐、台風」のように区切ってください。ひとつの名前なら、\"{0}\" と引用符で囲みます。",
     "Put commas between keys. If it is one name, put it in quotes: \"{0}\"."}};

inline constexpr Problem yaya_chain{
    "yaya-chain",
    Severity::warning,
    {"「:chain=」では、次のトークにつながりません。", "\":chain=\" does not lead on to another talk."},
    {"続きをブロックにして、この行の下に「@next ブロック名」と書いてください。",
     "Make the sequel a block, and write \"@next block\" under this line."}};

inline constexpr Problem blank_line_in_talk{
    "blank-line-in-talk",
    Severity::warning,
    {"空行ではトークは分かれません。この行は、上のせりふに続けて話されます。",
     "A blank line does not begin a new talk: this line is said together with those above."},
    {"別のトークなら、この上に「# {0}」と書いてください。続きなら、空行を消すか // だけの行にします。",
     "For another talk, write \"# {0}\" above it. If it goes on, delete the blank line or put // on it."}};

inline constexpr Problem joined_cells{
    "joined-cells",
    Severity::warning,
    {"「{0}」は、全体でひとつとして読まれます。", "All of \"{0}\" is read as one item."},
    {"列は半角の「,」で、ひとつの列の中のタイトルや別表記は「|」で区切ります。",
     "Put a half-width comma between columns, and | between the titles or forms of one cell."}};

inline constexpr Problem lone_genre{
    "lone-genre",
    Severity::warning,
    {"ジャンル「{0}」はこの1語だけで、どこからも使われていません。",
     "The genre \"{0}\" has only this word, and nothing uses it."},
    {"ジャンルの一覧は kibun words ゴースト genres で見られます。", "\"kibun words GHOST genres\" lists the genres."}};

inline constexpr Problem stray_dictionary{
    "stray-dictionary",
    Severity::warning,
    {"辞書のようですが、このファイルは読み込まれません。", "This looks like a dictionary, but it is not loaded."},
    {"dict フォルダに入れて、名前の最後を .txt にしてください。",
     "Put it in the dict folder, with a name that ends in .txt."}};

inline constexpr Problem other_shiori{
    "other-shiori",
    Severity::warning,
    {"ベースウェアは {0} を読み込もうとしますが、そのファイルはありません。",
     "The baseware will load {0}, which is not there."},
    {"この行を「shiori,shiori.dll」にしてください。", "Change this line to \"shiori,shiori.dll\"."}};

inline constexpr Problem attribute_without_at{
    "attribute-without-at",
    Severity::warning,
    shown_as_typed,
    {"属性なら、行の頭に @ を付けて「@{0}」と書きます。", "If it is an attribute, begin it with @, as in \"@{0}\"."}};

inline constexpr Problem price_as_tag{
    "price-as-tag",
    Severity::warning,
    {"「{0}」はタグとして読まれ、表示されません。", "\"{0}\" is read as a tag, and is not shown."},
    {"円記号なら、全角の「￥」を使ってください。", "For a yen sign, use the full-width ￥."}};

inline constexpr Problem number_as_title{"number-as-title",
                                         Severity::warning,
                                         {"タイトルが数（{0}）になっています。", "The title is a number, {0}."},
                                         {"列がひとつ抜けていませんか。空の列にも「,」が必要です。",
                                          "A column may be missing. An empty one needs its comma too."}};

inline constexpr Problem number_against_text{
    "number-against-text",
    Severity::warning,
    {"「{0}」は数の変数なので、「{1}」と等しくなることはありません。",
     "\"{0}\" holds a number, so it never equals \"{1}\"."},
    {"文字を入れる変数は「@var {0} = \"\"」と宣言してください。", "Declare a variable for text with @var {0} = \"\"."}};

}  // namespace kibun::problem
