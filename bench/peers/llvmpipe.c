#define GL_GLEXT_PROTOTYPES
#include "llvmpipe.h"

#include "scene/meshes/mesh.h"

#include <GL/osmesa.h>
#include <stdlib.h>
#include <string.h>

enum { DEPTH_BITS = 24, MAP_SIDE = 2048 };

typedef struct vertex {
    float position[3], normal[3];
} vertex;

/* OpenGL's state is global, and so is what goes with it. */
static struct {
    const burin_mesh *mesh;
    GLuint shading, shadow_map; /* no map: 0 */
} peer;

/* The texture matrix takes a point to the light's view. */
static const char vertex_source[] =
    "uniform vec3 light; varying float facing; varying vec3 in_map;\n"
    "void main() {\n"
    "    gl_Position = ftransform();\n"
    "    facing = dot(gl_Normal, light);\n"
    "    in_map = (gl_TextureMatrix[0] * gl_Vertex).xyz * 0.5 + vec3(0.5, 0.5, 0.498);\n"
    "}\n";
static const char fragment_source[] =
    "uniform sampler2DShadow map; varying float facing; varying vec3 in_map;\n"
    "void main() {\n"
    "    float lit = max(facing, 0.0);\n"
    "    if (SHADOWS) lit *= shadow2D(map, in_map).r;\n"
    "    gl_FragColor = vec4(vec3(0.25 + 0.65 * lit), 1.0);\n"
    "}\n";

static void attach_shader(GLenum kind, const char *source, bool shadows) {
    const char *parts[] = {"#version 120\n#define SHADOWS ", shadows ? "true\n" : "false\n",
                           source};
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 3, parts, NULL);
    glCompileShader(shader);
    glAttachShader(peer.shading, shader);
}

static bool link_shading(bool shadows) {
    peer.shading = glCreateProgram();
    attach_shader(GL_VERTEX_SHADER, vertex_source, shadows);
    attach_shader(GL_FRAGMENT_SHADER, fragment_source, shadows);
    glLinkProgram(peer.shading);
    GLint is_linked = GL_FALSE;
    glGetProgramiv(peer.shading, GL_LINK_STATUS, &is_linked);
    return is_linked;
}

static void upload(GLenum kind, const void *data, size_t bytes) {
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(kind, buffer);
    glBufferData(kind, (GLsizeiptr)bytes, data, GL_STATIC_DRAW);
}

static bool upload_mesh(const burin_mesh *mesh) {
    vertex *vertices = calloc(mesh->point_count, sizeof *vertices);
    vec3 *normals = calloc(mesh->point_count, sizeof *normals);
    bool has_memory = vertices && normals;
    for (uint32_t corner = 0; has_memory && corner < 3 * mesh->triangle_count; corner++) {
        vec3 *sum = &normals[mesh->corners[corner]];
        *sum = vec3_add(*sum, mesh_triangle_normal(mesh, corner / 3));
    }
    for (uint32_t i = 0; has_memory && i < mesh->point_count; i++) {
        vec3 p = mesh->points[i], n = vec3_unit(normals[i]);
        vertices[i] =
            (vertex){{(float)p.x, (float)p.y, (float)p.z}, {(float)n.x, (float)n.y, (float)n.z}};
    }
    upload(GL_ARRAY_BUFFER, vertices, mesh->point_count * sizeof *vertices);
    upload(GL_ELEMENT_ARRAY_BUFFER, mesh->corners, mesh->triangle_count * sizeof(uint32_t[3]));
    free(vertices);
    free(normals);
    glVertexPointer(3, GL_FLOAT, sizeof(vertex), NULL);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in place of the pointer.
    glNormalPointer(GL_FLOAT, sizeof(vertex), (const void *)offsetof(vertex, normal));
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_NORMAL_ARRAY);
    return has_memory;
}

static bool make_shadow_map(void) {
    GLuint depths;
    glGenTextures(1, &depths);
    glBindTexture(GL_TEXTURE_2D, depths);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, MAP_SIDE, MAP_SIDE, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &peer.shadow_map);
    glBindFramebuffer(GL_FRAMEBUFFER, peer.shadow_map);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths, 0);
    glDrawBuffer(GL_NONE);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool llvmpipe_start(const burin_mesh *mesh, const burin_camera *camera, bool shadows,
                    burin_color *pixels) {
    OSMesaContext context = OSMesaCreateContextExt(OSMESA_RGBA, DEPTH_BITS, 0, 0, NULL);
    if (!context ||
        !OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, camera->width, camera->height) ||
        !strstr((const char *)glGetString(GL_RENDERER), "llvmpipe"))
        return false;
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glClearColor(1, 1, 1, 1);
    peer.mesh = mesh;
    return upload_mesh(mesh) && link_shading(shadows) && (!shadows || make_shadow_map());
}

/* A parallel view along `forward`, with `centre` in the middle and deep enough for the mesh. */
static void load_view(GLenum matrix, vec3 centre, vec3 forward, vec3 up, vec2 extent) {
    box bounds = peer.mesh->bounds;
    double depth = box_diagonal(bounds) + 2 * vec3_distance(centre, box_centre(bounds));
    vec3 ahead = vec3_unit(forward), right = vec3_unit(vec3_cross(ahead, up));
    vec3 x = vec3_scale(right, 2 / extent.x), z = vec3_scale(ahead, 2 / depth);
    vec3 y = vec3_scale(vec3_cross(right, ahead), 2 / extent.y);
    const double rows[4][4] = {{x.x, x.y, x.z}, {y.x, y.y, y.z}, {z.x, z.y, z.z}, {0, 0, 0, 1}};
    glMatrixMode(matrix);
    glLoadTransposeMatrixd((const double *)rows);
    glTranslated(-centre.x, -centre.y, -centre.z);
}

static void draw_pass(GLuint framebuffer, int width, int height) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawElements(GL_TRIANGLES, (GLsizei)(3 * peer.mesh->triangle_count), GL_UNSIGNED_INT, NULL);
}

static void draw_shadow_map(vec3 to_light, vec3 up) {
    vec3 centre = box_centre(peer.mesh->bounds), forward = vec3_scale(to_light, -1);
    double side = box_diagonal(peer.mesh->bounds);
    load_view(GL_TEXTURE, centre, forward, up, (vec2){side, side});
    load_view(GL_PROJECTION, centre, forward, up, (vec2){side, side});
    glUseProgram(0);
    draw_pass(peer.shadow_map, MAP_SIDE, MAP_SIDE);
}

void llvmpipe_draw(const burin_camera *camera, const burin_light *light) {
    vec3 to_light = vec3_unit(light->position);
    if (peer.shadow_map)
        draw_shadow_map(to_light, camera->up);
    vec2 extent = {camera->ortho_height * camera->width / camera->height, camera->ortho_height};
    load_view(GL_PROJECTION, camera->target, vec3_sub(camera->target, camera->eye), camera->up,
              extent);
    glUseProgram(peer.shading);
    glUniform3f(glGetUniformLocation(peer.shading, "light"), (float)to_light.x, (float)to_light.y,
                (float)to_light.z);
    draw_pass(0, camera->width, camera->height);
    glFinish();
}
