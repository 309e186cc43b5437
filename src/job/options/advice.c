#include "job/options/advice.h"

#include "base/context.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 32 };

static void append(char words[ADVICE_CAPACITY], const char *first, const char *second) {
    size_t used = strlen(words);
    snprintf(words + used, ADVICE_CAPACITY - used, "%s%s", first, second);
}

static void append_expected(const burin_option *option, char words[ADVICE_CAPACITY]) {
    const char *const *names = option->choices;
    for (size_t i = 0; names && names[i]; i++)
        append(words, i == 0 ? "" : names[i + 1] || option->expected ? ", " : " or ", names[i]);
    if (option->expected)
        append(words, names ? ", or " : "", option->expected);
}

void describe_values(const burin_option *option, char words[ADVICE_CAPACITY]) {
    words[0] = '\0';
    if (option->type != BURIN_OPTION_PER_LAYER) {
        append_expected(option, words);
        return;
    }
    append(words, "LAYER=VALUE,... where VALUE is ", "");
    append_expected(option, words);
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        append(words, layer == 0 ? "; and LAYER is one of " : ", ", burin_layer_name(layer));
}

burin_status value_read(burin_context *context, const value_kind *kind, const char *name,
                        const char *text, void *field) {
    if (value_parse(kind, text, field))
        return BURIN_OK;
    char expected[ADVICE_CAPACITY];
    burin_option option = value_as_option(kind);
    describe_values(&option, expected);
    return FAIL(context, BURIN_ERROR_ARGUMENT, "--%s cannot be '%s': it takes %s", name, text,
                expected);
}

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* The fewest letters to add, drop, change or swap with a neighbour. */
static size_t edit_distance(const char *word, const char *name) {
    size_t rows = strnlen(word, LONGEST_NAME), columns = strnlen(name, LONGEST_NAME);
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= LONGEST_NAME; i++)
        cost[i][0] = cost[0][i] = i;
    for (size_t i = 1; i <= rows; i++) {
        for (size_t j = 1; j <= columns; j++) {
            bool differ = tolower((unsigned char)word[i - 1]) != name[j - 1];
            cost[i][j] =
                least(least(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + differ);
            if (i > 1 && j > 1 && word[i - 1] == name[j - 2] && word[i - 2] == name[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

const char *nearest_name(const char *word, const char *const *names) {
    const char *nearest = NULL;
    size_t too_far = 2 + strlen(word) / 4;
    for (; *names; names++) {
        bool shortened = strlen(word) > 1 && strncmp(word, *names, strlen(word)) == 0;
        size_t distance = shortened ? 1 : edit_distance(word, *names);
        if (distance < too_far) {
            nearest = *names;
            too_far = distance;
        }
    }
    return nearest;
}
