#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "arguments/flags.h"
#include "process/outcome.h"

bool is_help_flag(const char *word);

enum { EXPLANATION_CAPACITY = 1024 };

/* Its help, its default, and its choices if the placeholder does not show them. */
void flag_explain(const flag *shown, char text[EXPLANATION_CAPACITY]);

/* One screen of examples. */
outcome help_print_examples(void);

/* The usage and the flags of one command. */
outcome help_print_command(command of);

outcome help_print_version(void);

/* `burin help [COMMAND|flags|markdown]` */
outcome help_run(int count, char **words);

#endif
