// Problems with whole files, parameters and word tables.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem too_many_problems{
    "too-many-problems",
    Severity::error,
    {"問題が多すぎるので、これ以上は表示しません。", "There are too many problems to show them all."},
    {"最初のものから直してください。", "Mend the first ones, then look again."}};

inline constexpr Problem unreadable_file{
    "unreadable-file",
    Severity::error,
    {"ファイルを読めません（{0}）。", "The file cannot be read ({0})."},
    {"ほかのアプリで開いていれば、閉じてください。", "Close any program that has it open."}};

inline constexpr Problem file_too_large{
    "file-too-large",
    Severity::error,
    {"ファイルが大きすぎるので読み込みません。", "The file is too large and was not loaded."},
    {"1ファイルは64MBまで、辞書全体では96MBまでです。",
     "One file may hold 64 MB, and all dictionaries together 96 MB."}};

inline constexpr Problem out_of_memory{
    "out-of-memory",
    Severity::error,
    {"メモリが足りないので、大きなこのファイルは読み込みません。",
     "There is not enough memory, so this large file was not loaded."},
    {"行を減らしてください。ファイルを分けても、使うメモリは変わりません。",
     "Take rows or lines out of it. Splitting it into several files saves no memory."}};

inline constexpr Problem load_failed{
    "load-failed",
    Severity::error,
    {"ゴーストを読み込めませんでした（{0}）。保存データはそのままです。",
     "The ghost could not be loaded ({0}). Its save is untouched."},
    {"ベースウェアを起動し直してください。続くようなら、kibun check で調べてください。",
     "Restart the baseware. If it goes on, run kibun check on the ghost."}};

inline constexpr Problem not_utf8{
    "not-utf8",
    Severity::error,
    {"UTF-8として読めない文字があるので、このファイルは読み込みません。",
     "The file is not valid UTF-8 and was not loaded."},
    {"「名前を付けて保存」で文字コードをUTF-8にしてください（Excelでは「CSV "
     "UTF-8」）。すべての辞書がShift_JISなら、kibun.ini に CHARSET=Shift_JIS と書きます。",
     "Use Save As and choose the encoding UTF-8 (\"CSV UTF-8\" in Excel). If all your files are Shift_JIS, put "
     "CHARSET=Shift_JIS in kibun.ini."}};

inline constexpr Problem not_shift_jis{
    "not-shift-jis",
    Severity::error,
    {"Shift_JISとして読めない文字があるので、このファイルは読み込みません。",
     "The file is not valid Shift_JIS and was not loaded."},
    {"辞書がUTF-8なら、kibun.ini の CHARSET=Shift_JIS "
     "の行を消してください。このファイルだけなら、Shift_JISか、BOM付きのUTF-8で保存し直します。",
     "If your files are UTF-8, remove CHARSET=Shift_JIS from kibun.ini. If only this one is, save it as Shift_JIS, or "
     "as UTF-8 with a BOM."}};

inline constexpr Bilingual match_charset_line{
    "UTF-8で保存して1行目を charset,UTF-8 にするか、Shift_JISで保存して charset,Shift_JIS にしてください。",
    "Save it as UTF-8 with the first line charset,UTF-8, or as Shift_JIS with charset,Shift_JIS."};

inline constexpr Problem unreadable_descript{
    "unreadable-descript",
    Severity::error,
    {"文字コードが合わないので、キャラクターの名前が文字化けします。",
     "Its encoding is not the one declared, so the characters' names are garbled."},
    match_charset_line};

inline constexpr Problem unreadable_shell{
    "unreadable-shell",
    Severity::warning,
    {"UTF-16で保存されているか、テキストではないので、サーフェスと部位は確かめません。",
     "The file is UTF-16 or is not text, so surfaces and parts are not checked."},
    match_charset_line};

inline constexpr Problem utf16_file{
    "utf16-file",
    Severity::error,
    {"UTF-16で保存されているか、テキストではないので、このファイルは読み込みません。",
     "The file is UTF-16 or is not text, and was not loaded."},
    {"「名前を付けて保存」で文字コードをUTF-8にしてください（Excelでは「CSV UTF-8」）。",
     "Use Save As and choose the encoding UTF-8 (\"CSV UTF-8\" in Excel)."}};

inline constexpr Problem unread_extension{
    "unread-extension",
    Severity::warning,
    {"この種類のファイルは辞書として読み込みません。", "Files of this kind are not loaded as dictionaries."},
    {"{0} として保存してください。", "Save it as {0}."}};

inline constexpr Problem doubled_extension{"doubled-extension",
                                           Severity::warning,
                                           {"拡張子が二重になっています。", "The file has two extensions."},
                                           {"ファイル名を「{0}」に変えてください。", "Rename it to \"{0}\"."}};

inline constexpr Problem copied_file{
    "copied-file",
    Severity::warning,
    {"{0} のコピーのようです。両方とも読み込まれます。", "This looks like a copy of {0}, and both are loaded."},
    {"控えなら、dict の外へ移してください。別の辞書なら、名前を変えてください。",
     "If it is a backup, move it out of dict. If it is a dictionary of its own, rename it."}};

inline constexpr Problem no_dictionary{
    "no-dictionary",
    Severity::error,
    {"辞書がひとつもありません。", "There are no dictionaries."},
    {"shiori.dll の隣に dict フォルダを作り、その中に .txt ファイルを置いてください。",
     "Make a folder named dict beside shiori.dll, and put .txt files in it."}};

inline constexpr Problem line_too_long{
    "line-too-long",
    Severity::error,
    {"行が長すぎます。", "The line is too long."},
    {"1行は64KBまでです。何行かに分けてください。", "A line may hold 64 KB. Break it into several."}};

