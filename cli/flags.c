#include "flags.h"

#include "styles.h"

#include <assert.h>
#include <string.h>

enum {
    PIXEL_LOOKS = TRAIT_SHADED | TRAIT_INK | TRAIT_CLASSIC,
    PICTURES = PIXEL_LOOKS | TRAIT_DRAWING
};

static const flag_scope always = {TRAIT_INFO | TRAIT_DRAW, "all commands"};
static const flag_scope info = {TRAIT_INFO, "burin info"};
static const flag_scope draw = {TRAIT_DRAW, "burin draw and batch"};
static const flag_scope batch = {TRAIT_BATCH, "burin batch"};
static const flag_scope pictures = {PICTURES, "pictures, not data passes"};
static const flag_scope backed = {TRAIT_BACKGROUND, "pictures in SVG, PDF and raster formats"};
static const flag_scope coloured = {TRAIT_SHADED | TRAIT_DRAWING, "shaded pictures and drawings"};
static const flag_scope hatched = {TRAIT_INK | TRAIT_DRAWING, "drawings and --look ink"};
static const flag_scope drawings = {TRAIT_DRAWING, "drawings (vector formats, or --look drawing)"};
static const flag_scope rasters = {TRAIT_RASTER, "raster formats"};
static const flag_scope shaded = {TRAIT_SHADED, "shaded pictures in raster formats"};
static const flag_scope smooth = {TRAIT_SHADED | TRAIT_INK | TRAIT_RASTER_DRAWING,
                                  "raster pictures but --look classic"};
static const flag_scope inked = {TRAIT_INK | TRAIT_CLASSIC | TRAIT_RASTER_DRAWING,
                                 "raster formats with --look ink, classic or drawing"};
static const flag_scope lossy = {TRAIT_LOSSY, "JPEG and WebP"};
static const flag_scope animated = {TRAIT_ANIMATED, "GIF"};
static const flag_scope plotted = {TRAIT_PLOTTED, "HPGL, G-code and --plot"};
static const flag_scope gcode = {TRAIT_GCODE, "G-code"};
static const flag_scope raster_drawings = {TRAIT_RASTER_DRAWING,
                                           "raster formats with --look drawing"};
static const flag_scope layered = {TRAIT_LAYERS, "SVG and DXF"};

const char *const pass_names[PASS_COUNT + 1] = {"color",  "depth", "shadow",
                                                "normal", "face",  "object"};

const char *const method_names[] = {"zbuffer", "painter", "cull", NULL};

#define AT(field) offsetof(settings, field)
#define ON_OFF TOGGLE("off", "on")

