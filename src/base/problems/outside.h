// Problems with what lies outside the ghost: SAORI modules and language models.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem saori_outside{
    "saori-outside",
    Severity::error,
    {"SAORI「{0}」はゴーストのフォルダの外にあります。", "The SAORI \"{0}\" is outside the ghost's folder."},
    {"ghost/master の中に置いて、そこからの相対パスで書いてください。",
     "Put it in ghost/master, and give its path from there."}};

inline constexpr Problem saori_missing{
    "saori-missing",
    Severity::error,
    {"SAORI「{0}」がありません。", "The SAORI \"{0}\" is missing."},
    {"ghost/master からのパスとファイル名を確かめてください。", "Check its name, and its path from ghost/master."}};

// The ways in which a module fails share a code. Each has its own wording.
inline constexpr Problem saori_failed{
    "saori-failed",
    Severity::error,
    {"SAORI「{0}」が失敗しました: 開けません（{1}）。", "The SAORI \"{0}\" failed: it cannot be opened ({1})."},
    {"32ビットの DLL であることと、それが使う DLL がそろっていることを確かめてください。",
     "Check that it is a 32-bit DLL, and that the DLLs it needs are there."}};

inline constexpr Problem saori_not_a_module{
    "saori-failed",
    Severity::error,
    {"SAORI「{0}」が失敗しました: SAORI/1.0 の DLL ではありません。",
     "The SAORI \"{0}\" failed: it is not a SAORI/1.0 module."},
    {"SAORI-universal の DLL を指定してください。", "Name a SAORI-universal DLL."}};

inline constexpr Problem saori_is_self{
    "saori-failed",
    Severity::error,
    {"SAORI「{0}」が失敗しました: 自分自身は呼び出せません。",
     "The SAORI \"{0}\" failed: a module cannot load itself."},
    {"別のフォルダにコピーして、そちらを呼んでください。", "Copy it to a folder of its own, and call the copy."}};

inline constexpr Problem saori_load_failed{
    "saori-failed",
    Severity::error,
    {"SAORI「{0}」が失敗しました: 初期化できませんでした。", "The SAORI \"{0}\" failed: its load failed."},
    {"その SAORI に必要なファイルが、同じフォルダにあるか確かめてください。",
     "Check that the files it needs are in its folder."}};

inline constexpr Problem saori_too_many{"saori-failed",
                                        Severity::error,
                                        {"SAORI「{0}」が失敗しました: 読み込んだ SAORI が多すぎます。",
                                         "The SAORI \"{0}\" failed: too many modules are loaded."},
                                        {"同時に使えるのは 64 個までです。", "64 may be loaded at once."}};

inline constexpr Problem saori_unreadable{
    "saori-failed",
    Severity::error,
    {"SAORI「{0}」が失敗しました: 応答を読めません。", "The SAORI \"{0}\" failed: its response cannot be read."},
    {"引数を確かめてください。", "Check its arguments."}};

inline constexpr Problem saori_refused{
    "saori-failed",
    Severity::error,
    {"SAORI「{0}」が失敗しました: ステータス {1} が返りました。", "The SAORI \"{0}\" failed: status {1}."},
    {"引数を確かめてください。", "Check its arguments."}};

inline constexpr Problem bad_saori_call{
    "bad-saori-call",
    Severity::error,
    {"SAORI として呼ばれましたが、「{0}」がわかりません。", "Kibun was called as a SAORI, and does not know \"{0}\"."},
    {"Argument0 は hear, say, get, set, word のどれかで、Argument1 は辞書にある名前です。",
     "Argument0 is hear, say, get, set or word, and Argument1 a name that the dictionary has."}};

inline constexpr Problem voice_misconfigured{
    "voice-misconfigured",
    Severity::error,
    {"{0} が正しくないので、言語モデルは使いません。", "The voice stays off, because of {0}."},
    {"VOICE_URL=http://127.0.0.1:11434/v1 と VOICE_MODEL=モデル名 "
     "のように書きます。キーは環境変数にだけ入れてください。",
     "Write VOICE_URL=http://127.0.0.1:11434/v1 and VOICE_MODEL=name, or the like. A key goes only in an environment "
     "variable."}};

inline constexpr Problem voice_failed{
    "voice-failed",
    Severity::error,
    {"言語モデルから返事をもらえませんでした（{0}）。{1}", "The language model gave no answer ({0}). {1}"},
    {"その間は辞書で答えます。サーバー、VOICE_URL、VOICE_MODEL、キーを確かめてください。",
     "The dictionary answers meanwhile. Check the server, VOICE_URL, VOICE_MODEL and the key."}};

}  // namespace kibun::problem
