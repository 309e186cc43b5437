/* The man page and the shells' completions, printed from the command's own tables. */
#ifndef PACKAGING_MANUAL_H
#define PACKAGING_MANUAL_H

#include "arguments/flags.h"

#include <limits.h>
#include <stdio.h>

void print_man_page(void);
void print_bash(void);
void print_zsh(void);
void print_fish(void);

/* What stands for each byte; NULL: itself. */
typedef const char *const escapes[UCHAR_MAX + 1];

void print_escaped(const char *text, escapes table);

/* The first sentence of a flag's help. */
void print_summary(const flag *shown, escapes table);

/* With a space between each two. */
void print_words(const char *const *words);

/* What a shell should offer after a flag. */
typedef enum offer { OFFER_NO_VALUE, OFFER_FILES, OFFER_FOLDERS, OFFER_CHOICES, OFFER_NONE } offer;

offer offer_for(const flag *shown);

#endif
