/* What the help, the man page and the completions say of the commands. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <stddef.h>

typedef enum command {
    COMMAND_DRAW,
    COMMAND_BATCH,
    COMMAND_INFO,
    COMMAND_VIEW,
    COMMAND_STYLES,
    COMMAND_HELP,
    COMMAND_COUNT
} command;

typedef struct command_entry {
    const char *name, *operands, *summary;
} command_entry;

extern const command_entry commands[COMMAND_COUNT];

/* They end with NULL. */
extern const char *const command_names[];

/* Likewise, of an operand that is not a file; or NULL. Those of help start with the commands. */
const char *const *command_choices(command of);

typedef struct example {
    const char *purpose, *line;
} example;

extern const example examples[];
extern const size_t example_count;

/* What holds for all flags, in lines of at most 80 letters. */
extern const char conventions[];

#endif
