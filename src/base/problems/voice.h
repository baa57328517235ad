// The ways in which the voice fails. Each has its own wording, so that the hint names the setting that mends it.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem voice_unreachable{
    "voice-failed",
    Severity::error,
    {"言語モデルから返事をもらえませんでした（つながりません）。{1}",
     "The language model gave no answer (no connection). {1}"},
    {"サーバーが動いているかと、VOICE_URL を確かめてください。", "Check that the server is running, and VOICE_URL."}};

inline constexpr Problem voice_timed_out{
    "voice-failed",
    Severity::error,
    {"言語モデルから返事をもらえませんでした（時間切れ）。{1}", "The language model gave no answer (time-out). {1}"},
    {"VOICE_TIMEOUT を長くするか、VOICE_REASONING=0 にしてください。",
     "Raise VOICE_TIMEOUT, or set VOICE_REASONING=0."}};

inline constexpr Problem voice_too_large{
    "voice-failed",
    Severity::error,
    {"言語モデルから返事をもらえませんでした（返事が大きすぎます）。{1}",
     "The language model gave no answer (too large). {1}"},
    {"VOICE_URL と VOICE_MAX_TOKENS を確かめてください。", "Check VOICE_URL and VOICE_MAX_TOKENS."}};

inline constexpr Problem voice_not_json{"voice-failed",
                                        Severity::error,
                                        {"言語モデルから返事をもらえませんでした（JSON ではありません）。{1}",
                                         "The language model gave no answer (bad JSON). {1}"},
                                        {"VOICE_URL が、ウェブページではなく API のアドレスか確かめてください。",
                                         "Check that VOICE_URL is the address of the API and not of a web page."}};

inline constexpr Problem voice_refusal{
    "voice-failed",
    Severity::error,
    {"言語モデルから返事をもらえませんでした（モデルが断りました）。{1}",
     "The language model gave no answer (refusal). {1}"},
    {"lore の内容と VOICE_MODEL を確かめてください。", "Check the lore, and VOICE_MODEL."}};

inline constexpr Problem voice_no_text{
    "voice-failed",
    Severity::error,
    {"言語モデルから返事をもらえませんでした（せりふがありません）。{1}",
     "The language model gave no answer (no text). {1}"},
    {"考えてから答えるモデルなら VOICE_REASONING=0 にします。VOICE がサーバーの方式に合っているかも確かめてください。",
     "Set VOICE_REASONING=0 for a model that reasons first, and check that VOICE suits the server."}};

inline constexpr Problem voice_out_of_tokens{
    "voice-failed",
    Severity::error,
    {"言語モデルから返事をもらえませんでした（答え終わる前にトークンが尽きました）。{1}",
     "The language model gave no answer (out of tokens before the answer was done). {1}"},
    {"考えてから答えるモデルなら VOICE_REASONING=0 にするか、VOICE_MAX_TOKENS を増やしてください。",
     "Set VOICE_REASONING=0 for a model that reasons first, or raise VOICE_MAX_TOKENS."}};

inline constexpr Problem voice_bad_key{
    "voice-failed",
    Severity::error,
    {"言語モデルから返事をもらえませんでした（{0}）。{1}", "The language model gave no answer ({0}). {1}"},
    {"環境変数のキー（KIBUN_VOICE_KEY など）を確かめてください。",
     "Check the key in KIBUN_VOICE_KEY, or in the service's usual variable."}};

inline constexpr Problem voice_not_found{
    "voice-failed",
    Severity::error,
    {"言語モデルから返事をもらえませんでした（{0}）。{1}", "The language model gave no answer ({0}). {1}"},
    {"VOICE_URL と VOICE_MODEL を確かめてください。", "Check VOICE_URL and VOICE_MODEL."}};

inline constexpr Problem voice_bad_request{
    "voice-failed",
    Severity::error,
    {"言語モデルから返事をもらえませんでした（{0}）。{1}", "The language model gave no answer ({0}). {1}"},
    {"VOICE_MODEL、VOICE_REASONING、VOICE_EXTRA と、MAX_CONTEXT がモデルの上限以下かを確かめてください。",
     "Check VOICE_MODEL, VOICE_REASONING and VOICE_EXTRA, and that MAX_CONTEXT is within the model's limit."}};

inline constexpr Problem voice_busy{
    "voice-failed",
    Severity::error,
    {"言語モデルから返事をもらえませんでした（{0}）。{1}", "The language model gave no answer ({0}). {1}"},
    {"しばらく待ってから、また聞きます。続くなら、サービスの利用枠を確かめてください。",
     "The server is left alone for a while. If it goes on, check your quota there."}};

inline constexpr Problem consent_not_saved{
    "consent-not-saved",
    Severity::warning,
    {"言語モデルに送ってよいかの答えを {0} に保存できません（{1}）。",
     "Your answer about the language model cannot be saved in {0} ({1})."},
    {"ゴーストを終了するまでは有効です。環境変数 KIBUN_USER_FOLDER で別のフォルダを指定できます。",
     "It holds until the ghost is unloaded. The environment variable KIBUN_USER_FOLDER can name another folder."}};

}  // namespace kibun::problem
