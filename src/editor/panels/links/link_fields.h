#pragma once

#include "editor/session/link_editing.h"

namespace sinew {

// A list of every effector, with `shown` chosen. Returns the one that was clicked.
std::optional<Follower> drawFollowerList(const Scene& scene, std::optional<Follower> shown);

// The rows that edit one link. `link` is what `stated` was built into. Returns whether `stated` changed.
bool drawLinkFields(const PosedFrame& posed, const Link& link, LinkSpec& stated);

} // namespace sinew
