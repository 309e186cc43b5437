#include "naming.h"

#include "commands/paths.h"
#include "digest.h"
#include "job/options/scan.h"
#include "job/options/values.h"

#include <inttypes.h>
#include <string.h>

/* Holds the pictures of models that are not under the base folder. */
#define OUTSIDE_FOLDER "_root"

/* This leaves room in a file's name for a pass, a frame's number and an extension. */
enum { LONGEST_LEAF = 220, KEPT_OF_LONG_LEAF = 200 };

const char *name_under(const char *base, const char *source) {
    size_t length = strlen(base);
    return strncmp(source, base, length) == 0 && source[length] == '/' ? source + length + 1
                                                                       : source;
}

/* A folder that is named as one of the batch's own files could be gets a '+'. So does that name
 * with any '+' after it, to stay distinct. */
static bool needs_mark(const char *folder) {
    char bare[PATH_MAX];
    size_t length = strlen(folder);
    while (length > 0 && folder[length - 1] == '+')
        length--;
    path_print(bare, "%.*s", (int)length, folder);
    const char *extension = path_extension(bare);
    return burin_format_of_path(bare) || strcmp(extension, ".json") == 0 ||
           find_name(NAMES(RECORDS_FOLDER, REPORT_FILE, CONTACT_SHEET_FILE, OUTSIDE_FOLDER),
                     bare) >= 0;
}

static bool append_leaf(const char *folders, const char *leaf, char stem[PATH_MAX]) {
    if (strlen(leaf) <= LONGEST_LEAF)
        return path_print(stem, "%s%s", folders, leaf);
    int kept = KEPT_OF_LONG_LEAF;
    while (kept > 0 && (leaf[kept] & 0xc0) == 0x80) /* inside a letter of UTF-8 */
        kept--;
    return path_print(stem, "%s%.*s~%016" PRIx64, folders, kept, leaf, digest_text(0, leaf));
}

bool name_pictures(const char *name, char stem[PATH_MAX]) {
    char parts[PATH_MAX], folders[PATH_MAX], *rest = parts;
    bool is_outside = *name == '/';
    path_print(folders, "%s", is_outside ? OUTSIDE_FOLDER "/" : "");
    path_print(parts, "%s", name + is_outside);
    while (strchr(rest, '/')) {
        const char *folder = strsep(&rest, "/");
        if (!path_print(stem, "%s%s%s/", folders, folder, needs_mark(folder) ? "+" : ""))
            return false;
        path_print(folders, "%s", stem);
    }
    return append_leaf(folders, rest, stem);
}
