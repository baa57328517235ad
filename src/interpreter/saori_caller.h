// How the mind reaches SAORI modules without doing any I/O of its own.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/diagnostic.h"

namespace kibun {

struct SaoriAnswer {
    std::string result;
    std::vector<std::string> values;
};

class SaoriCaller {
public:
    SaoriCaller() = default;
    virtual ~SaoriCaller() = default;
    SaoriCaller(const SaoriCaller&) = delete;
    SaoriCaller& operator=(const SaoriCaller&) = delete;

    /// `path` is as the author wrote it. Throws Mistake, placed at `where`, if the module is missing or fails.
    virtual SaoriAnswer call(const std::string& path, std::span<const std::string> arguments, Location where) = 0;
};

}  // namespace kibun
