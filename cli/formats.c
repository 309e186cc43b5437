#include "formats.h"

#include <string.h>
#include <strings.h>

enum {
    IMAGE = TRAIT_RASTER | TRAIT_BACKGROUND,
    WEB_IMAGE = IMAGE | TRAIT_WEB,
    PAGE = TRAIT_VECTOR | TRAIT_BACKGROUND,
    PLOT = TRAIT_VECTOR | TRAIT_PLOTTER
};

/* The name, which is also an extension; another extension; the traits; the library's format. */
#define FORMATS(EACH)                                                                              \
    EACH("svg", "", PAGE | TRAIT_LAYERS | TRAIT_WEB, .vector = BURIN_VECTOR_SVG)                   \
    EACH("pdf", "", PAGE, .vector = BURIN_VECTOR_PDF)                                              \
    EACH("dxf", "", TRAIT_VECTOR | TRAIT_LAYERS, .vector = BURIN_VECTOR_DXF)                       \
    EACH("hpgl", "plt", PLOT, .vector = BURIN_VECTOR_HPGL)                                         \
    EACH("gcode", "nc", PLOT | TRAIT_GCODE, .vector = BURIN_VECTOR_GCODE)                          \
    EACH("png", "", WEB_IMAGE, .image = BURIN_IMAGE_PNG)                                           \
    EACH("jpeg", "jpg", WEB_IMAGE | TRAIT_LOSSY, .image = BURIN_IMAGE_JPEG)                        \
    EACH("webp", "", WEB_IMAGE | TRAIT_LOSSY, .image = BURIN_IMAGE_WEBP)                           \
    EACH("gif", "", WEB_IMAGE | TRAIT_MANY_FRAMES | TRAIT_ANIMATED, .image = BURIN_IMAGE_GIF)      \
    EACH("rgba", "", IMAGE | TRAIT_MANY_FRAMES, .image = BURIN_IMAGE_RGBA)                         \
    EACH("npy", "", IMAGE | TRAIT_MANY_FRAMES, .image = BURIN_IMAGE_NPY)

#define NAME(name, ...) name,
#define ALIAS(name, alias, ...) alias,
#define FORMAT(name, alias, ...) {__VA_ARGS__},

static const char *const names[] = {FORMATS(NAME) NULL};
static const char *const aliases[] = {FORMATS(ALIAS)};
static const file_format formats[] = {FORMATS(FORMAT)};

static bool parse_format(const value_kind *kind, const char *text, void *field) {
    for (size_t i = 0; *text && i < LENGTH_OF(formats); i++) {
        if (strcasecmp(text, kind->choices[i]) == 0 || strcasecmp(text, aliases[i]) == 0) {
            *(const file_format **)field = &formats[i];
            return true;
        }
    }
    return false;
}

const value_kind format_value = {parse_format, .choices = names};

const char *path_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : path + strlen(path);
}

const file_format *format_of_path(const char *path) {
    const char *extension = path_extension(path);
    const file_format *format = NULL;
    if (*extension)
        parse_format(&format_value, extension + 1, &format);
    return format;
}
