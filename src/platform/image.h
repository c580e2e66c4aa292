// Pictures: 8-bit RGBA, with the top row first.
#pragma once

#include "platform/files.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct image {
    int width, height;
    uint8_t *pixels;
} image;

// Each of these logs an error if it fails.
bool image_create(image *picture, int width, int height);
bool image_save_png(const image *picture, const char *path);

// Decodes a PNG or JPEG file. It logs nothing if the file is damaged.
bool image_decode(image *picture, file_bytes file);

void image_free(image *picture);
