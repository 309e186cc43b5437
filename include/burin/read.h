/* Models from files. */
#ifndef BURIN_READ_H
#define BURIN_READ_H

#include "scene.h"

#define BURIN_MAX_NODE_DEPTH 4096

/* A material's textures besides its colour's, as bits. Only shaded pictures show them. */
typedef enum burin_map { BURIN_MAP_METAL_ROUGH = 1, BURIN_MAP_EMISSION = 2 } burin_map;

typedef struct burin_read_options {
    size_t size;
    uint64_t max_triangles;      /* after instancing */
    uint64_t max_texture_pixels; /* in one image */
    uint64_t max_unpacked_bytes; /* of a pipe or gzip stream, and of an archive and all textures */
    uint32_t max_node_depth;     /* at most BURIN_MAX_NODE_DEPTH, since nodes take stack */
    /* Runs Assimp and Draco in a forked child with limited time and memory, so that a crash or a
     * hang in them becomes an error. Off by default; turn it on for files that you do not trust.
     * IfcConvert, which is a program, always runs in such a child. */
    bool isolate;
    double max_import_seconds; /* of that child's processor time, for each megabyte begun */
    /* A model may name regular files in or under its own folder, and this one if not NULL. */
    const char *asset_root;
    /* For callers that keep results; may be NULL. Hears, on the calling thread and perhaps more
     * than once, of each such file, and of each folder in which a name was not found as it is
     * spelled. */
    void (*depends_on)(void *user, const char *path);
    void *user;
    /* How far the triangles of a STEP or IGES solid may lie from its true faces. The job suits
     * these to its output. */
    double deflection;          /* in millimetres; 0 leaves it to the next */
    double relative_deflection; /* as a share of the diagonal of the model's box */
    bool deflection_by_part;    /* take each part's own box, since any may fill the picture */
    uint64_t skipped_maps;      /* of burin_map: not decoded, which saves time */
} burin_read_options;
BURIN_DEFAULTS(burin_read_options, burin_read_defaults)

/* Makes a scene with the file's objects, unit and up axis. "-" is standard input. The file is
 * mapped into memory, so nothing may shorten it during the call. */
BURIN_API burin_status burin_read_file(burin_context *context, const char *path,
                                       const burin_read_options *options, burin_scene **scene);

/* The same from memory. `name` is for messages and hints at the format; other files that the model
 * names are looked for under `asset_root` alone. */
BURIN_API burin_status burin_read_memory(burin_context *context, const void *bytes, size_t count,
                                         const char *name, const burin_read_options *options,
                                         burin_scene **scene);

#endif
