/* The values that describe a page: its front, and its title block's fields. */
#ifndef JOB_OPTIONS_PAGE_VALUES_H
#define JOB_OPTIONS_PAGE_VALUES_H

#include "job/options/values.h"

typedef struct front_choice {
    double azimuth, elevation;
    bool is_square; /* the azimuth is to be found from the model's walls */
} front_choice;

extern const value_kind front_value;  /* front_choice */
extern const value_kind fields_value; /* const char *: see title_fields.h */

#endif
