#include "commands/styles.h"

#include "arguments/parse.h"

#include <stdio.h>

static void print_flags(const char *style) {
    const char *name, *value;
    for (size_t i = 0; (name = burin_style_option(style, i, &value)); i++) {
        burin_option option = burin_option_defaults();
        burin_option_find(name, &option);
        printf("%s--%s", i > 0 ? " " : "", name);
        if (option.placeholder)
            printf(" %s", value);
    }
    putchar('\n');
}

outcome styles_print(int count, char **words) {
    const char *const *names = command_choices(COMMAND_STYLES);
    if (count > 2)
        return COMPLAIN(MISUSED, "burin styles takes one style's name, or none");
    if (count == 2) {
        int chosen;
        CHECK(choose_name(names, "the style", words[1], &chosen));
        print_flags(names[chosen]);
        return finish_printing();
    }
    for (size_t i = 0; names[i]; i++) {
        printf("%s%s: %s\n    ", i > 0 ? "\n" : "", names[i], burin_style_help(names[i]));
        print_flags(names[i]);
    }
    return finish_printing();
}