inline constexpr Problem not_a_setting{
    "not-a-setting",
    Severity::warning,
    {"「{0}」は設定の形になっていません。", "\"{0}\" is not a setting."},
    {"「キー=値」と書いてください。メモは行頭に # を付けます。", "Write KEY=VALUE, or start a comment with #."}};

inline constexpr Problem unknown_parameter{
    "unknown-parameter",
    Severity::warning,
    {"「{0}」という設定はKibunにはないので、無視します。", "Kibun has no parameter \"{0}\", so it is ignored."},
    {"つづりを確かめるか、この行を消してください。", "Check the spelling, or delete the line."}};

inline constexpr Problem bad_parameter{
    "bad-parameter",
    Severity::error,
    {"{0} にこの値は使えないので、無視します。", "{0} cannot have this value, so it is ignored."},
    {"使える値: {1}（数に単位は付けません）", "It takes: {1} (a number has no unit)"}};

inline constexpr Problem repeated_parameter{
    "repeated-parameter",
    Severity::warning,
    {"{0} は{1}行目にもあります。あとの方を使います。", "{0} is also set on line {1}. The later one is used."},
    {"どちらかを消してください。", "Delete one of them."}};

inline constexpr Problem thresholds_out_of_order{
    "thresholds-out-of-order",
    Severity::warning,
    {"{0} が {1} を越えていません。", "{0} does not go beyond {1}."},
    {"しきい値は P1 から P5 へ大きく、M1 から M5 へ小さくなるようにし、MAX_SENTI の内側に収めてください。",
     "Thresholds must rise from P1 to P5, fall from M1 to M5, and stay inside MAX_SENTI."}};

inline constexpr Problem no_word_column{"no-word-column",
                                        Severity::error,
                                        {"見出しの行に word（単語）の列がないので、この表は読み込みません。",
                                         "No header row has a \"word\" column, so the table was not loaded."},
                                        {"1行目を「word,pos,genre,title,value」のようにしてください。",
                                         "Begin the table with a row such as word,pos,genre,title,value."}};

inline constexpr Problem unknown_column{
    "unknown-column",
    Severity::warning,
    {"「{0}」という列は使われません。", "The column \"{0}\" is not used."},
    {"列の名前は word, pos, genre, title, value, forms, feeling（単語, 品詞, ジャンル, タイトル, 価値観, 別表記, "
     "感情）です。メモの列は note（メモ）にします。",
     "The columns are word, pos, genre, title, value, forms and feeling. Name a column of remarks \"note\"."}};

inline constexpr Problem repeated_column{
    "repeated-column",
    Severity::error,
    {"「{0}」の列が二つあります。左の列だけを使います。", "There are two \"{0}\" columns. Only the first is used."},
    {"ひとつの列にまとめてください。タイトルと別表記は | で区切れます。",
     "Merge them. Titles and forms can be separated by |."}};

inline constexpr Problem unclosed_quote{
    "unclosed-quote",
    Severity::error,
    {"引用符 \" がセルの終わりで閉じていません。", "A quote is not closed at the end of its cell."},
    {"セル全体を \" で囲み、中の \" は \"\" と書いてください。",
     "Put the whole cell in quotes, and double any quote inside it."}};

inline constexpr Problem extra_cells{
    "extra-cells",
    Severity::error,
    {"見出しより多くのセルがあります（「{0}」）。", "The row has more cells than the header (\"{0}\")."},
    {"タイトルや別表記は | で区切ってください。カンマを含むセルは \" で囲みます。",
     "Separate titles and forms with |, and put a cell with a comma in quotes."}};

inline constexpr Problem other_delimiter{
    "other-delimiter",
    Severity::warning,
    {"「{0}」は、見出しの行と区切りが違うので、ひとつのセルとして読みます。",
     "\"{0}\" is not separated as the header row is, so it is read as one cell."},
    {"見出しの行と同じ文字（カンマ、タブ、セミコロン）で区切ってください。",
     "Separate its cells with the header row's own character: a comma, a tab or a semicolon."}};

inline constexpr Problem missing_word{"missing-word",
                                      Severity::error,
                                      {"単語のセルが空です。", "The word's cell is empty."},
                                      {"単語を書くか、この行を消してください。", "Fill it in, or delete the row."}};

inline constexpr Problem word_too_long{"word-too-long",
                                       Severity::error,
                                       {"「{0}」は単語としては長すぎます。", "\"{0}\" is too long for a word."},
                                       {"100文字までにしてください。", "Keep it to 100 characters."}};

inline constexpr Problem bad_word_value{
    "bad-word-value",
    Severity::error,
    {"価値観「{0}」は整数ではありません。", "The value \"{0}\" is not a whole number."},
    {"3 や -2 のように、-10000から10000までの整数で書いてください。",
     "Write a whole number from -10000 to 10000, such as 3 or -2."}};

inline constexpr Problem unknown_feeling{
    "unknown-feeling",
    Severity::error,
    {"「{0}」という感情はありません。", "There is no feeling \"{0}\"."},
    {"使える感情: fear, desire, surprise, curiosity, urgency, anger, sadness, joy, disgust",
     "The feelings are fear, desire, surprise, curiosity, urgency, anger, sadness, joy and disgust."}};

inline constexpr Problem duplicate_word{
    "duplicate-word",
    Severity::warning,
    {"「{0}」は {1} にもあります。あとの方を使います。", "\"{0}\" is also at {1}. The later one is used."},
    {"どちらかを消してください。", "Delete one of them."}};

}  // namespace kibun::problem
