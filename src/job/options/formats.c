#include "job/options/formats.h"

#include "base/context.h"
#include "job/options/advice.h"

#include <string.h>
#include <strings.h>

enum {
    IMAGE = TRAIT_RASTER | TRAIT_BACKGROUND,
    PAGE = TRAIT_VECTOR | TRAIT_BACKGROUND | TRAIT_ARCS,
    PLOT = TRAIT_VECTOR | TRAIT_PLOTTED
};

#define BYTES "application/octet-stream"

/* The id, the name, another extension, the media type, whether it holds many frames, the traits,
 * and the writer's format. */
/* clang-format off */
#define FORMATS(EACH)                                                                              \
    EACH(SVG, "svg", "", "image/svg+xml", false, PAGE | TRAIT_LAYERS, .vector = BURIN_VECTOR_SVG)  \
    EACH(PDF, "pdf", "", "application/pdf", false, PAGE, .vector = BURIN_VECTOR_PDF)               \
    EACH(DXF, "dxf", "", "image/vnd.dxf", false, TRAIT_VECTOR | TRAIT_LAYERS | TRAIT_ARCS,         \
         .vector = BURIN_VECTOR_DXF)                                                               \
    EACH(HPGL, "hpgl", "plt", "application/vnd.hp-hpgl", false, PLOT, .vector = BURIN_VECTOR_HPGL) \
    EACH(GCODE, "gcode", "nc", "text/plain", false, PLOT | TRAIT_GCODE | TRAIT_ARCS,               \
         .vector = BURIN_VECTOR_GCODE)                                                             \
    EACH(PNG, "png", "", "image/png", false, IMAGE, .image = BURIN_IMAGE_PNG)                      \
    EACH(JPEG, "jpeg", "jpg", "image/jpeg", false, IMAGE | TRAIT_LOSSY, .image = BURIN_IMAGE_JPEG) \
    EACH(WEBP, "webp", "", "image/webp", false, IMAGE | TRAIT_LOSSY, .image = BURIN_IMAGE_WEBP)    \
    EACH(GIF, "gif", "", "image/gif", true, IMAGE | TRAIT_ANIMATED, .image = BURIN_IMAGE_GIF)      \
    EACH(RGBA, "rgba", "", BYTES, true, IMAGE, .image = BURIN_IMAGE_RGBA)                          \
    EACH(NPY, "npy", "", BYTES, true, IMAGE, .image = BURIN_IMAGE_NPY)
/* clang-format on */

#define NAME(id, name, ...) [FORMAT_##id] = (name),
#define ROW(id, name, other, media, holds_frames, traits, ...)                                     \
    [FORMAT_##id] = {                                                                              \
        {name, media, ((traits)&TRAIT_VECTOR) != 0, holds_frames}, other, traits, __VA_ARGS__},

static const char *const names[FORMAT_COUNT + 1] = {FORMATS(NAME)};
const file_format file_formats[FORMAT_COUNT] = {FORMATS(ROW)};

static bool parse_format(const value_kind *kind, const char *text, void *field) {
    for (format_id id = 0; *text && id < FORMAT_COUNT; id++) {
        if (strcasecmp(text, kind->choices[id]) == 0 ||
            strcasecmp(text, file_formats[id].other_extension) == 0) {
            *(format_id *)field = id;
            return true;
        }
    }
    return false;
}

const value_kind format_value = {parse_format, BURIN_OPTION_CHOICE, .choices = names};

static const char *extension_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot ? dot + 1 : "";
}

burin_status format_of_path(burin_context *context, const char *path, format_id *format) {
    if (value_parse(&format_value, extension_of(path), format))
        return BURIN_OK;
    char known[ADVICE_CAPACITY];
    burin_option option = value_as_option(&format_value);
    describe_values(&option, known);
    return FAIL(context, BURIN_ERROR_ARGUMENT,
                "%s does not tell the format; use --format or an extension: %s", path, known);
}

const burin_format *burin_format_find(const char *name) {
    format_id id;
    return name && value_parse(&format_value, name, &id) ? &file_formats[id].about : NULL;
}

const burin_format *burin_format_of_path(const char *path) {
    return path ? burin_format_find(extension_of(path)) : NULL;
}
