/* Textures from image files. The model holds each one until reading ends. One that is
 * missing or damaged gets a warning and comes back as NULL; one past a limit is an error. */
#ifndef READ_IMAGE_H
#define READ_IMAGE_H

#include "read/reader.h"

burin_status image_decode(reader *model, span bytes, span name, burin_texture **texture);

/* From a file that the model, or the file `referrer` if not NULL, names. Each is read once. */
burin_status image_load(reader *model, const char *referrer, span name, burin_texture **texture);

/* From packed rows, top row first. */
burin_status image_from_pixels(reader *model, const void *pixels, uint32_t width, uint32_t height,
                               span name, burin_texture **texture);

/* Cuts holes in the material where `mask`, if not NULL, is clear, or dark if it has no alpha. */
burin_status image_apply_mask(reader *model, burin_material *material, const burin_texture *mask);

/* From two grey images, each of which, if not NULL, takes the place of the material's number. */
burin_status image_apply_metal_rough(reader *model, burin_material *material,
                                     const burin_texture *roughness,
                                     const burin_texture *metalness);

void image_release_all(reader *model);

#endif
