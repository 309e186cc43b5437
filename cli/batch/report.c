#include "report.h"

#include "commands/json_file.h"
#include "contact_sheet.h"
#include "naming.h"
#include "percent.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct entry_list {
    report_entry *items;
    size_t count;
} entry_list;

static json_t *json_of_path(const char *encoded) {
    char path[PATH_MAX];
    return json_of_text(percent_decode(encoded, path));
}

static json_t *json_of_outputs(const record *listed) {
    json_t *paths = json_array(), *size;
    const char *key;
    json_object_foreach(listed->outputs, key, size) {
        if (json_array_append_new(paths, json_of_path(key)) != 0) {
            json_decref(paths);
            return NULL;
        }
    }
    return paths;
}

static outcome add_entry(entry_list *entries, const record *listed) {
    json_t *row = json_pack("{so ss so sO ss?}", "model", json_of_path(listed->name), "status",
                            listed->error ? "failed" : "drawn", "outputs", json_of_outputs(listed),
                            "warnings", listed->warnings, "error", listed->error);
    report_entry *added = &entries->items[entries->count++];
    *added =
        (report_entry){row ? json_dumps(row, 0) : NULL, contact_sheet_part(listed), listed->error};
    json_decref(row);
    return allocated(added->line && added->html);
}

static outcome take_record(const store *outputs, const collection *models, const char *leaf,
                           entry_list *entries) {
    char path[PATH_MAX];
    record listed;
    if (!path_print(path, "%s%s", outputs->records, leaf) || !record_load(path, &listed))
        return DONE;
    struct stat facts;
    percent_decode(listed.source, path);
    bool is_wanted = collection_has(models, path) || lstat(path, &facts) == 0;
    outcome result = is_wanted ? add_entry(entries, &listed) : DONE;
    record_free(&listed);
    return result;
}

static outcome take_records(const store *outputs, const collection *models, entry_list *entries) {
    struct dirent **leaves;
    int count = scandir(outputs->records, &leaves, NULL, NULL);
    if (count < 0)
        return file_failure(outputs->records, "read");
    entries->items = calloc((size_t)count + 1, sizeof *entries->items);
    outcome result = allocated(entries->items);
    for (int i = 0; i < count; i++) {
        if (result == DONE && leaves[i]->d_name[0] != '.')
            result = take_record(outputs, models, leaves[i]->d_name, entries);
        free(leaves[i]);
    }
    free(leaves);
    return result;
}

/* A line starts with its model's name. */
static int compare_lines(const void *a, const void *b) {
    return strcmp(((const report_entry *)a)->line, ((const report_entry *)b)->line);
}

static void print_lines(FILE *file, const report_entry *entries, size_t count) {
    for (size_t i = 0; i < count; i++)
        fprintf(file, "%s\n", entries[i].line);
}

static outcome write_file(const store *outputs, const char *name, const entry_list *entries,
                          void (*print)(FILE *file, const report_entry *entries, size_t count)) {
    char draft[PATH_MAX], path[PATH_MAX];
    path_print(path, "%s/%s", outputs->folder, name);
    FILE *file = path_print(draft, "%s/%s", outputs->work, name) ? fopen(draft, "w") : NULL;
    if (!file)
        return file_failure(path, "write");
    print(file, entries->items, entries->count);
    bool is_whole = !ferror(file);
    return fclose(file) == 0 && is_whole && store_place(outputs, draft, name)
               ? DONE
               : file_failure(path, "write");
}

static outcome write_files(const store *outputs, const collection *models, entry_list *entries) {
    CHECK(take_records(outputs, models, entries));
    qsort(entries->items, entries->count, sizeof *entries->items, compare_lines);
    CHECK(write_file(outputs, REPORT_FILE, entries, print_lines));
    return write_file(outputs, CONTACT_SHEET_FILE, entries, contact_sheet_print);
}

outcome report_write(const store *outputs, const collection *models) {
    CHECK(store_lock(outputs, REPORT_FILE));
    entry_list entries = {0};
    outcome result = write_files(outputs, models, &entries);
    store_unlock(outputs, REPORT_FILE);
    for (size_t i = 0; i < entries.count; i++) {
        free(entries.items[i].line);
        free(entries.items[i].html);
    }
    free(entries.items);
    return result;
}
