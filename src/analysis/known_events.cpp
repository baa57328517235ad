#include "analysis/known_events.h"

#include <algorithm>

#include "dictionary/block_names.h"
#include "dictionary/feelings.h"
#include "text/strings.h"

namespace kibun {
namespace {

// Each has `On` before it. An event that is missing here is doubted only if it is a slip away from one that is not.
constexpr std::string_view baseware_events = R"(
    AITalk AnchorEnter AnchorHover AnchorSelect AnchorSelectEx ArchiveViewerOpen BIFF2Complete BIFFBegin BIFFComplete
    BIFFFailure BalloonBreak BalloonChange BalloonClose BalloonScaling BalloonTimeout BasewareUpdated BasewareUpdating
    BatteryChargingStart BatteryChargingStop BatteryCritical BatteryLow BatteryNotify Boot CPULoadHigh CPULoadLow
    CacheRestore CacheSuspend ChoiceEnter ChoiceHover ChoiceSelect ChoiceSelectEx ChoiceTimeout Close CloseAll
    Communicate CommunicateInputCancel CompressArchiveComplete CompressArchiveFailure ConfigurationDialogHelp DarkTheme
    Destroy DeviceArrival DeviceRemove DirectoryDrop DisplayChange DisplayChangeEx DisplayHandover DisplayPowerStatus
    DressupChanged EmbryoExist ExecuteHTTPComplete ExecuteHTTPFailure ExecuteHTTPProgress ExecuteHTTPSSLInfo
    ExecuteRSSComplete ExecuteRSSFailure ExtractArchiveComplete ExtractArchiveFailure FileDrop FileDrop2 FileDropEx
    FileDropped FileDropping FirstBoot FullScreenAppMinimize FullScreenAppRestore GamepadAxisMove GamepadButtonDown
    GamepadButtonUp GamepadConnected GamepadDisconnected GhostCallComplete GhostCalled GhostCalling GhostChanged
    GhostChanging GhostTermsAccept GhostTermsDecline HeadlinesenseBegin HeadlinesenseComplete HeadlinesenseFailure
    Headlinesense HourTimeSignal Initialize InstallBegin InstallComplete InstallCompleteAll InstallCompleteEx
    InstallFailure InstallRefuse InstallReroute KeyPress LanguageChange MediaPlayerOpen MemoryLoadHigh MemoryLoadLow
    MinuteChange MouseClick MouseClickEx MouseDoubleClick MouseDoubleClickEx MouseDown MouseDownEx MouseDragEnd
    MouseDragStart MouseEnter MouseEnterAll MouseGesture MouseHover MouseLeave MouseLeaveAll MouseMove
    MouseMultipleClick MouseMultipleClickEx MouseUp MouseUpEx MouseWheel MusicPlay MusicPlayEx NSLookupComplete
    NSLookupFailure NarCreated NarCreating NekodorifExist NetworkHeavy NetworkStatusChange NotifyBalloonInfo
    NotifyDressupInfo NotifyFontInfo NotifyInternationalInfo NotifyOSInfo NotifyOtherFailure NotifyPluginFailure
    NotifySelfInfo NotifyShellInfo NotifyUserInfo OSUpdateInfo Offscreen OtherGhostBooted OtherGhostChanged
    OtherGhostClosed OtherGhostTalk OtherGhostVanished OtherObjectDropped OtherObjectDropping OtherOffscreen
    OtherOverlap OtherSurfaceChange Overlap PictureViewerOpen PingComplete PingProgress RSSBegin RSSComplete RSSFailure
    RaiseOtherFailure RaisePluginFailure RecommendsiteChoice RecycleBinEmpty RecycleBinEmptyFromOther
    RecycleBinStatusUpdate ResetWindowPos SNTPBegin SNTPCompare SNTPCompareEx SNTPCorrect SNTPCorrectEx SNTPFailure
    SSTPBlacklisting SSTPBreak ScheduleRead Schedule5MinutesToGo SchedulepostBegin SchedulepostComplete
    SchedulesenseBegin SchedulesenseComplete SchedulesenseFailure ScreenSaverEnd ScreenSaverStart SecondChange
    SelectModeBegin SelectModeCancel SelectModeComplete SelectModeMouseDown SelectModeMouseUp SessionDisconnect
    SessionLock SessionReconnect SessionUnlock ShellChanged ShellChanging ShellScaling SoundError SoundLoop SoundStop
    SpeechSynthesisStatus SurfaceChange SurfaceRestore SysResume SysSuspend SystemDialog SystemDialogCancel TabletMode
    TeachInputCancel TeachStart TextDrop Translate TrayBalloonClick TrayBalloonTimeout URLDragDropping URLDropFailure
    URLDropped URLDropping URLQuery Update UpdateBegin UpdateCheckComplete UpdateCheckFailure UpdateCheckResult
    UpdateCheckResultEx UpdateComplete UpdateFailure UpdateOther UpdateOtherBegin UpdateOtherComplete
    UpdateOtherFailure UpdateOtherReady UpdateProcessExec UpdateReady UpdateResult UpdateResultEx UpdateResultExplorer
    UpdatedataCreated UpdatedataCreating UserInput UserInputCancel VanishButtonHold VanishCancel VanishSelected
    VanishSelecting Vanished VideoPlayEx VirtualDesktopChanged VoiceConsent VoiceRecognitionStatus VoiceRecognitionWord
    WallpaperChange WindowStateMinimize WindowStateRestore XUkagakaLinkOpen
)";

constexpr std::string_view notifications = R"(
    balloonpathlist basewareversion calendarpluginpathlist calendarskinpathlist capability configuredbiffname
    ghostpathlist headlinepathlist hwnd installedballoonname installedghostname installedheadlinename installedkeroname
    installedplugin installedsakuraname installedshellname otherghostname ownerghostname pluginpathlist rateofusegraph
    uniqueid
)";

