// Problems in what a dictionary says about the inner life.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem unknown_stimulus{"unknown-stimulus",
                                          Severity::error,
                                          {"「{0}」という刺激はありません。", "There is no stimulus \"{0}\"."},
                                          {"「@stimulus {0} = joy +0.2, valence +0.1」のように宣言してください。",
                                           "Declare it, as in \"@stimulus {0} = joy +0.2, valence +0.1\"."}};

}  // namespace kibun::problem
