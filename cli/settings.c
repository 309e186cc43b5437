/* From a command line to settings. */
#include "settings.h"

#include "advice.h"
#include "digest.h"
#include "flags.h"
#include "styles.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_CAPACITY = 32, STYLE_CAPACITY = 64 };

/* getopt_long gives a flag's letter, or its place in the table added to one of these. */
enum { PLAIN_CODE = 256, NEGATED_CODE = PLAIN_CODE + FLAG_CAPACITY };

typedef struct parser {
    struct option options[2 * FLAG_CAPACITY + 1];
    char negated_names[FLAG_CAPACITY][NAME_CAPACITY];
    char letters[2 * FLAG_CAPACITY];
} parser;

static void parser_init(parser *made) {
    *made = (parser){.letters = ":"};
    struct option *next = made->options;
    char *letter = made->letters + 1;
    for (int i = 0; i < (int)flag_count; i++) {
        bool has_value = flags[i].placeholder != NULL;
        *next++ = (struct option){flags[i].name, has_value, NULL, PLAIN_CODE + i};
        snprintf(made->negated_names[i], NAME_CAPACITY, "no-%s", flags[i].name);
        if (!has_value)
            *next++ = (struct option){made->negated_names[i], no_argument, NULL, NEGATED_CODE + i};
        if (flags[i].letter)
            letter += sprintf(letter, "%c%s", flags[i].letter, has_value ? ":" : "");
    }
}

bool given(const settings *asked, const char *name) {
    return asked->given[flag_index(name)].text != NULL;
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

static size_t flag_of_code(int code) {
    if (code >= PLAIN_CODE)
        return (size_t)(code - PLAIN_CODE) % FLAG_CAPACITY;
    size_t index = 0;
    while (flags[index].letter != code)
        index++;
    return index;
}

static outcome take_flag(int code, const char *text, bool by_style, settings *asked) {
    size_t index = flag_of_code(code);
    const flag *taken = &flags[index];
    bool negated = code >= NEGATED_CODE;
    if (!taken->placeholder)
        text = negated ? "off" : "on";
    for (size_t i = 0; i < flag_count && !negated; i++)
        if (flags[i].rivalries & taken->rivalries)
            asked->given[i].text = NULL;
    asked->given[index].text = negated ? NULL : text;
    asked->given[index].by_style = by_style;
    asked->given[index].history = digest_text(asked->given[index].history, text);
    char name[NAME_CAPACITY];
    snprintf(name, sizeof name, "--%s", taken->name);
    return value_read(taken->kind, name, text, (char *)asked + taken->offset);
}

/* The word that getopt_long will read next, once it has stepped over the models. */
static const char *next_flag(int count, char **words) {
    int next = optind > 0 ? optind : 1;
    while (next < count && (words[next][0] != '-' || words[next][1] == '\0'))
        next++;
    return next < count ? words[next] : "";
}

static outcome take_words(const parser *known, int count, char **words, bool by_style,
                          settings *asked) {
    for (optind = 0;;) {
        const char *word = next_flag(count, words);
        int matched = -1;
        int code = getopt_long(count, words, known->letters, known->options, &matched);
        if (code == -1)
            break;
        if (code == ':')
            return COMPLAIN(MISUSED, "%s needs a value: %s", word,
                            flags[flag_of_code(optopt)].placeholder);
        if (code == '?' ||
            !is_spelled_out(word, matched >= 0 ? known->options[matched].name : NULL))
            return refuse_flag(known, word);
        CHECK(take_flag(code, optarg, by_style, asked));
    }
    asked->models = words + optind;
    asked->model_count = count - optind;
    return DONE;
}

static outcome take_style(const parser *known, const style *chosen, settings *asked) {
    char *words[STYLE_CAPACITY] = {"style"};
    int count = 1;
    for (const char *const *word = chosen->words; *word && count < STYLE_CAPACITY; word++)
        words[count++] = (char *)*word;
    return take_words(known, count, words, true, asked);
}

static settings default_settings(void) {
    burin_image_options image = burin_image_defaults();
    settings defaults = {.size = {1200, 900},
                         .quality = image.quality,
                         .read = burin_read_defaults(),
                         .unit = 1,
                         .framing = burin_framing_defaults(),
                         .draw = burin_draw_defaults(),
                         .render = burin_render_defaults(),
                         .passes = COLOR_PASS_BIT,
                         .vector = burin_vector_defaults(),
                         .sun = burin_sun_defaults(),
                         .dots_per_inch = 300,
                         .plotting = burin_plot_defaults(),
                         .frames = 1,
                         .frames_per_second = image.frames_per_second,
                         .batch = {.shard = {1, 1}, .report = true, .max_seconds = 600},
                         .max_pixels = 1100000000};
    defaults.read.isolate = true;
    return defaults;
}

outcome settings_read(int count, char **words, settings *asked) {
    unsetenv("POSIXLY_CORRECT"); /* or flags after a model would be taken for models */
    parser known;
    parser_init(&known);
    *asked = default_settings();
    CHECK(take_words(&known, count, words, false, asked));
    /* The style goes first, wherever it stood, so that every other flag overrides it. */
    if (given(asked, "style")) {
        const style *chosen = &styles[asked->style];
        *asked = default_settings();
        CHECK(take_style(&known, chosen, asked));
        CHECK(take_words(&known, count, words, false, asked));
    }
    return DONE;
}

outcome settings_parse(command of, int count, char **words, settings *asked) {
    CHECK(settings_read(count, words, asked));
    return asked->help || asked->version ? DONE : flags_check(of, asked);
}
