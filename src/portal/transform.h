// The portal transform, entry_to_exit: where a thing that goes into one portal comes out of the other.
//
// In the two portals' own frames, (normal, right, up) becomes (-normal, -right, up). That is half a turn about `up`,
// so the transform is rigid: it keeps lengths, speeds and handedness. Swapping the portals gives its inverse.
#pragma once

#include "core/space.h"
#include "portal/portal.h"

tl_vec3 tl_entry_to_exit_direction(const tl_portal *entry, const tl_portal *exit, tl_vec3 direction);
tl_vec3 tl_entry_to_exit_point(const tl_portal *entry, const tl_portal *exit, tl_vec3 point);
tl_axes tl_entry_to_exit_axes(const tl_portal *entry, const tl_portal *exit, const tl_axes *axes);

// The camera that sees, from behind the exit, what `view` sees through the entry.
tl_view tl_entry_to_exit_view(const tl_portal *entry, const tl_portal *exit, const tl_view *view);

// Where the centre of an upright box comes out. The box does not turn, so it may take up more of the exit than it did
// of the entry; its offset is clamped so that it fits.
tl_vec3 tl_entry_to_exit_box(const tl_portal *entry, const tl_portal *exit, tl_vec3 centre, tl_vec3 extent);
