// Between UTF-16, which Windows takes, and a code page.
#pragma once

#include <windows.h>

#include <string>
#include <string_view>

namespace kibun {

std::wstring to_wide(std::string_view bytes, UINT code_page = CP_UTF8, DWORD flags = 0);
std::string from_wide(std::wstring_view wide, UINT code_page = CP_UTF8, DWORD flags = 0);

}  // namespace kibun
