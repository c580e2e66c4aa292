// A layer's tile numbers. They are unpacked into room for exactly as many as it says it has, so no payload can swell.
#define ZLIB_CONST
#include "import/payload.h"

#include "platform/base64.h"

#include <string.h>
#include <zlib.h>
#include <zstd.h>

enum { MAX_TILES_READ = 8 * TL_MAX_CELLS };
static const size_t DAMAGED = SIZE_MAX;

// Returns the number of bytes, or DAMAGED.
static size_t inflate_all(const uint8_t *packed, size_t size, uint8_t *out, size_t room) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed, .avail_in = (uInt)size, .avail_out = (uInt)room};
    stream.next_out = out;
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return DAMAGED;
    const bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended ? stream.total_out : DAMAGED;
}

static bool unpack(tl_arena *arena, node data, const char *compression, uint32_t *tiles, size_t count) {
    const bool zstd = tl_same_word(compression, "zstd");
    const bool zlib = tl_same_word(compression, "zlib") || tl_same_word(compression, "gzip");
    if (*compression && !zstd && !zlib)
        return node_error(data, "the compression \"%.20s\" is unknown; it can be zlib, gzip or zstd", compression);
    tl_text decoded = {0};
    const bool is_base64 = base64_decode(data.json->string, &decoded);
    size_t size = is_base64 ? (size_t)decoded.bytes.count : DAMAGED;
    uint8_t *packed = (uint8_t *)tl_arena_string(arena, decoded.bytes.items, (size_t)decoded.bytes.count);
    tl_text_free(&decoded);
    uint8_t *bytes = packed;
    if (*compression)
        bytes = TL_NEW(arena, uint8_t, 4 * count);
    if (!packed || !bytes)
        return node_error(data, "there is not enough memory to read this layer");
    if (size != DAMAGED && zstd)
        size = ZSTD_decompress(bytes, 4 * count, packed, size);
    else if (size != DAMAGED && zlib)
        size = inflate_all(packed, size, bytes, 4 * count);
    if (size != 4 * count)
        return node_error(
            data, "this data is cut short, damaged or too long: it should unpack to %zu tiles; save the map again",
            count);
    for (size_t i = 0; i < size; i++)
        tiles[i / 4] |= (uint32_t)bytes[i] << (8 * (i % 4));
    return true;
}

static bool read_list(node data, uint32_t *tiles, int count) {
    if (data.json->kind != TL_JSON_ARRAY)
        return node_error(data, "the tiles must be a list of numbers, or base64");
    if (data.json->count != count)
        return node_error(data, "this list has %d tiles, but the layer's width and height make %d", data.json->count,
                          count);
    NODE_EACH(item, data) {
        const double number = tl_json_number_or(item.json, -1);
        if (number < 0 || number > UINT32_MAX || number != floor(number))
            return node_error(item, "a tile must be a whole number from 0 to 4294967295");
        *tiles = (uint32_t)number;
        tiles++;
    }
    return true;
}

const uint32_t *payload_read(import_map *map, tl_arena *arena, node data, const char *compression, double count) {
    map->tiles_read += (int64_t)fmin(count, MAX_TILES_READ);
    if (count > TL_MAX_CELLS || map->tiles_read > MAX_TILES_READ) {
        node_error(data, "this layer is too large for a level, which has at most 4,194,304 cells");
        return NULL;
    }
    uint32_t *tiles = TL_NEW(arena, uint32_t, count);
    if (!tiles) {
        map->exhausted = true;
        return NULL;
    }
    bool read;
    if (data.json->kind == TL_JSON_STRING)
        read = unpack(arena, data, compression, tiles, (size_t)count);
    else
        read = read_list(data, tiles, (int)count);
    return read ? tiles : NULL;
}
