/* What a cell holds. */
#ifndef CLI_STAMP_CELLS_H
#define CLI_STAMP_CELLS_H

#include <string.h>

#include "commands/stamp/csv_file.h"
#include "uuidkit.h"

/* From the most like a column's name to the least. */
typedef enum {
    CELL_BLANK,   /* nothing, or a stand-in such as n/a */
    CELL_WORDS,   /* no digit: "Unit price" */
    CELL_CODE,    /* a letter before any digit: "Q1" */
    CELL_MEASURE, /* a digit before any letter, or a year: "10 kg" */
    CELL_VALUE    /* a number, amount, date, email address or id */
} cell_class;

cell_class classify(span text);

/* Returns a cell's trimmed value, which is empty past the end of the row. */
static inline span cell_value(const record_reader *record, size_t column)
{
    return column < record->count ? trim(record->cells[column].value) : (span){"", 0};
}

/* Takes off the ="..." by which a spreadsheet keeps a value as text. Any other formula stays. */
static inline span unguard(span text)
{
    const bool guarded = text.length > 2 && text.text[0] == '=' && text.text[1] == '"' &&
                         memchr(text.text + 2, '"', text.length - 2) == text.text + text.length - 1;
    return guarded ? trim((span){text.text + 2, text.length - 3}) : text;
}

static inline span cell_text(const record_reader *record, size_t column)
{
    return unguard(cell_value(record, column));
}

/* Reads an id in a spelling that stamp keeps. `form` and `why` may be NULL. */
bool read_id(uuidkit_id *out, uuidkit_form *form, span text, uuidkit_diagnosis *why);
bool is_id(span text);

/* Returns what a spreadsheet has done to the cell, to follow "the key X", or else NULL. */
const char *spreadsheet_damage(span value);

/* The same for a cell that should hold an id. */
const char *id_damage(span value);

/* Returns a character that pasting brings along unseen, or that stands for a lost one, or 0. */
int32_t unseen_character(span text);

#endif
