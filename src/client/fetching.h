// In a browser, the music and most sets' pictures are fetched when they are needed. This puts each to use as it comes,
// and then asks for the next level's. On the desktop it does nothing.
#pragma once

#include "client/session.h"

// Call it once a frame.
void fetching_update(session *s);
