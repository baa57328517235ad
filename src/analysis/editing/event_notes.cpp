#include "analysis/editing/event_notes.h"

#include <algorithm>
#include <array>

#include "text/strings.h"

namespace kibun::editing {
namespace {

struct NotedEvents {
    std::string_view names;
    Bilingual when;
    /// Each is its number, a space and its meaning, with a bar between. They are as SSP sends them.
    Bilingual references;
};

constexpr Bilingual pointer_references{
    "0 x 座標|1 y 座標|2 ホイールの回転量|3 キャラクターの番号。本体側は 0|4 部位",
    "0 x|1 y|2 How far the wheel turned|3 The character: 0 is the main one|4 The body part"};
constexpr Bilingual button_references{
    "0 x 座標|1 y 座標|2 ホイールの回転量|3 キャラクターの番号。本体側は 0|4 部位|5 ボタン。左は 0、右は 1",
    "0 x|1 y|2 How far the wheel turned|3 The character: 0 is the main one|4 The body part|5 The button: 0 left, 1 "
    "right"};
constexpr Bilingual tick_references{
    "0 パソコンを起動してからの時間数|1 見切れていれば 1|2 重なっていれば 1|3 いま話せるなら 1|4 操作のない秒数",
    "0 Hours since the computer started|1 1 if off the screen|2 1 if the characters overlap|3 1 if the ghost may "
    "speak|4 Seconds since the user last did anything"};
constexpr Bilingual choice_references{"0 表示していた文字|1 ID|2 ここから先は、タグの残りの引数",
                                      "0 Its label|1 Its id|2 From here on, the tag's further arguments"};

constexpr std::array<NotedEvents, 63> noted_events{{
    {"OnFirstBoot",
     {"はじめて起動した", "The first boot"},
     {"0 アンインストールされた回数", "0 How often the ghost has been uninstalled"}},
    {"OnBoot",
     {"起動した", "The ghost starts"},
     {"0 シェル名|6 前回が異常終了なら halt|7 異常終了したゴーストの名前",
      "0 The shell|6 halt, if the last run crashed|7 The ghost that crashed"}},
    {"OnClose OnCloseAll",
     {"終了する", "The ghost is told to close"},
     {"0 ユーザーの操作なら user、シャットダウンなら system|1 使われたメニューの持ち主の番号|2 "
      "操作されたキャラクターの番号",
      "0 user, or system for a shutdown|1 The character whose menu was used|2 The character whose window was used"}},
    {"OnGhostChanged",
     {"ほかのゴーストから交代してきた", "It takes over from another ghost"},
     {"0 前のゴーストの本体側の名前|1 そのときの相手のスクリプト|2 そのゴースト名|3 そのフォルダ|7 自分のシェル名",
      "0 The main character of the ghost before|1 What it said then|2 Its name as a ghost|3 Its folder|7 This ghost's "
      "shell"}},
    {"OnGhostChanging",
     {"ほかのゴーストに交代する", "It hands over to another ghost"},
     {"0 次のゴーストの本体側の名前|1 手動なら manual、自動なら automatic|2 そのゴースト名|3 そのフォルダ",
      "0 The main character of the next ghost|1 manual or automatic|2 Its name as a ghost|3 Its folder"}},
    {"OnGhostCalled",
     {"ほかのゴーストに呼ばれて起動した", "Another ghost has called it"},
     {"0 呼んだゴーストの本体側の名前|1 そのときの相手のスクリプト|2 そのゴースト名|3 そのフォルダ|7 自分のシェル名",
      "0 The main character of the caller|1 What it said then|2 Its name as a ghost|3 Its folder|7 This ghost's "
      "shell"}},
    {"OnGhostCalling",
     {"ほかのゴーストを呼ぶ", "It calls another ghost"},
     {"0 呼ぶ相手の本体側の名前|1 手動なら manual、自動なら automatic|2 そのゴースト名|3 そのフォルダ",
      "0 The main character of the ghost that is called|1 manual or automatic|2 Its name as a ghost|3 Its folder"}},
    {"OnGhostCallComplete OnOtherGhostBooted",
     {"ほかのゴーストが起動した", "Another ghost has started"},
     {"0 起動したゴーストの本体側の名前|1 そのときの相手のスクリプト|2 そのゴースト名|7 そのシェル名",
      "0 The main character of that ghost|1 What it said then|2 Its name as a ghost|7 Its shell"}},
    {"OnOtherGhostClosed OnOtherGhostVanished",
     {"ほかのゴーストがいなくなった", "Another ghost has gone"},
     {"0 いなくなったゴーストの本体側の名前|1 そのときの相手のスクリプト|2 そのゴースト名",
      "0 The main character of that ghost|1 What it said then|2 Its name as a ghost"}},
    {"OnOtherGhostChanged",
     {"ほかのゴーストどうしが交代した", "One other ghost has replaced another"},
     {"0 前のゴーストの本体側の名前|1 次のゴーストの本体側の名前|2 前のゴーストのスクリプト|3 "
      "次のゴーストのスクリプト|4 前のゴースト名|5 次のゴースト名",
      "0 The old main character|1 The new one|2 What the old ghost said|3 What the new one said|4 The old ghost's "
      "name|5 The new one's"}},
    {"OnVanished",
     {"アンインストールされたゴーストから交代してきた", "It takes over from a ghost that was uninstalled"},
     {"0 消えたゴーストの本体側の名前|1 そのときの相手のスクリプト|2 そのゴースト名|7 自分のシェル名",
      "0 The main character of that ghost|1 What it said then|2 Its name as a ghost|7 This ghost's shell"}},
    {"OnOtherGhostTalk",
     {"ほかのゴーストが話した", "Another ghost has spoken"},
     {"0 ゴースト名|1 本体側の名前|2 break、communicate などの事情|3 きっかけのイベント|4 スクリプト",
      "0 Its name|1 Its main character|2 Circumstances, such as break or communicate|3 The event that it answered|4 "
      "The script"}},
    {"OnShellChanging",
     {"シェルを替える", "The shell is about to change"},
     {"0 次のシェル名|1 いまのシェル名|2 次のシェルのフォルダ",
      "0 The next shell|1 The present one|2 The next one's folder"}},
    {"OnShellChanged",
     {"シェルが替わった", "The shell has changed"},
     {"0 シェル名|1 ゴースト名|2 シェルのフォルダ", "0 The shell|1 The ghost|2 The shell's folder"}},
    {"OnDressupChanged",
     {"着せ替えが変わった", "A costume was put on or taken off"},
     {"0 キャラクターの番号|1 パーツ名|2 着たら 1、脱いだら 0|3 カテゴリー|4 script か user",
      "0 The character|1 The item|2 1 for on, 0 for off|3 Its category|4 script or user"}},
    {"OnBalloonChange",
     {"バルーンが替わった", "The balloon has changed"},
     {"0 バルーン名|1 そのフォルダ", "0 The balloon|1 Its folder"}},
    {"OnWindowStateMinimize OnWindowStateRestore",
     {"最小化された、または元に戻った", "The ghost is minimised, or comes back"},
     {"0 system など、最小化の理由", "0 Why it was minimised, such as system"}},
    {"OnSysResume",
     {"スリープから戻った", "The computer has woken"},
     {"0 normal、auto、critical のどれか", "0 normal, auto or critical"}},
    {"OnCommunicate",
     {"話しかけられた", "Someone speaks to the ghost"},
     {"0 user、または相手の本体側の名前|1 発言", "0 user, or the other ghost's main character|1 The message"}},
    {"OnUserInput",
     {"入力ボックスに入力された", "An input box was answered"},
     {"0 ボックスの ID|1 入力された文字", "0 The id of the box|1 The text"}},
    {"OnUserInputCancel",
     {"入力ボックスが閉じられた", "An input box closed without an answer"},
     {"0 ボックスの ID|1 close か timeout", "0 The id of the box|1 close or timeout"}},
    {"OnSecondChange", {"1秒ごと", "Every second"}, tick_references},
    {"OnMinuteChange", {"1分ごと", "Every minute"}, tick_references},
    {"OnHourTimeSignal", {"毎正時", "On the hour"}, tick_references},
    {"OnChoiceSelect OnAnchorSelect",
     {"選択肢やリンクが選ばれた", "A choice or a link was clicked"},
     {"0 ID", "0 Its id"}},
    {"OnChoiceSelectEx OnAnchorSelectEx",
     {"選択肢やリンクが選ばれた", "A choice or a link was clicked"},
     choice_references},
    {"OnChoiceEnter OnChoiceHover", {"選択肢にカーソルが乗った", "The pointer is on a choice"}, choice_references},
    {"OnChoiceTimeout OnBalloonTimeout OnBalloonClose",
     {"バルーンが閉じた", "The balloon has closed"},
     {"0 表示していたスクリプト", "0 The script that it showed"}},
    {"OnBalloonBreak OnVanishButtonHold",
     {"話を途中で止められた", "The user has cut the speech short"},
     {"0 スクリプト|1 バルーンの持ち主の番号|2 止まった位置。タグも含む文字数",
      "0 The script|1 The character whose balloon it was|2 Where it stopped, in characters, tags included"}},
    {"OnSurfaceChange",
     {"表情が変わった", "A face has changed"},
     {"0 本体側のサーフェス番号|1 相方のサーフェス番号", "0 The main character's surface|1 The partner's"}},
    {"OnSurfaceRestore",
     {"話し終えてしばらくたった", "Some time has passed since a talk"},
     {"0 本体側のサーフェス番号|1 相方のサーフェス番号", "0 The main character's surface|1 The partner's"}},
    {"OnMouseClick OnMouseDown OnMouseDragStart OnMouseDoubleClick OnPoke OnMenu",
     {"マウスのボタンが使われた", "A mouse button was used"},
     button_references},
    {"OnMouseMultipleClick",
     {"3回以上続けてクリックされた", "Three or more clicks in a row"},
     {"0 x 座標|1 y 座標|2 ホイールの回転量|3 キャラクターの番号。本体側は 0|4 部位|5 ボタン。左は 0、右は 1|7 回数",
      "0 x|1 y|2 How far the wheel turned|3 The character: 0 is the main one|4 The body part|5 The button: 0 left, 1 "
      "right|7 How many"}},
    {"OnMouseMove OnMouseEnter OnMouseHover OnStroke",
     {"カーソルがキャラクターの上にある", "The pointer is over a character"},
     pointer_references},
    {"OnMouseWheel OnWheel", {"ホイールが回された", "The wheel was turned"}, pointer_references},
    {"OnMouseGesture",
     {"右ボタンやホイールでドラッグされた", "A drag with the right button or the wheel"},
     {"0 キャラクターの番号|1 いまの座標|2 いまの部位|3 始めの座標|4 始めの部位|5 up、left_up などの向き|6 角度",
      "0 The character|1 Where the pointer is|2 The part there|3 Where the drag began|4 The part there|5 The "
      "direction, such as up or left_up|6 The angle"}},
    {"OnKeyPress",
     {"キーが押された", "A key was pressed"},
     {"0 キーの文字|1 仮想キーコード|2 押し続けた回数|3 キャラクターの番号|4 ctrl,alt など、一緒に押されたキー",
      "0 The key|1 Its virtual key code|2 How often it has repeated|3 The character|4 The keys held with it, such as "
      "ctrl,alt"}},
    {"OnFileDrop2",
     {"ファイルがドロップされた", "Files were dropped on a character"},
     {"0 パスの並び。fields() で分けます|1 キャラクターの番号|2 MIME タイプの並び",
      "0 Their paths, for fields()|1 The character|2 Their MIME types"}},
    {"OnFileDropping OnDirectoryDrop",
     {"ファイルやフォルダが運ばれてきた", "A file or a folder is brought to a character"},
     {"0 パス|1 キャラクターの番号", "0 Its path|1 The character"}},
    {"OnTextDrop",
     {"文字がドロップされた", "Text was dropped on a character"},
     {"0 文字。fields() で行に分けます|1 キャラクターの番号", "0 The text. fields() gives its lines|1 The character"}},
    {"OnURLDropping",
     {"ドロップされた URL のダウンロードが始まる", "A dropped URL is about to be downloaded"},
     {"0 URL|1 キャラクターの番号", "0 The URL|1 The character"}},
    {"OnURLDropped",
     {"ドロップされた URL のダウンロードが終わった", "A dropped URL has been downloaded"},
     {"0 保存先|1 URL|2 キャラクターの番号", "0 The file|1 The URL|2 The character"}},
    {"OnInstallComplete",
     {"インストールが終わった", "Something was installed"},
     {"0 種類|1 名前|2 一緒に入ったものの名前", "0 Its kind|1 Its name|2 The name of what came with it"}},
    {"OnInstallFailure", {"インストールに失敗した", "An installation failed"}, {"0 理由", "0 Why"}},
    {"OnInstallRefuse",
     {"ほかのゴースト宛てのファイルを渡された", "The archive is meant for another ghost"},
     {"0 宛て先の本体側の名前|1 種類|2 名前", "0 That ghost's main character|1 Its kind|2 Its name"}},
    {"OnNarCreated",
     {"nar ファイルができた", "A .nar was made"},
     {"0 中身の名前|1 ファイル|2 種類", "0 What is in it|1 The file|2 Its kind"}},
    {"OnUpdateBegin",
     {"ネットワーク更新が始まる", "A network update begins"},
     {"0 ゴースト名|1 フォルダ|3 更新するものの種類|4 きっかけ",
      "0 The ghost|1 Its folder|3 The kind of thing that is updated|4 What started it"}},
    {"OnUpdateReady",
     {"更新するファイルが見つかった", "An update has found files to fetch"},
     {"0 ファイルの数より 1 少ない数|1 カンマで区切ったファイル名",
      "0 One less than their number|1 Their names, with commas between"}},
    {"OnUpdateComplete",
     {"ネットワーク更新が終わった", "A network update has ended"},
     {"0 更新がなかったなら none|1 カンマで区切ったファイル名",
      "0 none, if there was nothing new|1 The files, with commas between"}},
    {"OnUpdateFailure",
     {"ネットワーク更新に失敗した", "A network update failed"},
     {"0 理由|1 失敗したファイル", "0 Why|1 The file"}},
    {"OnSNTPCompare",
     {"時計合わせのサーバーにつながった", "The time server has answered"},
     {"0 サーバー|1 サーバーの時刻|2 パソコンの時刻|3 ずれの秒数",
      "0 The server|1 Its time|2 The computer's|3 The difference, in seconds"}},
    {"OnBIFFComplete",
     {"メールの確認が終わった", "The mail has been checked"},
     {"0 通数|1 バイト数|2 サーバー|3 新着の数", "0 How many messages|1 Their bytes|2 The server|3 How many are new"}},
    {"OnExecuteHTTPComplete",
     {"HTTP の取得が終わった", "An HTTP request has ended"},
     {"0 get、post などの方法|1 --async に書いた名前|2 URL|3 保存したファイル。--nofile なら中身|4 結果のコード",
      "0 The method|1 The name given to --async|2 The URL|3 The file, or with --nofile the body|4 The status"}},
    {"OnNetworkStatusChange",
     {"ネットワークの状態が変わった", "The connection has changed"},
     {"0 online か offline|1 IP アドレスの並び|2 回線の種類",
      "0 online or offline|1 The IP addresses|2 The kind of connection"}},
    {"OnBatteryNotify OnBatteryLow",
     {"バッテリーの状態が変わった", "The battery has changed"},
     {"0 残りの％|1 残り時間。不明なら -1|2 online、offline、backup のどれか|3 low,charging などの状態",
      "0 The percentage left|1 The time left, or -1|2 online, offline or backup|3 States, such as low,charging"}},
    {"OnCPULoadHigh", {"CPU が忙しい", "The processor is busy"}, {"0 負荷の％", "0 The load, in percent"}},
    {"OnDisplayChange",
     {"画面の設定が変わった", "The screen has changed"},
     {"0 色のビット数|1 幅|2 高さ", "0 Bits for a pixel|1 Its width|2 Its height"}},
    {"OnDarkTheme",
     {"ダークテーマが切り替わった", "The dark theme was turned on or off"},
     {"0 アプリがダークなら 1|1 システムがダークなら 1", "0 1 if apps are dark|1 1 if the system is"}},
    {"OnMusicPlay",
     {"音楽の再生が始まった", "A player has begun a piece"},
     {"0 曲名|1 アーティスト", "0 The title|1 The artist"}},
    {"OnRecommendsiteChoice",
     {"メニューのサイトが選ばれた", "A site was chosen from the menu"},
     {"0 サイト名|1 URL", "0 Its name|1 Its URL"}},
    {"OnTranslate",
     {"スクリプトが表示される直前", "A script is about to be shown"},
     {"0 スクリプト|1 communicate などの出どころ|2 きっかけのイベント",
      "0 The script|1 Where it came from, such as communicate|2 The event that caused it"}},
    {"OnNotifySelfInfo",
     {"ゴースト自身についての通知", "The baseware tells the ghost about itself"},
     {"0 ゴースト名|1 本体側の名前|2 相方の名前|3 シェル名|4 そのフォルダ|5 バルーン名|6 そのフォルダ",
      "0 The ghost|1 The main character|2 The partner|3 The shell|4 Its folder|5 The balloon|6 Its folder"}},
    {"OnNotifyUserInfo",
     {"ユーザーについての通知", "The baseware tells the ghost about the user"},
     {"0 呼び名|1 フルネーム|2 2003,5,5 の形の誕生日|3 male、female、undef のどれか",
      "0 The nickname|1 The full name|2 The birthday, as 2003,5,5|3 male, female or undef"}},
}};

}  // namespace

std::optional<EventNote> note_on_event(std::string_view event, Language language) {
    for (const NotedEvents& noted : noted_events) {
        const std::vector<std::string_view> names = split(noted.names, U" ");
        if (std::none_of(names.begin(), names.end(),
                         [&](std::string_view name) { return equal_ignoring_case(name, event); }))
            continue;
        EventNote note{noted.when.in(language), {}};
        for (std::string_view reference : split(noted.references.in(language), U"|")) {
            const int number = parse_integer(take_word(reference)).value_or(0);
            note.references.emplace_back(number, reference);
        }
        return note;
    }
    return std::nullopt;
}

}  // namespace kibun::editing
