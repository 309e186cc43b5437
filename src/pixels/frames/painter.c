/* The painter's method: faces by the mean depth of their corners, far to near, by radix sort. */
#include "pixels/frames/painter.h"

#include "base/context.h"
#include "base/parallel.h"
#include "scene/scene.h"

enum { GRAIN = 1 << 14 };

typedef struct depth_job {
    burin_context *context;
    const pixel_instance *instance;
    plane nearness; /* of a point of the mesh, from the mesh's origin */
    keyed *faces;
} depth_job;

static bool continues_face(const burin_mesh *mesh, size_t triangle) {
    return triangle > 0 && triangle < mesh->triangle_count &&
           mesh_source_face(mesh, (uint32_t)triangle) ==
               mesh_source_face(mesh, (uint32_t)triangle - 1);
}

/* The triangles of one face repeat its corners, which count once. `spare` has room for twice their
 * corners. */
static vec3 face_centre(const clustered_mesh *shape, size_t first, size_t end, keyed *spare) {
    size_t count = 3 * (end - first), distinct = 0;
    for (size_t i = 0; i < count; i++)
        spare[i] = (keyed){shape->mesh->corners[3 * first + i], 0};
    if (count > 3)
        radix_sort_serial(spare, spare + count, count);
    vec3 sum = {0, 0, 0};
    for (size_t i = 0; i < count; i++)
        if (i == 0 || spare[i].key != spare[i - 1].key) {
            sum = vec3_add(sum, vec3_sub(shape->mesh->points[spare[i].key], shape->origin));
            distinct++;
        }
    return vec3_scale(sum, 1 / (double)distinct);
}

/* A face belongs to the chunk in which it starts. */
static burin_status measure_faces(void *job, chunk part) {
    const depth_job *work = job;
    const clustered_mesh *shape = work->instance->shape;
    ARRAY(keyed) spare = {0};
    burin_status status = BURIN_OK;
    size_t first = part.begin;
    while (first < part.end && continues_face(shape->mesh, first))
        first++;
    while (first < part.end) {
        size_t end = first + 1;
        while (continues_face(shape->mesh, end))
            end++;
        status = ARRAY_RESERVE(work->context, &spare, 6 * (end - first));
        if (status != BURIN_OK)
            break;
        vec3 centre = face_centre(shape, first, end, spare.items);
        uint32_t key = float_key((float)plane_at(work->nearness, centre));
        for (; first < end; first++) {
            size_t number = work->instance->first_triangle + first;
            work->faces[number] = (keyed){key, (uint32_t)number};
        }
    }
    ARRAY_FREE(&spare);
    return status;
}

static burin_status sort_faces(burin_context *context, pixel_frame *frame, keyed *faces) {
    for (size_t i = 0; i < frame->instances.count; i++) {
        const pixel_instance *instance = &frame->instances.items[i];
        plane nearness = plane_before(frame->eye.z, &instance->to_render);
        nearness.normal = vec3_scale(nearness.normal, 1 / instance->shape->unit);
        depth_job work = {context, instance, nearness, faces};
        TRY(parallel_for(context, instance->shape->mesh->triangle_count, GRAIN, measure_faces,
                         &work));
    }
    TRY(radix_sort(context, faces, frame->triangle_count));
    for (uint32_t place = 0; place < frame->triangle_count; place++)
        frame->places.items[faces[place].value] = place;
    return BURIN_OK;
}

burin_status painter_order(burin_context *context, pixel_frame *frame) {
    if (frame->options.method != BURIN_METHOD_PAINTER)
        return BURIN_OK;
    keyed *faces;
    TRY(ARRAY_RESERVE(context, &frame->places, frame->triangle_count));
    TRY(ALLOCATE(context, faces, frame->triangle_count));
    burin_status status = sort_faces(context, frame, faces);
    memory_free(faces);
    return status;
}
