/* Usage: print-manual man|bash|zsh|fish */
#include "manual.h"

#include "arguments/parse.h"

#include <string.h>

static void print_start(const char *text, size_t length, escapes table) {
    for (size_t i = 0; i < length; i++) {
        const char *escape = table[(unsigned char)text[i]];
        if (escape)
            fputs(escape, stdout);
        else
            putchar(text[i]);
    }
}

void print_escaped(const char *text, escapes table) { print_start(text, strlen(text), table); }

void print_summary(const flag *shown, escapes table) {
    const char *stop = strstr(shown->about.help, ". ");
    print_start(shown->about.help,
                stop ? (size_t)(stop - shown->about.help) : strlen(shown->about.help) - 1, table);
}

void print_words(const char *const *words) {
    for (; *words; words++)
        printf("%s%s", *words, words[1] ? " " : "");
}

offer offer_for(const flag *shown) {
    if (!shown->about.placeholder)
        return OFFER_NO_VALUE;
    if (strcmp(shown->about.placeholder, "FILE") == 0)
        return OFFER_FILES;
    if (strcmp(shown->about.placeholder, "FOLDER") == 0)
        return OFFER_FOLDERS;
    return flag_has_choices(shown) ? OFFER_CHOICES : OFFER_NONE;
}

static outcome print_named(const char *name) {
    static void (*const printers[])(void) = {print_man_page, print_bash, print_zsh, print_fish};
    int kind;
    CHECK(choose_name(NAMES("man", "bash", "zsh", "fish"), "the argument", name, &kind));
    printers[kind]();
    return finish_printing();
}

int main(int argc, char **argv) { return (int)print_named(argc == 2 ? argv[1] : ""); }
