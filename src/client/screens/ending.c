// What follows a pack's last level.
#include "client/screens/menu_screen.h"
#include "client/screens/screens.h"

void ending_screen_fill(session *s) {
    menu_screen_begin(s, "The end", s->pack.ending);
    menu_screen_add_common_rows(s);
}
