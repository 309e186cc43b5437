#include "arguments/commands.h"

#include <burin.h>

/* In the order of the enum. */
#define COMMANDS(EACH)                                                                             \
    EACH("draw", "MODEL... -o FILE", "draw in the format of FILE's extension")                     \
    EACH("batch", "PATH... -o FOLDER", "draw each model of a collection, on all cores")            \
    EACH("info", "MODEL...", "print size, units, objects and faults")                              \
    EACH("view", "MODEL...", "turn the model and the light in a window")                           \
    EACH("styles", "[STYLE]", "print the flags that each style stands for")                        \
    EACH("help", "[COMMAND|flags]", "print a command's flags, or all of them")

#define NAME(name, ...) name,
#define ENTRY(...) {__VA_ARGS__},

const char *const command_names[] = {COMMANDS(NAME) NULL};
const command_entry commands[COMMAND_COUNT] = {COMMANDS(ENTRY)};

const char *const *command_choices(command of) {
    static const char *const help_topics[] = {COMMANDS(NAME) "flags", NULL};
    burin_option style = burin_option_defaults();
    burin_option_find("style", &style);
    return of == COMMAND_STYLES ? style.choices : of == COMMAND_HELP ? help_topics : NULL;
}

const example examples[] = {
    {"A line drawing with hatched shadows", "burin draw part.stl -o part.svg"},
    {"A shaded thumbnail",
     "burin draw part.stl -o part.png --size 256x256 --background transparent"},
    {"From 30 degrees round and 20 up, with a shadow on the ground",
     "burin draw house.obj -o house.png --view 30,20 --perspective --ground"},
    {"Three views on paper",
     "burin draw part.stl -o part.pdf --style technical --sheet third-angle"},
    {"A floor plan",
     "burin draw house.obj -o plan.pdf --style architect --view top --section up=30%"},
    {"A turntable", "burin draw part.stl -o part.gif --size 480x360 --frames 60 --orbit 360"},
    {"Depth and normals, with their camera",
     "burin draw part.stl -o part.npy --pass depth,normal --save-camera part.json"},
    {"A thumbnail of every model in a folder, and a contact sheet",
     "burin batch models -o thumbnails --size 256x256"}};
const size_t example_count = sizeof examples / sizeof *examples;

const char conventions[] =
    "Of a flag given twice the last one counts, and --no-FLAG turns a switch off.\n"
    "A LENGTH is in picture units, or ends in mm, or in % of its default. A LAYER is\n"
    "faces, shadow, section, hatch, section-hatch, shadow-outline, hidden, form,\n"
    "tangent, visible, contour, ghost, trails, centre-lines, cutting-line,\n"
    "dimensions, balloons, parts-list, labels or title-block; a pen's value with no\n"
    "LAYER= is for all lines.\n";