bool is_one_of(std::string_view event, std::initializer_list<std::string_view> events) {
    return std::any_of(events.begin(), events.end(),
                       [&](std::string_view each) { return equal_ignoring_case(each, event); });
}

}  // namespace

const Names& known_events() {
    static const Names events = [] {
        Names names;
        for (const std::string_view name : split(baseware_events, U" \n")) names.add("On" + std::string(name));
        for (const std::string_view name : split(notifications, U" \n")) names.add(name);
        for (const Bilingual& name : reserved_block_names()) {
            if (name.en.starts_with("On")) names.add(name.en);
        }
        return names;
    }();
    return events;
}

bool is_raised_by_kibun(std::string_view event) {
    using namespace kibun::event;
    return takes_details(event) ||
           is_one_of(event, {menu, hour, offscreen_start, offscreen_end, overlap_start, overlap_end, teach_genre,
                             teach_like, teach_retry, "OnVoiceConsent"});
}

bool takes_details(std::string_view event) {
    return is_one_of(event, {event::stroke, event::poke, event::wheel, event::surprise, event::self_report});
}

std::optional<Names> details_of(std::string_view event, const std::optional<Shell>& shell) {
    Names details;
    if (is_one_of(event, {event::surprise})) {
        for (const char* kind : {"early", "late", "long_absence", "kind", "rough"}) details.add(kind);
    } else if (is_one_of(event, {event::self_report})) {
        for (std::size_t feeling = 0; feeling < feeling_count; ++feeling) details.add(gauge_names[feeling].en);
    } else if (takes_details(event) && shell) {
        details = shell->parts;
        details.add("kero");
    } else {
        return std::nullopt;
    }
    return details;
}

bool is_called_by_engine(std::string_view block) {
    const auto reserved = [&](const Bilingual& name) { return equal_ignoring_case(name.en, block); };
    return known_events().find(block.substr(0, block.find('.'))) != no_id ||
           std::any_of(reserved_block_names().begin(), reserved_block_names().end(), reserved);
}

}  // namespace kibun
