// Problems that arise while a ghost runs: its limits and its saved files.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem nested_too_deeply{"nested-too-deeply",
                                           Severity::error,
                                           {"ブロック「{0}」の呼び出しが深すぎるので、返答をやめました。",
                                            "Blocks nest too deeply at \"{0}\", so the reply was dropped."},
                                           {"ブロックが自分自身を呼び続けていないか確かめてください。32段までです。",
                                            "See whether a block keeps calling itself. The limit is 32 levels."}};

inline constexpr Problem too_many_steps{
    "too-many-steps",
    Severity::error,
    {"返答を作る手順が多すぎるので、返答をやめました。", "The reply took too many steps and was dropped."},
    {"ブロックが互いを呼び続けていないか、条件やパターンが多すぎないか確かめてください。",
     "See whether blocks keep calling each other, or whether there are too many conditions or patterns."}};

inline constexpr Problem speech_too_long{
    "speech-too-long",
    Severity::error,
    {"せりふが長すぎるので、返答をやめました。", "The reply grew too long and was dropped."},
    {"1回の返答は64KBまでです。", "One reply may hold 64 KB."}};

inline constexpr Problem heard_too_long{
    "heard-too-long",
    Severity::error,
    {"話しかけられた文が長すぎるので、聞きませんでした。", "The message is too long and was not heard."},
    {"16KB（日本語で約5000文字）までにしてください。", "Keep it to 16 KB."}};

inline constexpr Problem regex_too_slow{
    "regex-too-slow",
    Severity::error,
    {"正規表現 {0} に時間がかかりすぎるので、一致しなかったことにしました。",
     "The regex {0} took too much work, and counts as not matching."},
    {"(a+)+ のような繰り返しの入れ子を避けてください。", "Avoid nested repeats such as (a+)+."}};

inline constexpr Problem behaviour_chain{
    "behaviour-chain",
    Severity::error,
    {"when のブロックが16段を越えて連鎖したので、止めました。",
     "Behaviours set each other off for more than 16 rounds, and were stopped."},
    {"いくつかの変更をひとつの @do にまとめてください。", "Make several of the changes in one @do."}};

inline constexpr Problem too_many_taught_words{"too-many-taught-words",
                                               Severity::error,
                                               {"これ以上、単語を覚えられません。", "No more words can be taught."},
                                               {"10000語までです。var/learned.csv から、いらない行を消してください。",
                                                "The limit is 10,000. Delete rows from var/learned.csv."}};

inline constexpr Problem internal_failure{
    "internal-failure",
    Severity::error,
    {"Kibunの中で問題が起きました（{0}）。", "Kibun failed inside ({0})."},
    {"続くようなら、Kibunの開発者に知らせてください。", "If it goes on, tell Kibun's developers."}};

inline constexpr Bilingual kept_aside{
    "壊れたファイルは {0} として残します。自分で書きかえたのなら、それをUTF-8（Excelでは「CSV "
    "UTF-8」）で元の名前に保存し直してください。",
    "The damaged one is kept as {0}. If you edited it, save that as UTF-8 (\"CSV UTF-8\" in Excel) under its old "
    "name."};

inline constexpr Problem save_restored{"save-restored",
                                       Severity::error,
                                       {"ファイルが壊れていたので、最後に保存できた内容に戻しました。",
                                        "The file was damaged, so the last good copy was restored."},
                                       kept_aside};

inline constexpr Problem save_missing{
    "save-missing",
    Severity::error,
    {"セーブデータが見つからないので、控えから戻しました。", "The save was missing, so it was restored from its copy."},
    {"最初からやり直したいときは、ゴーストを終了してから var フォルダごと消してください。",
     "To start afresh, close the ghost and delete the whole var folder."}};

inline constexpr Problem save_lost{"save-lost",
                                   Severity::error,
                                   {"ファイルが壊れていて控えもないので、新しく始めます。",
                                    "The file was damaged and has no good copy, so it starts afresh."},
                                   kept_aside};

inline constexpr Problem save_unreadable{"save-unreadable",
                                         Severity::error,
                                         {"ファイルを読めません（{0}）。読めるようになるまで、上書きはしません。",
                                          "The file cannot be read ({0}). It will not be overwritten until it can."},
                                         {"ほかのアプリで開いていれば、閉じてください。自動でやり直します。",
                                          "Close any program that has it open. Kibun keeps trying."}};

inline constexpr Problem save_in_use{
    "save-in-use",
    Severity::error,
    {"このゴーストは、ほかの場所でも動いています。保存するのはそちらだけで、こちらでの変化は保存しません。",
     "This ghost is also running somewhere else. Only that one saves, and what happens here is not saved."},
    {"もう一方（SSP や kibun chat --save）を終了すると、その続きから保存を始めます。",
     "Close the other, such as SSP or kibun chat --save. This one then goes on from its save."}};

inline constexpr Problem save_taken_over{
    "save-taken-over",
    Severity::notice,
    {"もう一方が終了したので、その続きから保存を始めました。",
     "The other one has closed, so this one goes on from its save."},
    {"両方が動いていた間の、こちらでの変化は残りません。教わった言葉と設定は残ります。",
     "Of what happened here while both ran, only taught words and settings are kept."}};

inline constexpr Problem save_too_new{
    "save-too-new",
    Severity::error,
    {"このセーブデータは新しいKibunのものです（形式 {0}）。そのまま残し、今回の変化は保存しません。",
     "The save comes from a newer Kibun (format {0}). It is left as it is, and nothing is saved."},
    {"ゴーストを更新するか、shiori.dll を新しいものにしてください。",
     "Update the ghost, or replace shiori.dll with a newer one."}};

inline constexpr Problem save_unwritable{
    "save-unwritable",
    Severity::error,
    {"保存できません（{0}）。前に保存した内容は無事です。",
     "The file cannot be saved ({0}). What was saved before is intact."},
    {"ディスクの空きと、フォルダが読み取り専用でないかを確かめてください。自動でやり直します。",
     "Check that the disk has room and that the folder is not read-only. Kibun keeps trying."}};

}  // namespace kibun::problem
