#include "platform/page.h"

#include "platform/web/calls.h"

static void download(const char *name, file_bytes contents) {
    js_download(name, contents.bytes, contents.size);
}

static void add_address(tl_text *out) {
    js_add_result(js_site(), out);
}

static const page_services SERVICES = {
    .choose_files = js_choose_files,
    .download = download,
    .note_editing = js_set_edited_path,
    .note_pack = js_set_pack_path,
    .add_address = add_address,
    .fetch = js_fetch_asset,
    .arrivals = js_asset_arrivals,
};

const page_services *const PAGE = &SERVICES;
