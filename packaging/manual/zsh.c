#include "manual.h"

/* Within single quotes, and within a specification for _arguments. */
static escapes quoted = {
    ['\''] = "'\\''", ['\\'] = "\\\\", ['['] = "\\[", [']'] = "\\]", [':'] = "\\:"};

static void print_choices(const char *const *choices) {
    printf("(");
    print_words(choices);
    printf(")");
}

/* The star lets a flag be given again. */
static void print_flag(const flag *shown) {
    offer offered = offer_for(shown);
    const char *equals = shown->about.placeholder ? "=" : "";
    if (shown->letter)
        printf("        '*'{-%c%s,--%s%s}'[", shown->letter, *equals ? "+" : "", shown->about.name,
               equals);
    else
        printf("        '*--%s%s[", shown->about.name, equals);
    print_summary(shown, quoted);
    printf("]");
    if (shown->about.placeholder) {
        printf(":");
        print_escaped(shown->about.placeholder, quoted);
        printf(":");
    }
    if (offered == OFFER_CHOICES)
        print_choices(shown->about.choices);
    else if (offered != OFFER_NO_VALUE)
        printf(offered == OFFER_FILES ? "_files" : offered == OFFER_FOLDERS ? "_files -/" : " ");
    puts("' \\");
}

static void print_command_case(command of) {
    printf("%s)\n    _arguments -S \\\n", commands[of].name);
    if (command_choices(of)) {
        printf("        '1:name:");
        print_choices(command_choices(of));
        puts("' ;;");
        return;
    }
    for (const flag *each = all_flags(); each->about.name; each++)
        if (flag_applies_to(each, of))
            print_flag(each);
    puts("        '*:model:_files' ;;");
}

void print_zsh(void) {
    puts("#compdef burin\n\nif ((CURRENT == 2)); then\n    local -a burin_commands=(");
    for (command of = 0; of < COMMAND_COUNT; of++) {
        printf("        '%s:", commands[of].name);
        print_escaped(commands[of].summary, quoted);
        puts("'");
    }
    puts("    )\n    _describe command burin_commands\n    return\nfi\n\n"
         "shift words\n((CURRENT--))\ncase $words[1] in");
    for (command of = 0; of < COMMAND_COUNT; of++)
        print_command_case(of);
    puts("esac");
}
