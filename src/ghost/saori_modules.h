// The SAORI modules that a dictionary calls. Each is loaded on its first call, and stays until the ghost is unloaded.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "interpreter/saori_caller.h"
#include "platform/library.h"
#include "text/charset.h"

namespace kibun {

class SaoriModules : public SaoriCaller {
public:
    explicit SaoriModules(std::string folder) : folder_(std::move(folder)) {}

    SaoriAnswer call(const std::string& path, std::span<const std::string> arguments, Location where) override;

private:
    struct Module {
        std::unique_ptr<Library> library;
        Charset charset;
    };

    Module& open(const std::string& path, Location where);

    std::string folder_;
    std::map<std::string, Module> modules_;
};

}  // namespace kibun
