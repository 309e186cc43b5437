#include "manual.h"

/* bash cuts --flag=value into three words. */
static const char opening[] =
    "_burin() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=\n"
    "    [[ $word == = ]] && word=\n"
    "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    case $before in\n";

static const char ending[] = "        *) compopt -o default ;;\n"
                             "        esac ;;\n"
                             "    esac\n"
                             "    mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$word\")\n"
                             "}\n"
                             "complete -F _burin burin\n";

static void print_choices(const char *const *choices) {
    printf("choices='");
    print_words(choices);
    printf("'");
}

static void print_value_case(const flag *shown) {
    offer offered = offer_for(shown);
    if (offered == OFFER_NO_VALUE)
        return;
    printf("    --%s", shown->about.name);
    if (shown->letter)
        printf(" | -%c", shown->letter);
    printf(") ");
    if (offered == OFFER_CHOICES)
        print_choices(shown->about.choices);
    else if (offered != OFFER_NONE)
        printf("compopt -o %s", offered == OFFER_FILES ? "default" : "dirnames");
    puts(" ;;");
}

static void print_command_case(command of) {
    printf("        *:%s:", commands[of].name);
    if (command_choices(of)) {
        printf("*) ");
        print_choices(command_choices(of));
    } else {
        printf("-*) choices='");
        for (const flag *each = all_flags(); each->about.name; each++)
            if (flag_applies_to(each, of))
                printf(" --%s", each->about.name);
        printf("'");
    }
    puts(" ;;");
}

void print_bash(void) {
    fputs(opening, stdout);
    for (const flag *each = all_flags(); each->about.name; each++)
        print_value_case(each);
    printf("    *)\n        case $COMP_CWORD:${COMP_WORDS[1]}:$word in\n        1:*) ");
    print_choices(command_names);
    puts(" ;;");
    for (command of = 0; of < COMMAND_COUNT; of++)
        print_command_case(of);
    fputs(ending, stdout);
}
