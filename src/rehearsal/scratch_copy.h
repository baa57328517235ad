// Another SHIORI saves where it likes, so it gets a copy of the ghost to do that in.
#pragma once

#include <string>

#include "ghost/engine.h"

namespace kibun {

class ScratchCopy {
public:
    enum class Of { whole_ghost, base };

    /// Without `with_save`, it leaves out the saves of Kibun, Satori and YAYA.
    ScratchCopy(const std::string& master, Of what, bool with_save);
    ~ScratchCopy();
    ScratchCopy(const ScratchCopy&) = delete;
    ScratchCopy& operator=(const ScratchCopy&) = delete;

    /// The copy's ghost/master.
    [[nodiscard]] std::string path() const { return root_ + "/ghost/master"; }

private:
    void remove() const;

    std::string root_;
};

/// Lets the engine run the ghost's base, if it has one: in place where the real save is written, and else on a copy.
void allow_base(EngineOptions& options);

}  // namespace kibun
