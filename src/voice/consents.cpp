#include "voice/consents.h"

#include <nlohmann/json.hpp>

#include "base/problems/voice.h"
#include "platform/files.h"
#include "platform/system.h"
#include "platform/user_folder.h"
#include "text/charset.h"

namespace kibun {
namespace {

using AnswersByGhost = std::map<std::string, std::map<std::string, bool>>;

/// `{"ghost's path": {"https://host": true}}`. Whatever else is in it is no answer.
AnswersByGhost parse_consents(const std::string& bytes) {
    AnswersByGhost answers;
    const auto ghosts = nlohmann::json::parse(bytes.data(), bytes.data() + bytes.size(), nullptr, false);
    if (!ghosts.is_object()) return answers;
    for (auto ghost = ghosts.begin(); ghost != ghosts.end(); ++ghost) {
        if (!ghost->is_object()) continue;
        for (auto origin = ghost->begin(); origin != ghost->end(); ++origin) {
            if (origin->is_boolean()) answers[ghost.key()][origin.key()] = origin->get<bool>();
        }
    }
    return answers;
}

constexpr std::size_t largest_consent_file = std::size_t{1} << 20;

}  // namespace

std::string consent_file() {
    std::string folder = environment_variable("KIBUN_USER_FOLDER");
    if (folder.empty()) folder = user_settings_folder();
    return folder.empty() ? "" : folder + "/voice-consent.json";
}

Consents::Consents(std::string file, std::string ghost_folder, bool may_write)
    : file_(std::move(file)), ghost_folder_(std::move(ghost_folder)), may_write_(may_write) {}

// The file is read each time, because every ghost of this user shares it.
std::optional<bool> Consents::answer_for(const std::string& origin) const {
    if (const auto said = unwritten_.find(origin); said != unwritten_.end()) return said->second;
    if (file_.empty()) return std::nullopt;
    AnswersByGhost answers = parse_consents(read_file(file_, largest_consent_file).bytes);
    const std::map<std::string, bool>& own = answers[replace_invalid(full_path(ghost_folder_))];
    const auto said = own.find(origin);
    return said == own.end() ? std::nullopt : std::optional(said->second);
}

void Consents::record(const std::string& origin, std::optional<bool> answer) {
    unwritten_[origin] = answer;
    if (!may_write_) return;
    const std::string ghost = replace_invalid(full_path(ghost_folder_));
    const auto failure = [&](std::error_code error) {
        return Mistake(problem::consent_not_saved, {}, replace_invalid(file_), describe(error));
    };
    if (file_.empty() || ghost.empty()) throw failure(std::make_error_code(std::errc::no_such_file_or_directory));
    const FileContent old = read_file(file_, largest_consent_file);
    if (old.error && !old.missing()) throw failure(old.error);

    AnswersByGhost answers = parse_consents(old.bytes);
    answers[ghost].erase(origin);
    if (answer) answers[ghost][origin] = *answer;
    if (const std::error_code error = write_file(file_, nlohmann::json(answers).dump(1) + '\n')) throw failure(error);
    unwritten_.erase(origin);
}

}  // namespace kibun
