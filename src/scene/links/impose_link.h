#pragma once

#include "scene/links/link.h"

namespace sinew {

// Adds a link to the whole scene, and removes the stances' links that would be laid over it. `scene` may have been
// built before other links were imposed. Returns the link as it will be built. Throws InputError.
Link imposeLink(const LinkSpec& stated, const Scene& scene, SceneSpec& spec);

} // namespace sinew
