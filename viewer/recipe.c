#include "recipe.h"

#include "flags.h"
#include "geometry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FLAG_WORD_CAPACITY = 40 };

/* Numbers are rounded to about this share of the picture's height, to keep the line short. */
static const double FINENESS = 1e-4;

static bool is_negated(const flag *checked, int count, char *const *words) {
    static const char prefix[] = "--no-";
    for (int i = 1; i < count; i++)
        if (strncmp(words[i], prefix, strlen(prefix)) == 0 &&
            strcmp(words[i] + strlen(prefix), checked->name) == 0)
            return true;
    return false;
}

void recipe_init(recipe *line, const settings *asked, int count, char *const *words) {
    *line = (recipe){.models = asked->models, .model_count = asked->model_count};
    for (size_t i = 0; i < flag_count; i++) {
        if (!asked->given[i].text && is_negated(&flags[i], count, words))
            line->values[i].text = "off";
        else if (!asked->given[i].by_style)
            line->values[i].text = asked->given[i].text;
    }
}

static void remove_flag(recipe *line, size_t index) {
    line->values[index].text = NULL;
    line->values[index].numbers[0] = '\0';
}

void recipe_set(recipe *line, const char *name, const char *text) {
    size_t index = flag_index(name);
    for (size_t i = 0; i < flag_count; i++)
        if (i == index || flags[i].rivalries & flags[index].rivalries)
            remove_flag(line, i);
    line->values[index].text = text;
}

static char *numbers_for(recipe *line, const char *name) {
    recipe_set(line, name, NULL);
    return line->values[flag_index(name)].numbers;
}

static double rounded(double value, double span) {
    double step = pow(10, floor(log10(span * FINENESS)));
    return round(value / step) * step + 0.0; /* the sum has no negative zero */
}

static void set_number(recipe *line, const char *name, double value) {
    snprintf(numbers_for(line, name), VALUE_CAPACITY, "%.15g", rounded(value, value));
}

static void set_vector(recipe *line, const char *name, burin_vec3 value, double span) {
    snprintf(numbers_for(line, name), VALUE_CAPACITY, "%.15g,%.15g,%.15g", rounded(value.x, span),
             rounded(value.y, span), rounded(value.z, span));
}

void recipe_set_size(recipe *line, picture_size size) {
    snprintf(numbers_for(line, "size"), VALUE_CAPACITY, "%dx%d", size.width, size.height);
}

void recipe_set_camera(recipe *line, const pose *held) {
    const burin_camera *camera = &held->camera;
    set_vector(line, "eye", camera->eye, pose_span(held));
    set_vector(line, "target", camera->target, pose_span(held));
    set_vector(line, "up", normalized(camera->up), 1);
    recipe_set(line, "perspective", NULL);
    if (camera->projection == BURIN_PARALLEL)
        set_number(line, "ortho", camera->ortho_height);
    else
        set_number(line, "fov", camera->fov);
}

void recipe_set_light(recipe *line, const pose *held) {
    if (held->light.kind == BURIN_LIGHT_POINT)
        set_vector(line, "light-at", held->light.position, pose_span(held));
    else
        set_vector(line, "light", normalized(held->light.position), 1);
}

/* A line as the words of a program's arguments. */
typedef struct word_list {
    char **words;
    int count;
    char flag_words[FLAG_CAPACITY][FLAG_WORD_CAPACITY];
} word_list;

static void add_word(word_list *list, const char *word) {
    list->words[list->count++] = (char *)word;
}

static void add_flags(word_list *list, const recipe *line) {
    for (size_t i = 0; i < flag_count; i++) {
        const char *text = line->values[i].text ? line->values[i].text : line->values[i].numbers;
        if (!line->values[i].text && !*text)
            continue;
        bool negated = !flags[i].placeholder && strcmp(text, "off") == 0;
        if (flags[i].letter && !negated)
            snprintf(list->flag_words[i], FLAG_WORD_CAPACITY, "-%c", flags[i].letter);
        else
            snprintf(list->flag_words[i], FLAG_WORD_CAPACITY, "--%s%s", negated ? "no-" : "",
                     flags[i].name);
        add_word(list, list->flag_words[i]);
        if (flags[i].placeholder)
            add_word(list, text);
    }
}

/* Models come first, as people write them, unless one could be taken for a flag. */
static outcome spell(const recipe *line, word_list *list) {
    list->count = 0;
    list->words = calloc((size_t)line->model_count + 2 * flag_count + 3, sizeof *list->words);
    CHECK(allocated(list->words));
    bool models_last = false;
    for (int i = 0; i < line->model_count; i++)
        models_last |= line->models[i][0] == '-';
    add_word(list, "draw");
    if (models_last) {
        add_flags(list, line);
        add_word(list, "--");
    }
    for (int i = 0; i < line->model_count; i++)
        add_word(list, line->models[i]);
    if (!models_last)
        add_flags(list, line);
    return DONE;
}

static outcome parse(const recipe *line, settings *asked) {
    word_list list;
    CHECK(spell(line, &list));
    outcome result = settings_read(list.count, list.words, asked);
    asked->models = line->models;
    free(list.words);
    return result;
}

outcome recipe_settle(recipe *line, const char *output, settings *asked) {
    recipe_set(line, "output", output);
    CHECK(parse(line, asked));
    CHECK(flags_find_traits(COMMAND_DRAW, asked));
    for (size_t i = 0; i < flag_count; i++)
        if (asked->given[i].text && !asked->given[i].by_style && !flag_is_honoured(asked, i))
            remove_flag(line, i);
    CHECK(parse(line, asked));
    return flags_check(COMMAND_DRAW, asked);
}

static void print_quoted(const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,:/@%";
    if (*word && !word[strspn(word, plain)]) {
        fputs(word, stdout);
        return;
    }
    putchar('\'');
    for (; *word; word++) {
        if (*word == '\'')
            fputs("'\\'", stdout);
        putchar(*word);
    }
    putchar('\'');
}

outcome recipe_print(const recipe *line) {
    word_list list;
    CHECK(spell(line, &list));
    fputs("burin", stdout);
    for (int i = 0; i < list.count; i++) {
        putchar(' ');
        print_quoted(list.words[i]);
    }
    putchar('\n');
    free(list.words);
    return finish_printing();
}
