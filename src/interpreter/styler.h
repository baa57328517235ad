// Puts finished speech into its speakers' styles.
#pragma once

#include "interpreter/context.h"

namespace kibun {

/// Rewrites the dictionary's own words by the styles whose gates pass. Tags, labels and outside text stay as they are.
Speech restyle(Context& context, const Speech& speech);

}  // namespace kibun
