/* Strokes for any letter. An accented letter's outline holds the plain letter's, and so takes its
 * strokes. What Hershey has no strokes for is traced. */
#ifndef FONTS_STROKES_H
#define FONTS_STROKES_H

#include "hershey.h"

shape strokes_of(int letter, const stroked_letter *known, int count);

#endif
