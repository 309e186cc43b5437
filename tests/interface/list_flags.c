/* Prints the commands, their flags and the flags' defaults and choices, one fact a line. */
#include "arguments/flags.h"
#include "process/outcome.h"

#include <stdio.h>

static void list_choices(const char *owner, const char *name, const char *const *choices) {
    for (; choices && *choices; choices++)
        printf("choice %s%s %s\n", owner, name, *choices);
}

static void list_command(command of) {
    const char *name = commands[of].name;
    printf("command %s\n", name);
    list_choices("", name, command_choices(of));
    for (const flag *listed = all_flags(); listed->about.name; listed++)
        if (flag_applies_to(listed, of))
            printf("flag %s --%s\n", name, listed->about.name);
}

static void list_flag(const flag *listed) {
    printf("%s --%s\n", listed->about.placeholder ? "valued" : "switch", listed->about.name);
    if (listed->letter)
        printf("letter --%s -%c\n", listed->about.name, listed->letter);
    if (listed->about.default_value)
        printf("default --%s %s\n", listed->about.name, listed->about.default_value);
    if (listed->about.placeholder && flag_has_choices(listed))
        list_choices("--", listed->about.name, listed->about.choices);
}

int main(void) {
    for (command of = 0; of < COMMAND_COUNT; of++)
        list_command(of);
    for (const flag *each = all_flags(); each->about.name; each++)
        list_flag(each);
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        printf("layer %s\n", burin_layer_name(layer));
    return (int)finish_printing();
}
