#include "arguments/parse.h"

#include "arguments/flags.h"
#include "job/options/advice.h"
#include "job/options/scan.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_CAPACITY = 32 };

/* getopt_long gives a flag's letter, or its place in the list added to one of these. */
enum { PLAIN_CODE = FLAG_CAPACITY, NEGATED_CODE = PLAIN_CODE + FLAG_CAPACITY };

typedef struct parser {
    burin_context *context; /* for messages */
    command of;
    request *asked;
    bool is_given[FLAG_CAPACITY];
    struct option options[2 * FLAG_CAPACITY + 1];
    char negated_names[FLAG_CAPACITY][NAME_CAPACITY];
    char letters[2 * FLAG_CAPACITY];
} parser;

static void learn_flags(parser *known) {
    const flag *flags = all_flags();
    struct option *next = known->options;
    char *letter = known->letters;
    *letter++ = ':';
    for (int i = 0; flags[i].about.name; i++) {
        const burin_option *about = &flags[i].about;
        bool has_value = about->placeholder != NULL;
        *next++ = (struct option){about->name, has_value, NULL, PLAIN_CODE + i};
        if (!has_value) {
            snprintf(known->negated_names[i], NAME_CAPACITY, "no-%s", about->name);
            *next++ = (struct option){known->negated_names[i], no_argument, NULL, NEGATED_CODE + i};
        }
        if (flags[i].letter)
            letter += sprintf(letter, "%c%s", flags[i].letter, has_value ? ":" : "");
        if (flags[i].own_kind && about->default_value)
            value_parse(flags[i].own_kind, about->default_value,
                        (char *)known->asked + flags[i].own_offset);
    }
}

static outcome refuse_flag(const parser *known, const char *word) {
    const char *names[LENGTH_OF(known->options)];
    for (size_t i = 0; i < LENGTH_OF(names); i++)
        names[i] = known->options[i].name;
    char name[NAME_CAPACITY];
    int length = (int)strcspn(word, "="), dashes = (int)strspn(word, "-");
    snprintf(name, sizeof name, "%.*s", length - dashes, word + dashes);
    const char *nearest = nearest_name(name, names);
    if (!nearest && dashes == 1 && length > 2)
        return COMPLAIN(MISUSED,
                        "unknown flag %s; a flag of one letter stands alone, as in -o FILE", word);
    if (!nearest)
        return COMPLAIN(MISUSED, "unknown flag %.*s; burin help flags lists them", length, word);
    if (dashes == 2 && strcmp(nearest, name) == 0)
        return COMPLAIN(MISUSED, "--%s takes no value", name);
    return COMPLAIN(MISUSED, "unknown flag %.*s; did you mean --%s?", length, word, nearest);
}

/* getopt_long also takes abbreviations, which any new flag could break, and "-ortho" as -o. */
static bool is_spelled_out(const char *word, const char *long_name) {
    return long_name ? strcspn(word + 2, "=") == strlen(long_name) : strlen(word) == 2;
}

static const flag *flag_of_code(int code) {
    const flag *found = all_flags();
    if (code >= PLAIN_CODE)
        return found + code % FLAG_CAPACITY;
    while (found->letter != code)
        found++;
    return found;
}

static outcome take_flag(parser *known, int code, const char *text) {
    burin_context *context = known->context;
    const flag *taken = flag_of_code(code);
    bool negated = code >= NEGATED_CODE;
    if (!taken->about.placeholder)
        text = negated ? "off" : "on";
    known->is_given[taken - all_flags()] = !negated;
    if (!taken->own_kind)
        return report(context, burin_job_set(context, known->asked->job, taken->about.name, text));
    return report(context, value_read(context, taken->own_kind, taken->about.name, text,
                                      (char *)known->asked + taken->own_offset));
}

/* The word that getopt_long will read next, once it has stepped over the models. */
static const char *next_flag(int count, char **words) {
    int next = optind > 0 ? optind : 1;
    while (next < count && (words[next][0] != '-' || words[next][1] == '\0'))
        next++;
    return next < count ? words[next] : "";
}

