#include "contact_sheet.h"

#include "commands/json_file.h"
#include "job/options/scan.h"
#include "percent.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINKS = 8 };

static const char head[] =
    "<!DOCTYPE html>\n"
    "<html lang=\"en\">\n"
    "<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>Contact sheet</title>\n"
    "<style>\n"
    "body { margin: 24px; background: #f1f0ed; color: #222; font: 13px/1.4 sans-serif }\n"
    "h1 { font-size: 18px }\n"
    "main { display: grid; grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));\n"
    "       gap: 12px }\n"
    "figure { margin: 0; padding: 8px; background: white; border-radius: 4px;\n"
    "         overflow-wrap: anywhere; content-visibility: auto;\n"
    "         contain-intrinsic-size: auto 200px }\n"
    "img { display: block; width: 100%; aspect-ratio: 4 / 3; object-fit: contain }\n"
    "figcaption { white-space: pre-wrap; font-weight: bold }\n"
    "p { margin: 4px 0 0 }\n"
    "#failed { margin-bottom: 16px; padding: 8px; background: #fde7e4; color: #8c1d12;\n"
    "          border-radius: 4px; max-height: 30vh; overflow: auto; white-space: pre-wrap }\n"
    "details { color: #7a5800 }\n"
    "</style>\n";

static void print_text(FILE *page, const char *text) {
    for (; text && *text; text++)
        if (iscntrl((unsigned char)*text))
            fprintf(page, "\\x%02X", *text);
        else if (strchr("&<>\"'", *text))
            fprintf(page, "&#%d;", *text);
        else
            fputc(*text, page);
}

static void print_element(FILE *page, const char *opening, const char *text, const char *closing) {
    fputs(opening, page);
    print_text(page, text);
    fputs(closing, page);
}

static bool print_path(FILE *page, const char *opening, const char *encoded, const char *closing) {
    char path[PATH_MAX];
    json_t *text = json_of_text(percent_decode(encoded, path));
    print_element(page, opening, json_string_value(text), closing);
    json_decref(text);
    return text != NULL;
}

static const char *const web_images[] = {"image/svg+xml", "image/png", "image/jpeg",
                                         "image/webp",    "image/gif", NULL};

/* The first output that a browser can show, or NULL. */
static const char *find_image(const record *shown) {
    const char *url;
    json_t *size;
    json_object_foreach(shown->outputs, url, size) {
        const burin_format *format = burin_format_of_path(url);
        if (format && find_name(web_images, format->media_type) >= 0)
            return url;
    }
    return NULL;
}

static bool print_links(FILE *page, const record *shown) {
    size_t count = 0;
    const char *url;
    json_t *size;
    json_object_foreach(shown->outputs, url, size) {
        if (count++ == MOST_LINKS)
            return fprintf(page, "<p>and %zu more</p>",
                           json_object_size(shown->outputs) - MOST_LINKS) > 0;
        print_element(page, "<p><a href=\"", url, "\">");
        if (!print_path(page, "", strrchr(url, '/') ? strrchr(url, '/') + 1 : url, "</a></p>"))
            return false;
    }
    return true;
}

static void print_warnings(FILE *page, const json_t *warnings) {
    size_t count = json_array_size(warnings);
    if (count == 0)
        return;
    fprintf(page, "<details><summary>%zu warning%s</summary>", count, count > 1 ? "s" : "");
    for (size_t i = 0; i < count; i++)
        print_element(page, "<p>", json_string_value(json_array_get(warnings, i)), "</p>");
    fputs("</details>", page);
}

static bool print_model(FILE *page, const record *shown) {
    if (shown->error) {
        print_element(page, "<p>", shown->error, "</p>");
        return !ferror(page);
    }
    const char *image = find_image(shown);
    fputs("<figure>", page);
    if (image) {
        print_element(page, "<a href=\"", image, "\">");
        print_element(page, "<img loading=\"lazy\" alt=\"\" src=\"", image, "\"></a>");
    }
    if (!print_path(page, "<figcaption>", shown->name, "</figcaption>") ||
        ((!image || json_object_size(shown->outputs) > 1) && !print_links(page, shown)))
        return false;
    print_warnings(page, shown->warnings);
    fputs("</figure>\n", page);
    return !ferror(page);
}

char *contact_sheet_part(const record *shown) {
    char *part = NULL;
    size_t length;
    FILE *page = open_memstream(&part, &length);
    if (!page)
        return NULL;
    bool is_whole = print_model(page, shown);
    if (fclose(page) == 0 && is_whole)
        return part;
    free(part);
    return NULL;
}

static void print_parts(FILE *page, const report_entry *entries, size_t count, bool failed) {
    for (size_t i = 0; i < count; i++)
        if (entries[i].failed == failed)
            fputs(entries[i].html, page);
}

void contact_sheet_print(FILE *page, const report_entry *entries, size_t count) {
    size_t failures = 0;
    for (size_t i = 0; i < count; i++)
        failures += entries[i].failed;
    fprintf(page, "%s<h1>%zu drawn</h1>\n", head, count - failures);
    if (failures > 0) {
        fprintf(page, "<details id=\"failed\" open><summary>%zu failed</summary>", failures);
        print_parts(page, entries, count, true);
        fputs("</details>\n", page);
    }
    fputs("<main>\n", page);
    print_parts(page, entries, count, false);
    fputs("</main>\n", page);
}
