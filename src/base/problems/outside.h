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

inline constexpr Problem saori_failed{"saori-failed",
                                      Severity::error,
                                      {"SAORI「{0}」が失敗しました: {1}", "The SAORI \"{0}\" failed: {1}"},
                                      {"32ビットの SAORI/1.0 の DLL であることと、引数を確かめてください。",
                                       "Check its arguments, and that it is a 32-bit SAORI/1.0 DLL."}};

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
