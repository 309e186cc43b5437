/* A page of HTML that shows a whole collection. */
#ifndef CLI_BATCH_CONTACT_SHEET_H
#define CLI_BATCH_CONTACT_SHEET_H

#include "record.h"

void contact_sheet_begin(FILE *page, size_t drawn, size_t failed);

/* One model's part of the page, to be freed; NULL if there is no memory. */
char *contact_sheet_figure(const record *shown);

void contact_sheet_end(FILE *page);

#endif
