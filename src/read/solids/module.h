/* All that passes between burin-io and the module that holds OpenCASCADE. The module's file name
 * has burin's version in it, so this may change in any release. Lengths are millimetres. */
#ifndef READ_SOLIDS_MODULE_H
#define READ_SOLIDS_MODULE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum solid_format { SOLID_STEP, SOLID_IGES } solid_format;

typedef enum solid_surface_kind {
    SOLID_FREE_FORM,
    SOLID_PLANE,
    SOLID_CYLINDER,
    SOLID_CONE,
    SOLID_SPHERE,
    SOLID_TORUS
} solid_surface_kind;

/* As burin_surface. The module includes none of burin's headers, so that it is seldom rebuilt. */
typedef struct solid_surface {
    double origin[3], axis[3];
    double radius, minor_radius, angle;
    solid_surface_kind kind;
} solid_surface;

typedef struct solid_face {
    uint32_t triangle_count;
    uint32_t surface;
    uint32_t color; /* sRGB as 0xRRGGBBAA; 0 if it has none */
} solid_face;

/* Triangles come face by face. Each face has points of its own, equal to its neighbours' along the
 * edges that they share. */
typedef struct solid_part {
    size_t point_count, triangle_count, face_count, surface_count;
    const double *points;
    const solid_surface *surfaces;
    const float *normals; /* of each point */
    const uint32_t *corners;
    const solid_face *faces;
} solid_part;

typedef struct solid_bytes {
    const char *start;
    size_t count;
} solid_bytes;

/* A call that gives false has noted why, and ends the reading. All come on the calling thread. */
typedef struct solid_host {
    /* Another file that an assembly names. */
    bool (*open)(struct solid_host *host, const char *name, solid_bytes *file);
    bool (*enter_node)(struct solid_host *host, size_t depth);
    /* How far triangles may lie from the true faces, given the diagonals of the boxes round the
     * whole model and round one part. */
    double (*deflection)(struct solid_host *host, double model_size, double part_size);
    /* Parts are numbered as they come. */
    bool (*add_part)(struct solid_host *host, const solid_part *part);
    bool (*place_part)(struct solid_host *host, uint32_t part, const char *name,
                       const double transform[3][4]);
    bool (*warn)(struct solid_host *host, const char *text);
    void (*refuse)(struct solid_host *host, const char *reason);
    uint64_t skipped_curves;
} solid_host;

typedef struct solid_request {
    solid_format format;
    solid_bytes file;
    int threads;
} solid_request;

/* It changes OpenCASCADE's global settings, frees little and may print, so it is for one call in a
 * process made for that. */
__attribute__((visibility("default"))) void burin_solids_read(const solid_request *request,
                                                              solid_host *host);

#ifdef __cplusplus
}
#endif

#endif
