/* A page's texts, in an embedded font of just their letters. libharu embeds only fonts that are in
 * files, so this one is put together from its plain objects. */
#ifndef WRITE_PDF_FONT_H
#define WRITE_PDF_FONT_H

#include "write/pdf_library.h"
#include "write/vector_formats.h"

#define PDF_POINTS_A_MILLIMETRE (72 / 25.4)

/* Starts with just `call`. */
typedef struct pdf_font {
    const hpdf_table *call;
    index_array letters; /* ascending from 0; a letter's place is its code and its glyph */
    const char *name;    /* among the page's resources */
} pdf_font;

/* Adds nothing if the job has no text. libharu's own errors are left in the document. */
burin_status pdf_font_embed(const vector_job *job, HPDF_Doc document, HPDF_Page page,
                            pdf_font *font);

/* In the present fill colour. */
void pdf_font_show(const vector_job *job, HPDF_Page page, const pdf_font *font,
                   const burin_text *text);

#endif
