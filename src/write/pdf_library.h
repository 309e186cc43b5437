/* The functions of libharu that the PDF writer calls. */
#ifndef WRITE_PDF_LIBRARY_H
#define WRITE_PDF_LIBRARY_H

#include "base/library.h"

#include <hpdf.h>

#define HPDF_FUNCTIONS(X)                                                                          \
    X(HPDF_AddPage)                                                                                \
    X(HPDF_Array_Add)                                                                              \
    X(HPDF_Array_AddNumber)                                                                        \
    X(HPDF_Array_AddReal)                                                                          \
    X(HPDF_Array_New)                                                                              \
    X(HPDF_Box_Array_New)                                                                          \
    X(HPDF_CreateExtGState)                                                                        \
    X(HPDF_DictStream_New)                                                                         \
    X(HPDF_Dict_Add)                                                                               \
    X(HPDF_Dict_AddName)                                                                           \
    X(HPDF_Dict_AddNumber)                                                                         \
    X(HPDF_Dict_AddReal)                                                                           \
    X(HPDF_Dict_New)                                                                               \
    X(HPDF_ExtGState_SetAlphaFill)                                                                 \
    X(HPDF_ExtGState_SetAlphaStroke)                                                               \
    X(HPDF_Free)                                                                                   \
    X(HPDF_GetError)                                                                               \
    X(HPDF_GetStreamSize)                                                                          \
    X(HPDF_New)                                                                                    \
    X(HPDF_Page_ClosePath)                                                                         \
    X(HPDF_Page_CurveTo)                                                                           \
    X(HPDF_Page_Eofill)                                                                            \
    X(HPDF_Page_EofillStroke)                                                                      \
    X(HPDF_Page_Fill)                                                                              \
    X(HPDF_Page_GetLocalFontName)                                                                  \
    X(HPDF_Page_LineTo)                                                                            \
    X(HPDF_Page_MoveTo)                                                                            \
    X(HPDF_Page_Rectangle)                                                                         \
    X(HPDF_Page_SetExtGState)                                                                      \
    X(HPDF_Page_SetHeight)                                                                         \
    X(HPDF_Page_SetLineCap)                                                                        \
    X(HPDF_Page_SetLineJoin)                                                                       \
    X(HPDF_Page_SetLineWidth)                                                                      \
    X(HPDF_Page_SetRGBFill)                                                                        \
    X(HPDF_Page_SetRGBStroke)                                                                      \
    X(HPDF_Page_SetWidth)                                                                          \
    X(HPDF_Page_Stroke)                                                                            \
    X(HPDF_ReadFromStream)                                                                         \
    X(HPDF_SaveToStream)                                                                           \
    X(HPDF_SetCompressionMode)                                                                     \
    X(HPDF_Stream_Write)                                                                           \
    X(HPDF_Stream_WriteStr)                                                                        \
    X(HPDF_String_New)                                                                             \
    X(HPDF_Xref_Add)

typedef LIBRARY_TABLE(HPDF) hpdf_table;

#endif
