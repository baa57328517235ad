// What the user has said about sending a ghost's conversation to an address. It is kept among the user's own settings,
// by the ghost's full path, so nothing that is shipped or copied with a ghost can agree for anybody.
#pragma once

#include <map>
#include <optional>
#include <string>

namespace kibun {

/// In the folder that KIBUN_USER_FOLDER names, else in the user's settings folder. Empty if there is neither.
std::string consent_file();

class Consents {
public:
    /// Reads and writes nothing: an answer lasts as long as this object.
    Consents() = default;
    Consents(std::string file, std::string ghost_folder, bool may_write);

    /// Nothing if the user has yet to be asked. A file that is missing or damaged agrees to nothing.
    [[nodiscard]] std::optional<bool> answer_for(const std::string& origin) const;
    /// Nothing forgets the answer. Throws a Mistake if it cannot be written, and it then lasts as long as this object.
    void record(const std::string& origin, std::optional<bool> answer);

private:
    std::string file_;
    std::string ghost_folder_;
    bool may_write_ = false;
    std::map<std::string, std::optional<bool>> unwritten_;
};

}  // namespace kibun
