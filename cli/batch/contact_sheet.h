/* A page of HTML that shows a whole collection. */
#ifndef CLI_BATCH_CONTACT_SHEET_H
#define CLI_BATCH_CONTACT_SHEET_H

#include "record.h"

/* A record as it stands in the report and on the page. Text takes far less memory than JSON. */
typedef struct report_entry {
    char *line, *html;
    bool failed;
} report_entry;

/* One model's part of the page, to be freed; NULL if there is no memory. */
char *contact_sheet_part(const record *shown);

void contact_sheet_print(FILE *page, const report_entry *entries, size_t count);

#endif
