// The ghost's own SHIORI, which BASE names: loading it, and one request at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "platform/library.h"

namespace kibun {

class BaseShiori {
public:
    /// Loads it with `master` as its folder. If that fails, `fault` says why.
    BaseShiori(const std::string& master, std::string name);
    ~BaseShiori();
    BaseShiori(const BaseShiori&) = delete;
    BaseShiori& operator=(const BaseShiori&) = delete;

    /// Nothing if it gave no SHIORI response, and then `fault` says why.
    std::optional<std::string> request(std::string_view bytes);

    [[nodiscard]] const std::optional<Diagnostic>& fault() const { return fault_; }

private:
    void open(const std::string& file, const std::string& master);
    void fail(const Problem& problem, std::string_view detail = {});

    std::string name_;
    /// Its file, while it is loaded.
    std::string claimed_;
    std::optional<Library> library_;
    std::optional<Diagnostic> fault_;
};

}  // namespace kibun
