#include "manual.h"

#include "commands/help.h"

static escapes roff = {['\\'] = "\\e", ['-'] = "\\-", ['\''] = "\\(aq", ['\n'] = "\n\\&"};

static const char description[] =
    ".SH DESCRIPTION\n"
    ".B burin\n"
    "turns meshes into shaded pictures, exact vector drawings and data such as depth maps.\n"
    "It runs on the CPU, and needs no GPU or display.\n"
    "Its output does not depend on the number of threads.\n";

static const char ending[] = ".SH EXIT STATUS\n"
                             ".TP\n0\nDone.\n"
                             ".TP\n1\nAn input or an output failed.\n"
                             "An earlier file of that name is left as it was.\n"
                             ".TP\n2\nWrong usage.\n"
                             ".SH ENVIRONMENT\n"
                             ".TP\n.B BURIN_CPU\n"
                             "The kernels to use: scalar, sse2, avx2 or neon.\n"
                             "All give the same bytes.\n";

/* The mark of no width keeps a leading dot from being taken for a request. */
static void print_line(const char *before, const char *text) {
    printf("%s\\&", before);
    print_escaped(text, roff);
    putchar('\n');
}

static void print_usage(command of) {
    const command_entry *shown = &commands[of];
    printf(".B burin %s\n", shown->name);
    print_line("", shown->operands);
    if (!command_choices(of))
        puts("[flags]");
}

static void print_commands(void) {
    puts(".SH SYNOPSIS");
    for (command of = 0; of < COMMAND_COUNT; of++) {
        fputs(of > 0 ? ".br\n" : "", stdout);
        print_usage(of);
    }
    printf("%s.SH COMMANDS\n", description);
    for (command of = 0; of < COMMAND_COUNT; of++) {
        printf(".TP\n.B %s\n", commands[of].name);
        print_line("", commands[of].summary);
    }
}

static void print_flag(const flag *shown) {
    if (shown->heading)
        printf(".SS %s\n", shown->heading);
    printf(".TP\n\\fB");
    if (shown->letter)
        printf("\\-%c\\fR, \\fB", shown->letter);
    printf("\\-\\-");
    print_escaped(shown->about.name, roff);
    if (shown->about.placeholder) {
        printf(" \\fI");
        print_escaped(shown->about.placeholder, roff);
    }
    char text[EXPLANATION_CAPACITY];
    flag_explain(shown, text);
    print_line("\\fR\n", text);
    printf("Applies to ");
    print_escaped(shown->about.applies_to, roff);
    puts(".");
}

void print_man_page(void) {
    printf(".TH BURIN 1 \"\" \"burin %s\"\n.nh\n.ad l\n.SH NAME\n"
           "burin \\- draw 3D models with hidden surfaces removed and shadows hatched\n",
           burin_version());
    print_commands();
    print_line(".SH OPTIONS\n", conventions);
    for (const flag *each = all_flags(); each->about.name; each++)
        print_flag(each);
    printf("%s.SH EXAMPLES\n", ending);
    for (size_t i = 0; i < example_count; i++) {
        print_line(".TP 4\n", examples[i].purpose);
        print_line(".B ", examples[i].line);
    }
}
