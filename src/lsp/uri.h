// `file:` URIs and paths, of POSIX, of a Windows drive, or of a share.
#pragma once

#include <string>
#include <string_view>

namespace kibun::lsp {

/// The path is absolute.
std::string uri_of_path(const std::string& path);

/// With `/` between folders. Empty if it names no file.
std::string path_of_uri(std::string_view uri);

}  // namespace kibun::lsp
