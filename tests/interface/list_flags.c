/* Prints the commands, their flags and the flags' choices, one fact a line. */
#include "flags.h"

#include <stdio.h>

static void list_choices(const char *owner, const char *name, const char *const *choices) {
    for (; choices && *choices; choices++)
        printf("choice %s%s %s\n", owner, name, *choices);
}

static void list_command(command of) {
    const char *name = commands[of].name;
    printf("command %s\n", name);
    list_choices("", name, commands[of].choices);
    for (const flag *listed = flags; listed < flags + flag_count; listed++)
        if (flag_applies_to(listed, of))
            printf("flag %s --%s\n", name, listed->name);
}

static void list_flag(const flag *listed) {
    printf("%s --%s\n", listed->placeholder ? "valued" : "switch", listed->name);
    if (listed->letter)
        printf("letter --%s -%c\n", listed->name, listed->letter);
    if (listed->placeholder)
        list_choices("--", listed->name, listed->kind->choices);
}

int main(void) {
    for (command of = 0; of < COMMAND_COUNT; of++)
        list_command(of);
    for (size_t i = 0; i < flag_count; i++)
        list_flag(&flags[i]);
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        printf("layer %s\n", burin_layer_name(layer));
    return (int)finish_printing();
}
