// Problems that `kibun pack` finds in what a ghost would ship.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem no_install_file{
    "no-install-file",
    Severity::error,
    {"install.txt がないか、読めません。", "install.txt is missing, or cannot be read."},
    {"ゴーストのいちばん上のフォルダに、charset,UTF-8 / type,ghost / name,名前 / directory,フォルダ名 "
     "の4行で作ってください。",
     "Make it in the ghost's top folder, with the four lines charset,UTF-8 / type,ghost / name,NAME / "
     "directory,FOLDER."}};

inline constexpr Problem bad_install_line{
    "bad-install-line",
    Severity::error,
    {"{0} の行がないか、正しくありません。", "The line for {0} is missing or wrong."},
    {"type,ghost と、name,名前 と、directory,フォルダ名 が必要です。charset の行と同じ文字コードで保存してください。",
     "It needs type,ghost and name,NAME and directory,FOLDER. Save it in the charset that its charset line names."}};

inline constexpr Problem no_descript{
    "no-descript",
    Severity::error,
    {"descript.txt がないか、読めません。", "descript.txt is missing, or cannot be read."},
    {"ベースウェアは、このファイルがないゴーストを起動できません。", "The baseware cannot start a ghost without it."}};

inline constexpr Problem no_author{"no-author",
                                   Severity::warning,
                                   {"作者の名前がありません。", "The ghost names no author."},
                                   {"craftman に半角英数の名前を、craftmanw にふだんの名前を書いてください。",
                                    "Put your name in craftman, in ASCII, and in craftmanw."}};

inline constexpr Problem no_homeurl{
    "no-homeurl",
    Severity::warning,
    {"homeurl がないので、この .nar を入れた人はネットワーク更新ができません。",
     "There is no homeurl, so whoever installs this .nar can never update it over the network."},
    {"homeurl,https://example.com/myghost/ のように、更新ファイルを置く場所を書いてください。",
     "Add the address that you will upload to, as in homeurl,https://example.com/myghost/."}};

inline constexpr Problem bad_homeurl{
    "bad-homeurl",
    Severity::warning,
    {"homeurl の「{0}」は、フォルダのアドレスではありません。", "The homeurl \"{0}\" is not the address of a folder."},
    {"https:// か http:// で始めて、/ で終えてください。", "Begin it with https:// or http://, and end it with /."}};

inline constexpr Problem no_module{
    "no-module",
    Severity::warning,
    {"{0} が入っていないので、SSP では動きません。", "{0} does not ship, so the ghost will not run in SSP."},
    {"kibun.exe の kibun upgrade で入ります。",
     "kibun upgrade puts it in, if run as kibun.exe or with a shiori.dll beside the program."}};

inline constexpr Problem old_module{
    "old-module",
    Severity::warning,
    {"ゴーストの DLL は Kibun {0} で、辞書を確かめたこのプログラムより古いものです。",
     "The ghost's DLL is Kibun {0}, which is older than the program that checked its dictionaries."},
    {"kibun upgrade で新しくしてください。", "Run kibun upgrade."}};

inline constexpr Problem erases_saves{
    "erases-saves",
    Severity::warning,
    {"「{0}」は、ユーザーのセーブデータを消してしまいます。", "\"{0}\" erases your users' saves."},
    {"この行を消してください。refresh が必要なら、refreshundeletemask,save.json:learned.csv:settings.ini を足します。",
     "Remove the line. If you need refresh, add refreshundeletemask,save.json:learned.csv:settings.ini."}};

inline constexpr Problem deleted_file{
    "deleted-file",
    Severity::warning,
    {"{0} は、この行で消すことになっているので、配布しません。", "{0} does not ship, since this line deletes it."},
    {"配布するならこの行を、いらないならファイルを消してください。",
     "Remove the line to ship it, or else remove the file."}};

inline constexpr Problem unreadable_list{"unreadable-list",
                                         Severity::error,
                                         {"UTF-16 か、テキストではないファイルなので、読めません。",
                                          "This file is UTF-16 or is not text, and cannot be read."},
                                         {"1行目を charset,UTF-8 にして、UTF-8 で保存し直してください。",
                                          "Save it again as UTF-8, with charset,UTF-8 for its first line."}};

inline constexpr Problem bad_pack_option{
    "bad-pack-option",
    Severity::error,
    {"「{0}」を読めません。", "\"{0}\" cannot be understood."},
    {"memo.txt,nonar,noupdate のように、パスの後に nonar か noupdate、または両方を書きます。",
     "After the path, write nonar, noupdate or both, as in notes.txt,nonar,noupdate."}};

inline constexpr Problem bad_file_name{
    "bad-file-name",
    Severity::error,
    {"Windows では使えないファイル名です。", "Windows cannot have a file of this name."},
    {"< > : \" | ? * \\ や、末尾の点と空白、CON や AUX を避けた名前にしてください。",
     "Rename it, without < > : \" | ? * \\ or a final dot or space, and not CON, AUX or the like."}};

inline constexpr Problem twin_file{
    "twin-file",
    Severity::error,
    {"大文字と小文字などが違うだけのファイルが、ほかにあります。Windows では同じファイルになります。",
     "Another file's name differs from this only in case or the like. On Windows they are one file."},
    {"どちらかの名前を変えてください。", "Rename one of them."}};

inline constexpr Problem percent_in_name{
    "percent-in-name",
    Severity::warning,
    {"名前に % があるファイルは、ネットワーク更新で別の名前と取り違えられることがあります。",
     "Network update may take a name with % in it for another."},
    {"% のない名前にしてください。", "Rename it without the %."}};

inline constexpr Problem left_behind{
    "left-behind",
    Severity::warning,
    {"前回配布した辞書がなくなっています。更新したユーザーの手元には残り、読み込まれ続けます。",
     "This dictionary shipped last time, and is gone. It stays with users who update, and goes on being loaded."},
    {"いちばん上のフォルダの delete.txt に「{0}」の行を足して、もう一度 pack してください。",
     "Add the line {0} to delete.txt in the top folder, and pack again."}};

inline constexpr Problem api_key{
    "api-key",
    Severity::error,
    {"API キーらしいものが書かれています。配布すると、だれでも使えてしまいます。",
     "This looks like an API key. Once it ships, anyone can use it."},
    {"消してください。キーは、使う人が自分の環境変数 KIBUN_VOICE_KEY に入れます。",
     "Remove it. Each user puts their own key in the environment variable KIBUN_VOICE_KEY."}};

}  // namespace kibun::problem
