/* Every pointer parameter of every public function. list_calls.py makes the table. */
#ifndef TESTS_INTERFACE_NULLS_CALLS_H
#define TESTS_INTERFACE_NULLS_CALLS_H

#include "burin_io.h"

typedef struct null_call {
    const char *function, *parameter;
    /* With valid arguments but for number `nulled`. BURIN_OK if the function gives no status. */
    burin_status (*call)(burin_context *context, int nulled);
    int position;
    bool must_fail;   /* otherwise the pointer may be optional */
    bool has_message; /* if it fails */
} null_call;

/* Ends with a row of zeros. */
extern const null_call null_calls[];

#endif