/* clang-format off */
const flag flags[] = {
    {"output", "FILE", &text_value, AT(output), &draw,
     "The file to write, in the format of its extension; - is standard output. "
     "For a batch, the folder.",
     .heading = "Output", .letter = 'o'},
    {"format", "FORMAT", &format_value, AT(format), &draw,
     .help = "The format, where the extension does not tell it. Default for a batch: png."},
    {"size", "WxH", &size_value, AT(size), &draw,
     "The picture's size in pixels or SVG units. Default: 1200x900.", .rivalries = RIVAL_SIZE},
    {"style", "STYLE", &CHOICE_OF(style_names), AT(style), &draw,
     .help = "A named set of flags, which your own flags override. burin styles prints them."},
    {"look", "LOOK", &CHOICE("shaded", "ink", "classic", "drawing"), AT(look), &pictures,
     .help = "What a raster picture shows. drawing is what a vector format would hold. "
             "Default: shaded."},
    {"background", "COLOR", &color_value, AT(render.background), &backed,
     .help = "What is behind the model. Default: white."},
    {"quality", "N", &WHOLE(1, 100), AT(quality), &lossy,
     .help = "From 1 to 100, where WebP is lossless. Default: 90."},

    {"model-up", "AXIS", &CHOICE("z", "y"), AT(model_up), &always,
     "The model's up axis. Default: what its format or its exporter implies.", .heading = "Model"},
    {"units", "UNIT", &unit_value, AT(unit), &always,
     .help = "The unit of models that state none. Default: mm."},
    {"only", "NAMES", &text_value, AT(only), &always,
     .help = "Keep just these objects: names with commas between, in which * and ? match."},
    {"omit", "NAMES", &text_value, AT(omit), &always,
     .help = "Leave these objects out. burin info lists the names."},
    {"color", "COLOR", &opaque_color_value, AT(render.color), &coloured,
     .help = "The colour of faces that have none of their own."},
    {"ground", NULL, &ON_OFF, AT(ground), &draw,
     .help = "Catch the model's shadow on an unseen floor."},
    {"section", "PLANE", &plane_value, AT(section), &draw,
     .help = "Cut at z=V (or x, y, up; V may be a percentage) and take away the side nearer the eye; "
             "or at X,Y,Z:NX,NY,NZ, a point and a normal toward the side to take away."},

    {"view", "VIEW", &view_value, AT(framing), &draw,
     "Where the model is framed from. The four corners are isometric. Default: front-right.",
     .heading = "Camera", .rivalries = RIVAL_PLACE},
    {"perspective", NULL, &ON_OFF, AT(perspective), &draw,
     "Perspective in place of a parallel projection.",
     .rivalries = RIVAL_PROJECTION, .excludes = NAMES("camera")},
    {"two-point", NULL, &ON_OFF, AT(framing.two_point), &draw,
     "Perspective in which verticals stay vertical.", .excludes = NAMES("ortho", "camera")},
    {"fov", "DEG", &NUMBER(0.001, 179.999), AT(framing.fov), &draw,
     "Perspective, by its vertical angle.", .rivalries = RIVAL_LENS, .excludes = NAMES("camera")},
    {"ortho", "HEIGHT", &positive_value, AT(ortho_height), &draw,
     "Parallel, with HEIGHT model units from top to bottom.",
     .rivalries = RIVAL_LENS | RIVAL_PROJECTION, .excludes = NAMES("camera")},
    {"margin", "LENGTH", &length_value, AT(margin), &draw,
     "The space left clear round a framed model; % is of the picture's shorter side. "
     "Default: 5%; on paper, 10mm.",
     .excludes = NAMES("camera")},
    {"eye", "X,Y,Z", &point_value, AT(eye), &draw,
     "Stand here, and fit nothing. The view is in perspective unless --ortho is given.",
     .rivalries = RIVAL_PLACE},
    {"target", "X,Y,Z", &point_value, AT(target), &draw,
     "The point at the picture's centre. Default: the model's centre.",
     .excludes = NAMES("camera")},
    {"up", "X,Y,Z", &direction_value, AT(up), &draw,
     "The camera's up and the axis of turns. Default: the model's, which --model-up sets.",
     .needs = NAMES("eye")},
    {"camera", "FILE", &text_value, AT(camera_path), &draw,
     "Take the camera and the size from matrices in JSON.", .rivalries = RIVAL_PLACE},
    {"save-camera", "FILE", &text_value, AT(saved_camera_path), &draw,
     .help = "Write the camera's matrices as JSON. In a batch, FILE follows each model's name."},

    {"light", "X,Y,Z", &direction_value, AT(light), &draw,
     "The direction toward a distant light. Default: the viewer's upper left.",
     .heading = "Light", .rivalries = RIVAL_LIGHT},
    {"light-at", "X,Y,Z", &point_value, AT(light), &draw,
     "A point light, which may stand inside the model.", .rivalries = RIVAL_LIGHT},
    {"light-in-view", "X,Y,Z", &direction_value, AT(light), &draw,
     "A distant light, by its direction right, up and toward the viewer.",
     .rivalries = RIVAL_LIGHT},
    {"sun", "LAT,LON,TIME", &sun_value, AT(sun), &draw,
     "The sun at a place and a time, such as 52.5,13.4,2030-06-21T15:00+02:00.",
     .rivalries = RIVAL_LIGHT},
    {"north", "DEG", &number_value, AT(sun.north), &draw,
     "Where north lies in the top view, anticlockwise from straight up. Default: 0.",
     .needs = NAMES("sun")},
    {"shadows", "on|off", &ON_OFF, AT(render.shadows), &pictures,
     "Whether faces cast shadows. Default: on.", .neutral = "on"},

    {"crease", "DEG", &NUMBER(0, 180), AT(draw.crease), &pictures,
     "A sharper bend is a line, and a gentler one is shaded smoothly. Default: 30.",
     .heading = "Lines and shading"},
    {"exact", NULL, &ON_OFF, AT(draw.exact), &draw,
     .help = "The mesh's true geometry: nothing is smoothed or thinned for looks."},
    {"hidden", "none|dashed", &TOGGLE("none", "dashed"), AT(draw.hidden), &drawings,
     "Whether hidden lines are drawn. Default: none.", .neutral = "none"},
    {"merge-flush", NULL, &ON_OFF, AT(draw.merge_flush), &drawings,
     .help = "Leave out the seam between flush solids."},
    {"hatch", "MODE", &CHOICE("none", "shadow", "tone", "surface", "stipple"), AT(draw.hatch),
     &drawings,
     "How shade is drawn. Default: surface; with --hatch-angle, shadow; with --fill, none.",
     .neutral = "none"},
    {"hatch-angle", "DEG", &number_value, AT(draw.hatch_angle), &hatched,
     .help = "The slope of hatching, rising to the right. Default: 45."},
    {"hatch-spacing", "LENGTH", &length_value, AT(hatch_spacing), &hatched,
     .help = "The distance between hatch lines. Default: to suit the picture's size."},
    {"fill", "AREAS", &CHOICES_OF(NAMES("none", "shadow", "faces")), AT(fills), &drawings,
     "What is filled, as closed outlines. Default: none.", .neutral = "none"},
    {"shadow-outline", NULL, &ON_OFF, AT(draw.shadow_outline), &drawings,
     .help = "Stroke the edges of shadows."},

    {"pen-width", "LAYER=LENGTH,...", &FOR_LAYERS(&length_value, picture_length), AT(pen_widths),
     &drawings, "Line widths. Default: to suit the picture's size.", .heading = "Pens"},
    {"pen-color", "LAYER=COLOR,...", &FOR_LAYERS(&color_value, burin_color), AT(pen_colors),
     &drawings, .help = "The colours of lines and fills."},
    {"pen-dash", "LAYER=DASH:GAP,...", &FOR_LAYERS(&dashes_value, dash_pattern), AT(pen_dashes),
     &drawings, .help = "Dashes, in line widths, or solid."},
    {"pen-number", "LAYER=N,...", &FOR_LAYERS(&WHOLE(1, 255), int), AT(pen_numbers), &plotted,
     .help = "Which of a plotter's pens draws each layer."},
    {"layer-by", "kind|object", &TOGGLE("kind", "object"), AT(vector.by_object), &layered,
     .help = "A layer for each kind of line, or for each object. Default: kind."},

    {"paper", "SIZE", &paper_value, AT(paper), &drawings,
     "A0 to A6, B0 to B6, letter, legal, tabloid, ansi-a to ansi-e or arch-a to arch-e, which "
     "-portrait may follow; or WxH in millimetres. Default where paper is needed: A4.",
     .heading = "Paper", .rivalries = RIVAL_SIZE, .excludes = NAMES("camera")},
    {"scale", "A:B", &scale_value, AT(scale), &drawings,
     "Draw on paper at this scale, true to the model's units. Default: fill the paper.",
     .excludes = NAMES("size", "camera", "ortho")},
    {"sheet", "LAYOUT", &CHOICE("first-angle", "third-angle"), AT(sheet), &drawings,
     "Three aligned views at one scale and an isometric, on paper.",
     .excludes = NAMES("size", "view", "perspective", "two-point", "fov", "ortho", "eye", "target",
                       "camera", "light-in-view", "orbit")},
    {"dpi", "N", &NUMBER(1, 10000), AT(dots_per_inch), &raster_drawings,
     .help = "Pixels to the inch, for paper and for lengths in mm. Default: 96; on paper, 300."},

    {"plot", NULL, &ON_OFF, AT(plot), &drawings,
     "Make all of it solid strokes, in an order with short travel, as HPGL and G-code always are.",
     .heading = "Plotting"},
    {"plot-tolerance", "MM", &NUMBER(0.001, 100), AT(plotting.tolerance), &plotted,
     .help = "How far a stroke may move when it is joined and simplified. Default: 0.03."},
    {"plot-min-length", "MM", &NUMBER(0, 100), AT(plotting.min_length), &plotted,
     .help = "Shorter strokes are dropped. Default: 0.25."},
    {"plot-fill-width", "MM", &NUMBER(0.01, 100), AT(plotting.fill_width), &plotted,
     .help = "The width of the pen that rules filled areas. Default: 0.3."},
    {"pen-up", "GCODE", &text_value, AT(vector.pen_up), &gcode,
     .help = "What lifts the pen. Default: G0 Z3."},
    {"pen-down", "GCODE", &text_value, AT(vector.pen_down), &gcode,
     .help = "What lowers the pen. Default: G1 Z0."},
    {"pen-change", "GCODE", &text_value, AT(vector.pen_change), &gcode,
     .help = "What goes between layers of different pens, such as M0. Default: nothing."},
    {"feed", "N", &NUMBER(1, 1000000), AT(vector.feed), &gcode,
     .help = "Millimetres a minute with the pen down. Default: 2000."},

    {"method", "METHOD", &CHOICE_OF(method_names), AT(render.method), &draw,
     "How hidden faces are removed. In a drawing, painter gives whole faces, far to near. "
     "Default: zbuffer.", .heading = "Pixels"},
    {"aa", "N", &WHOLE(1, 8), AT(render.aa), &smooth,
     "Anti-aliasing, by N x N samples a pixel; 1 turns it off.", .neutral = "1"},
    {"edges", "on|off", &ON_OFF, AT(render.edges), &shaded,
     "Feature lines over the picture. Default: off.", .neutral = "off"},
    {"one-bit", NULL, &ON_OFF, AT(render.one_bit), &inked,
     .help = "Pure black and white, for print and e-paper."},
    {"pass", "PASSES", &CHOICES_OF(pass_names), AT(passes), &rasters,
     .help = "What is written: values in NPY, pictures in other formats. Default: color."},

    {"frames", "N", &WHOLE(1, 1000000), AT(frames), &draw,
     "Draw N frames: into one GIF, RGBA or NPY file, or else into numbered files.",
     .heading = "Motion"},
    {"orbit", "DEG", &number_value, AT(framing.orbit), &draw,
     .help = "Turn the eye by DEG over the frames, anticlockwise about the up axis."},
    {"light-orbit", "DEG", &number_value, AT(framing.light_orbit), &draw,
     .help = "Turn the light likewise. Default: a light that is set by the view turns with the eye."},
    {"fps", "N", &NUMBER(0.01, 50), AT(frames_per_second), &animated,
     "Frames a second. Default: 25.", .needs = NAMES("frames")},

    {"base", "FOLDER", &text_value, AT(batch.base), &batch,
     "Name pictures by their models' paths from here. Default: the folder to draw, if it is the "
     "only PATH; otherwise the current folder.", .heading = "Batch"},
    {"match", "PATTERNS", &text_value, AT(batch.match), &batch,
     .help = "Which files of a folder are models, such as '*.stl,*.dxf'. "
             "Default: the usual extensions."},
    {"shard", "I/N", &shard_value, AT(batch.shard), &batch,
     .help = "Draw only the Ith of N shares of the models, counting from 1."},
    {"force", NULL, &ON_OFF, AT(batch.force), &batch,
     .help = "Draw even what is up to date, and take over names that other models hold."},
    {"report", "on|off", &ON_OFF, AT(batch.report), &batch,
     .help = "Write report.jsonl and contact-sheet.html for the whole output folder. Default: on."},
    {"max-seconds", "N", &positive_value, AT(batch.max_seconds), &batch,
     .help = "Give up on a model that takes longer. Default: 600."},
    {"max-memory", "BYTES", &amount_value, AT(batch.max_memory), &batch,
     .help = "Give up on a model that needs more, such as 4G. Default: half of the machine's."},

    {"max-triangles", "N", &amount_value, AT(read.max_triangles), &always,
     "Refuse a model with more triangles, counting each instance. Default: 100M.", .heading = "Limits"},
    {"max-pixels", "N", &amount_value, AT(max_pixels), &draw,
     .help = "Refuse a larger raster picture. Default: 1100M."},
    {"max-texture-pixels", "N", &amount_value, AT(read.max_texture_pixels), &always,
     .help = "Refuse a larger texture. Default: as many as 16384 x 16384."},
    {"max-unpacked-bytes", "N", &amount_value, AT(read.max_unpacked_bytes), &always,
     .help = "Refuse a gzip file or an archive that unpacks to more. Default: 2 GiB."},
    {"max-node-depth", "N", &WHOLE(1, 4096), AT(read.max_node_depth), &always,
     .help = "Refuse a deeper tree of nodes. Default: 256."},
    {"max-import-seconds", "N", &positive_value, AT(read.max_import_seconds), &always,
     .help = "Give up on a model that Assimp takes longer over, for each megabyte. Default: 5."},
    {"asset-root", "FOLDER", &text_value, AT(read.asset_root), &always,
     .help = "Let models name files under this folder as well as under their own."},

    {"json", NULL, &ON_OFF, AT(json), &info, "Print one JSON object.", .heading = "General"},
    {"threads", "N", &WHOLE(0, 1024), AT(threads), &always,
     .help = "How many threads work. Output does not depend on it. Default: 0, one a core."},
    {"stats", NULL, &ON_OFF, AT(stats), &always,
     .help = "Print the time of each stage, and counts, on standard error."},
    {"quiet", NULL, &ON_OFF, AT(quiet), &always,
     "No warnings and no progress bar.", .letter = 'q'},
    {"help", NULL, &ON_OFF, AT(help), &always, "Print the command's flags.", .letter = 'h'},
    {"version", NULL, &ON_OFF, AT(version), &always, .help = "Print the version."},
};
/* clang-format on */

const size_t flag_count = LENGTH_OF(flags);
_Static_assert(LENGTH_OF(flags) <= FLAG_CAPACITY, "settings.given is too short");

size_t flag_index(const char *name) {
    size_t i = 0;
    while (i < flag_count && strcmp(flags[i].name, name) != 0)
        i++;
    assert(i < flag_count);
    return i;
}
