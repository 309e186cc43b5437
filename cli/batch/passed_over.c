#include "passed_over.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_KINDS_LISTED = 12, LIST_CAPACITY = (MOST_KINDS_LISTED + 1) * 48 };

static bool find_extension(const char *name, char extension[EXTENSION_CAPACITY]) {
    const char *dot = strrchr(name, '.');
    if (!dot || !dot[1] || strlen(dot) >= EXTENSION_CAPACITY)
        return false;
    for (size_t i = 0; i <= strlen(dot); i++)
        extension[i] = (char)tolower((unsigned char)dot[i]);
    return true;
}

void passed_over_add(passed_over *files, const char *name) {
    files->total++;
    file_kind added = {.count = 1};
    if (!find_extension(name, added.extension))
        return;
    for (size_t i = 0; i < files->kind_count; i++)
        if (strcmp(files->kinds[i].extension, added.extension) == 0) {
            files->kinds[i].count++;
            return;
        }
    if (files->kind_count < MOST_KINDS)
        files->kinds[files->kind_count++] = added;
}

static int compare_kinds(const void *first, const void *second) {
    const file_kind *a = first, *b = second;
    return a->count > b->count ? -1 : a->count < b->count ? 1 : strcmp(a->extension, b->extension);
}

static void list_kind(char list[LIST_CAPACITY], size_t count, const char *kind) {
    size_t used = strlen(list);
    snprintf(list + used, LIST_CAPACITY - used, "%s%zu %s", used > 0 ? ", " : "", count, kind);
}

void passed_over_say(passed_over *files) {
    if (files->total == 0)
        return;
    qsort(files->kinds, files->kind_count, sizeof *files->kinds, compare_kinds);
    char list[LIST_CAPACITY] = "";
    size_t others = files->total;
    for (size_t i = 0; i < files->kind_count && i < MOST_KINDS_LISTED; i++) {
        list_kind(list, files->kinds[i].count, files->kinds[i].extension);
        others -= files->kinds[i].count;
    }
    if (others > 0)
        list_kind(list, others, "other");
    say("passed over %zu file%s (%s); --match says which to draw", files->total,
        files->total == 1 ? "" : "s", list);
}
