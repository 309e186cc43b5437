#include "arguments/flags.h"

#include "arguments/request.h"
#include "job/options/scan.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

enum {
    DRAW = 1 << COMMAND_DRAW,
    BATCH = 1 << COMMAND_BATCH,
    INFO = 1 << COMMAND_INFO,
    VIEW = 1 << COMMAND_VIEW,
    ALL = DRAW | BATCH | INFO | VIEW
};

static bool parse_shard(const value_kind *kind, const char *text, void *field) {
    double parts[2];
    if (!read_numbers(text, '/', parts, 2) || !is_whole_between(parts[1], 1, kind->most) ||
        !is_whole_between(parts[0], 1, parts[1]))
        return false;
    *(batch_shard *)field = (batch_shard){(int)parts[0], (int)parts[1]};
    return true;
}

static const value_kind shard_value = {parse_shard, .expected = "I/N, where I is from 1 to N",
                                       .most = INT_MAX};

/* Ordered as the rows read; there are too few of these for padding to matter. */
typedef struct own_flag { /* NOLINT(clang-analyzer-optin.performance.Padding) */
    const char *before;   /* the option that it is listed before; NULL: after them all */
    const char *group, *name, *placeholder;
    const value_kind *kind;
    size_t offset;
    unsigned commands;
    const char *default_value, *help;
    char letter;
} own_flag;

#define AT(field) offsetof(request, field)

/* clang-format off */
static const own_flag own_flags[] = {
    {"format", "Output", "output", "FILE", &path_value, AT(output), DRAW | BATCH, NULL,
     "The file to write, in the format of its extension; - is standard output. "
     "For a batch, the folder.", .letter = 'o'},
    {"light", "Camera", "save-camera", "FILE", &path_value, AT(saved_camera_path), DRAW | BATCH,
     .help = "Write the camera's matrices as JSON. In a batch, FILE follows each model's name."},

#define OF_BATCH "max-triangles", "Batch"
    {OF_BATCH, "base", "FOLDER", &path_value, AT(batch.base), BATCH,
     .help = "Name pictures by their models' paths from here. Default: the folder to draw, if it "
             "is the only PATH; otherwise the current folder."},
    {OF_BATCH, "match", "PATTERNS", &text_value, AT(batch.match), BATCH,
     .help = "Which files of a folder are models, such as '*.stl,*.dxf'. "
             "Default: the usual extensions."},
    {OF_BATCH, "shard", "I/N", &shard_value, AT(batch.shard), BATCH, "1/1",
     .help = "Draw only the Ith of N shares of the models, counting from 1."},
    {OF_BATCH, "force", NULL, &switch_value, AT(batch.force), BATCH, "off",
     .help = "Draw even what is up to date, and take over names that other models hold."},
    {OF_BATCH, "report", "on|off", &switch_value, AT(batch.report), BATCH, "on",
     .help = "Write report.jsonl and contact-sheet.html for the whole output folder."},
    {OF_BATCH, "max-seconds", "N", &positive_value, AT(batch.max_seconds), BATCH, "600",
     .help = "Give up on a model that takes longer."},
    {OF_BATCH, "max-memory", "BYTES", &amount_value, AT(batch.max_memory), BATCH,
     .help = "Give up on a model that needs more, such as 4G. Default: half of the machine's."},

#define GENERAL NULL, "General"
    {GENERAL, "json", NULL, &switch_value, AT(json), INFO, "off", .help = "Print one JSON object."},
    {GENERAL, "threads", "N", &WHOLE(0, 1024), AT(threads), ALL, "0",
     .help = "How many threads work; 0 is one a core. Output does not depend on it."},
    {GENERAL, "stats", NULL, &switch_value, AT(stats), ALL & ~VIEW, "off",
     .help = "Print the time of each stage, and counts, on standard error."},
    {GENERAL, "quiet", NULL, &switch_value, AT(quiet), ALL, "off",
     "No warnings and no progress bar.", .letter = 'q'},
    {GENERAL, "help", NULL, &switch_value, AT(help), ALL, "off",
     "Print the command's flags.", .letter = 'h'},
    {GENERAL, "version", NULL, &switch_value, AT(version), ALL, "off", .help = "Print the version."},
};
/* clang-format on */

static flag flag_of_own(const own_flag *own) {
    flag made = {
        value_as_option(own->kind), own->commands, own->letter, own->kind, own->offset, NULL};
    made.about.name = own->name;
    made.about.default_value = own->default_value;
    made.about.help = own->help;
    made.about.group = own->group;
    made.about.placeholder = own->placeholder;
    made.about.applies_to = own->commands == INFO    ? "burin info"
                            : own->commands == BATCH ? "burin batch"
                            : own->commands & INFO   ? "all commands"
                                                     : "burin draw and batch";
    return made;
}

/* A window shows one frame's colours, at its own size. */
static bool is_only_for_files(const char *name) {
    return find_name(NAMES("format", "pass", "frames", "fps", "orbit", "light-orbit", "paper",
                           "scale", "sheet", "title", "title-fields", "scale-bar", "north-arrow"),
                     name) >= 0;
}

static flag flag_of_option(const burin_option *option) {
    return (flag){*option, .commands = DRAW | BATCH | (option->is_for_models ? INFO : 0U) |
                                       (is_only_for_files(option->name) ? 0U : VIEW)};
}

const flag *all_flags(void) {
    static flag flags[FLAG_CAPACITY];
    if (flags[0].about.name)
        return flags;
    flag *next = flags;
    const own_flag *own = own_flags, *own_end = own_flags + LENGTH_OF(own_flags);
    burin_option option = burin_option_defaults();
    for (size_t i = 0; burin_option_at(i, &option); i++) {
        assert(i + LENGTH_OF(own_flags) + 1 < FLAG_CAPACITY);
        while (own->before && strcmp(own->before, option.name) == 0)
            *next++ = flag_of_own(own++);
        *next++ = flag_of_option(&option);
    }
    while (own < own_end)
        *next++ = flag_of_own(own++);
    const char *group = "";
    for (flag *each = flags; each < next; group = each++->about.group)
        each->heading = strcmp(each->about.group, group) != 0 ? each->about.group : NULL;
    return flags;
}
