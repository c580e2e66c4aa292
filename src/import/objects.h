// Writes objects as the player and entities.
#pragma once

#include "import/writer.h"

void player_write(writer *w);
// Writes "entities", and returns how many there are.
int entities_write(writer *w);
