// Problems with the SHIORI that BASE names.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem base_outside{
    "base-outside",
    Severity::error,
    {"BASE の「{0}」はゴーストのフォルダの外にあります。", "The base \"{0}\" is outside the ghost's folder."},
    {"ghost/master の中に置いて、そこからの相対パスで書いてください。",
     "Put it in ghost/master, and give its path from there."}};

inline constexpr Problem base_missing{
    "base-missing",
    Severity::error,
    {"BASE の「{0}」がありません。", "The base \"{0}\" is missing."},
    {"ghost/master にそのファイルがあるか確かめてください。ウイルス対策ソフトが消すこともあります。",
     "Check that the file is in ghost/master. An antivirus program may have removed it."}};

inline constexpr Problem base_is_64_bit{"base-is-64-bit",
                                        Severity::error,
                                        {"BASE の「{0}」は64ビットの DLL です。", "The base \"{0}\" is a 64-bit DLL."},
                                        {"SSP と Kibun は32ビットです。32ビット版に取りかえてください。",
                                         "SSP and Kibun are 32-bit. Use its 32-bit build."}};

inline constexpr Problem base_is_kibun{"base-is-kibun",
                                       Severity::error,
                                       {"BASE の「{0}」は Kibun 自身です。", "The base \"{0}\" is Kibun itself."},
                                       {"satori.dll のような元の SHIORI を書くか、BASE の行を消してください。",
                                        "Name the ghost's own SHIORI, such as satori.dll, or remove the BASE line."}};

inline constexpr Problem base_needs_windows{"base-needs-windows",
                                            Severity::warning,
                                            {"BASE の「{0}」は Windows 用なので、ここでは Kibun だけが答えます。",
                                             "The base \"{0}\" is for Windows, so only Kibun answers here."},
                                            {"kibun.exe を使うか、同じ名前の .so を隣に置いてください。",
                                             "Use kibun.exe, or put a .so of the same name beside it."}};

inline constexpr Problem base_bypassed{"base-bypassed",
                                       Severity::warning,
                                       {"shiori の行が「{0}」のままなので、Kibun は動きません。",
                                        "The shiori line still names \"{0}\", so Kibun never runs."},
                                       {"shiori,kibun.dll と書いてください。", "Write shiori,kibun.dll."}};

// The ways in which a base fails share a code. Each has its own wording.
inline constexpr Problem base_not_opened{
    "base-failed",
    Severity::error,
    {"BASE の「{0}」を開けません（{1}）。", "The base \"{0}\" cannot be opened ({1})."},
    {"壊れていないことと、それが使う DLL がそろっていることを確かめてください。",
     "Check that it is not damaged, and that the DLLs it needs are there."}};

inline constexpr Problem base_not_a_shiori{
    "base-failed",
    Severity::error,
    {"BASE の「{0}」は SHIORI ではありません。", "The base \"{0}\" is not a SHIORI."},
    {"descript.txt の shiori の行にあった DLL を書いてください。",
     "Name the DLL that the shiori line of descript.txt had."}};

inline constexpr Problem base_load_failed{
    "base-failed",
    Severity::error,
    {"BASE の「{0}」が初期化に失敗しました。", "The base \"{0}\" failed to load."},
    {"その SHIORI の辞書と設定を確かめてください。", "Check its own dictionaries and settings."}};

inline constexpr Problem base_in_use{
    "base-failed",
    Severity::error,
    {"BASE の「{0}」は、ほかのゴーストが使っています。", "The base \"{0}\" is in use by another ghost."},
    {"リンクではなく、ゴーストごとにコピーを置いてください。", "Give each ghost a copy of its own, not a link."}};

inline constexpr Problem base_gave_nothing{
    "base-failed",
    Severity::error,
    {"BASE の「{0}」が応答を返しません。", "The base \"{0}\" returned no response."},
    {"その SHIORI の辞書と設定を確かめてください。", "Check its own dictionaries and settings."}};

inline constexpr Problem base_gave_garbage{
    "base-failed",
    Severity::error,
    {"BASE の「{0}」の応答を読めません。", "The response of the base \"{0}\" cannot be read."},
    {"SAORI などではなく、SHIORI であることを確かめてください。", "Check that it is a SHIORI, and not a SAORI."}};

}  // namespace kibun::problem
