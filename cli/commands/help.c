#include "commands/help.h"

#include "arguments/parse.h"
#include "job/options/advice.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 28, SUMMARY_COLUMN = 31, LINE_WIDTH = 80 };

bool is_help_flag(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

outcome help_print_examples(void) {
    puts("burin draws 3D models with hidden surfaces removed and shadows hatched.\n");
    for (const command_entry *shown = commands; shown < commands + COMMAND_COUNT; shown++) {
        int column = printf("burin %s %s", shown->name, shown->operands);
        printf("%*s%s\n", SUMMARY_COLUMN - column, "", shown->summary);
    }
    putchar('\n');
    for (size_t i = 0; i < example_count; i++)
        printf("%s:\n  %s\n", examples[i].purpose, examples[i].line);
    return finish_printing();
}

outcome help_print_version(void) {
    printf("burin %s\n", burin_version());
    return finish_printing();
}

void flag_explain(const flag *shown, char text[EXPLANATION_CAPACITY]) {
    const burin_option *about = &shown->about;
    char choices[ADVICE_CAPACITY] = "";
    if (about->placeholder && about->choices && !strpbrk(about->placeholder, "|="))
        describe_values(about, choices);
    int length = snprintf(text, EXPLANATION_CAPACITY, "%s", about->help);
    if (about->placeholder && about->default_value)
        length += snprintf(text + length, EXPLANATION_CAPACITY - (size_t)length, " Default: %s.",
                           about->default_value);
    if (*choices)
        snprintf(text + length, EXPLANATION_CAPACITY - (size_t)length, " Values: %s.", choices);
}

static int print_name(const flag *shown, const char *bar) {
    int width = shown->letter ? printf("-%c, ", shown->letter) : 0;
    width += printf("--%s%s", shown->about.name, shown->about.placeholder ? " " : "");
    for (const char *letter = shown->about.placeholder; letter && *letter; letter++)
        width += *letter == '|' ? printf("%s", bar) : printf("%c", *letter);
    return width;
}

static void print_wrapped(const char *text, int column) {
    while (*text) {
        int length = (int)strcspn(text, " ");
        if (column + 1 + length > LINE_WIDTH)
            column = printf("\n") - 1;
        column +=
            printf("%*s%.*s", column < HELP_COLUMN ? HELP_COLUMN - column : 1, "", length, text);
        text += length + (text[length] == ' ');
    }
    putchar('\n');
}

/* Of one command, or with COMMAND_COUNT of all. */
static outcome print_flags(command of) {
    const char *heading = NULL;
    for (const flag *shown = all_flags(); shown->about.name; shown++) {
        heading = shown->heading ? shown->heading : heading;
        if (of != COMMAND_COUNT && !flag_applies_to(shown, of))
            continue;
        if (heading)
            printf("\n%s\n", heading);
        heading = NULL;
        char text[EXPLANATION_CAPACITY];
        flag_explain(shown, text);
        int column = printf("  ");
        column += print_name(shown, "|");
        print_wrapped(text, column < HELP_COLUMN - 1 ? column : LINE_WIDTH);
    }
    return finish_printing();
}

outcome help_print_command(command of) {
    const command_entry *shown = &commands[of];
    bool has_flags = !command_choices(of);
    printf("Usage: burin %s %s%s\n%c%s.\n", shown->name, shown->operands,
           has_flags ? " [flags]" : "", toupper(*shown->summary), shown->summary + 1);
    if (of == COMMAND_BATCH)
        puts("A PATH is a model, a folder of them, or - for a list of paths on standard input.");
    if (has_flags && of != COMMAND_INFO)
        printf("\n%s", conventions);
    return print_flags(of);
}

/* The tables of docs/command.md. */
static outcome print_markdown(void) {
    for (const flag *shown = all_flags(); shown->about.name; shown++) {
        if (shown->heading)
            printf("\n### %s\n\n| Flag | Meaning | Applies to |\n| --- | --- | --- |\n",
                   shown->heading);
        char text[EXPLANATION_CAPACITY];
        flag_explain(shown, text);
        printf("| `");
        print_name(shown, "\\|");
        printf("` | %s | %s |\n", text, shown->about.applies_to);
    }
    return finish_printing();
}

outcome help_run(int count, char **words) {
    if (count < 2 || is_help_flag(words[1]))
        return help_print_examples();
    if (strcmp(words[1], "markdown") == 0)
        return print_markdown();
    int topic;
    CHECK(choose_name(command_choices(COMMAND_HELP), "the topic", words[1], &topic));
    if (topic < COMMAND_COUNT)
        return help_print_command((command)topic);
    fputs(conventions, stdout);
    return print_flags(COMMAND_COUNT);
}
