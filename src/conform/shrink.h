// Makes a wrong case smaller, by leaving things out for as long as the port still gets the same key wrong.
#pragma once

#include "conform/port.h"

// How many solids, portals, lanes and frames a question has.
int question_size(const tl_json *question);

// Whether it put a smaller wrong case in the place of `wrong`.
bool shrink(port *p, exchange *wrong);