static outcome take_words(parser *known, int count, char **words) {
    unsetenv("POSIXLY_CORRECT"); /* or flags after a model would be taken for models */
    for (optind = 0;;) {
        const char *word = next_flag(count, words);
        int matched = -1;
        int code = getopt_long(count, words, known->letters, known->options, &matched);
        if (code == -1)
            break;
        if (code == ':')
            return COMPLAIN(MISUSED, "%s needs a value: %s", word,
                            flag_of_code(optopt)->about.placeholder);
        if (code == '?' ||
            !is_spelled_out(word, matched >= 0 ? known->options[matched].name : NULL))
            return refuse_flag(known, word);
        CHECK(take_flag(known, code, optarg));
    }
    known->asked->models = (const char *const *)words + optind;
    known->asked->model_count = (size_t)(count - optind);
    return DONE;
}

/* An option that a later one has unset is no fault. */
static outcome check_flag(const parser *known, const flag *checked) {
    const char *name = checked->about.name;
    if (!known->is_given[checked - all_flags()] || flag_applies_to(checked, known->of) ||
        (!checked->own_kind && !burin_job_is_set(known->asked->job, name)))
        return DONE;
    if (known->of == COMMAND_VIEW && flag_applies_to(checked, COMMAND_DRAW))
        return COMPLAIN(MISUSED,
                        "--%s applies only to burin draw, whose line the keys S and P print", name);
    return COMPLAIN(MISUSED, "--%s applies only to %s", name,
                    checked->own_kind ? checked->about.applies_to : "burin draw, batch and view");
}

static outcome find_format(const parser *known) {
    const request *asked = known->asked;
    bool is_batch = known->of == COMMAND_BATCH;
    if (is_batch && (!asked->output || strcmp(asked->output, "-") == 0))
        return COMPLAIN(MISUSED, "batch needs -o FOLDER, such as -o pictures");
    if (!asked->output)
        return COMPLAIN(MISUSED, "draw needs -o FILE, such as -o part.svg or -o part.png");
    if (burin_job_is_set(asked->job, "format"))
        return DONE;
    const burin_format *format =
        is_batch ? burin_format_find("png") : burin_format_of_path(asked->output);
    if (format)
        return report(known->context,
                      burin_job_set(known->context, asked->job, "format", format->name));
    char names[ADVICE_CAPACITY];
    burin_option option = burin_option_defaults();
    burin_option_find("format", &option);
    describe_values(&option, names);
    return COMPLAIN(MISUSED, "-o %s does not tell the format; use --format or an extension: %s",
                    asked->output, names);
}

static outcome parse(parser *known, int count, char **words) {
    request *asked = known->asked;
    CHECK(report(known->context, burin_job_create(known->context, &asked->job)));
    learn_flags(known);
    CHECK(take_words(known, count, words));
    if (asked->help || asked->version)
        return DONE;
    if (asked->model_count == 0)
        return COMPLAIN(MISUSED, "no model is named; burin --help shows examples");
    for (const flag *each = all_flags(); each->about.name; each++)
        CHECK(check_flag(known, each));
    return known->of == COMMAND_DRAW || known->of == COMMAND_BATCH ? find_format(known) : DONE;
}

/* The flags say what context the work is to have, so they are read with a plain one. */
outcome request_parse(command of, int count, char **words, request *asked) {
    *asked = (request){0};
    parser known = {.of = of, .asked = asked};
    burin_context_options plain = burin_context_defaults();
    plain.threads = 1;
    plain.cpu = BURIN_CPU_SCALAR;
    CHECK(allocated(burin_context_create(&plain, &known.context) == BURIN_OK));
    outcome result = parse(&known, count, words);
    burin_context_destroy(known.context);
    return result;
}

outcome choose_name(const char *const *names, const char *what, const char *word, int *chosen) {
    *chosen = find_name(names, word);
    if (*chosen >= 0)
        return DONE;
    char expected[ADVICE_CAPACITY];
    describe_values(&(burin_option){.choices = names}, expected);
    return COMPLAIN(MISUSED, "%s cannot be '%s': it takes %s", what, word, expected);
}
