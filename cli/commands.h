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
    const char *const *choices; /* of an operand that is not a file; they end with NULL */
} command_entry;

extern const command_entry commands[COMMAND_COUNT];

/* Both end with NULL. */
extern const char *const command_names[];
extern const char *const help_topics[]; /* the commands, then "flags" */

typedef struct example {
    const char *purpose, *line;
} example;

extern const example examples[];
extern const size_t example_count;

/* What holds for all flags, in lines of at most 80 letters. */
extern const char conventions[];

#endif
