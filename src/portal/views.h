// What the game's renderer needs of views beyond the public header.
#pragma once

#include <throughline/views.h>

// In a view's frustum, the plane that follows the four sides.
enum { TL_CUT_PLANE = 4 };

// As tl_portal_rect, for a portal that is seen within a view.
bool tl_view_sees_portal(const tl_portal_view *view, const tl_portal *portal, tl_rect *rect);
