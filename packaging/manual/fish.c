#include "manual.h"

static escapes quoted = {['\''] = "\\'", ['\\'] = "\\\\"};

static void print_choices(const char *const *choices) {
    printf(" -x -a '");
    print_words(choices);
    printf("'");
}

static void print_command(command of) {
    const command_entry *shown = &commands[of];
    printf("complete -c burin -n __fish_use_subcommand -f -a %s -d '", shown->name);
    print_escaped(shown->summary, quoted);
    puts("'");
    if (!command_choices(of))
        return;
    printf("complete -c burin -n '__fish_seen_subcommand_from %s'", shown->name);
    print_choices(command_choices(of));
    putchar('\n');
}

static void print_flag(const flag *shown) {
    static const char *const offers[] = {[OFFER_NO_VALUE] = "",
                                         [OFFER_FILES] = " -r -F",
                                         [OFFER_FOLDERS] = " -x -a '(__fish_complete_directories)'",
                                         [OFFER_CHOICES] = "",
                                         [OFFER_NONE] = " -x"};
    printf("complete -c burin -n '__fish_seen_subcommand_from");
    for (command of = 0; of < COMMAND_COUNT; of++)
        if (flag_applies_to(shown, of))
            printf(" %s", commands[of].name);
    printf("' -l %s%s", shown->about.name, offers[offer_for(shown)]);
    if (shown->letter)
        printf(" -s %c", shown->letter);
    if (offer_for(shown) == OFFER_CHOICES)
        print_choices(shown->about.choices);
    printf(" -d '");
    print_summary(shown, quoted);
    puts("'");
}

void print_fish(void) {
    for (command of = 0; of < COMMAND_COUNT; of++)
        print_command(of);
    for (const flag *each = all_flags(); each->about.name; each++)
        print_flag(each);
}
