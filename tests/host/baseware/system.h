// What the test host needs from the system it runs on.
#pragma once

#include <string>

namespace kibun::test {

/// A number that grows when handles or descriptors leak.
long handle_mark();

/// How many more thread-local slots the process could take.
long free_tls_indexes();

/// Opens a file as a virus scanner does, so that nobody else can read or replace it. An empty path lets go.
/// False where the system has no such lock.
bool hold_file(const std::string& path);

/// Keeps a DLL in memory, with a clock that stands still and no entropy. False elsewhere than on Windows.
bool freeze_module(const std::string& path);
/// What that DLL last returned from `request`, whoever called it.
std::string take_frozen_response();

}  // namespace kibun::test
