#include "commands/stamp/totals.h"

#include <stdlib.h>
#include <string.h>

#include "commands/stamp/cells.h"

void totals_open(totals_finder *finder, size_t width, size_t id_column)
{
    *finder = (totals_finder){
        .width = width - (id_column < width), .first = id_column == 0, .after_label = true};
}

void totals_learn_header(totals_finder *finder, const record_reader *header)
{
    for (size_t i = 0; i < 2; i++) {
        const span name = cell_value(header, finder->first + i);
        buffer_append(&finder->names[i], name.text, name.length);
    }
}

void totals_close(totals_finder *finder)
{
    free(finder->names[0].bytes);
    free(finder->names[1].bytes);
}

/* A number with at most a short unit or currency, or a formula. Dates and times are none. */
static bool is_amount(span text)
{
    size_t digits = 0, letters = 0;
    if (text.text[0] == '=')
        return true;
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.text[i];
        letters += (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
        if (letters > 3 || c == '@' || c == ':' || c == '/' ||
            (c == '-' && digits > 0 && i + 1 < text.length))
            return false;
        digits += c >= '0' && c <= '9';
    }
    return digits > 0 || same_text(text, (span){"-", 1});
}

static bool is_totals_word(span word)
{
    static const char words[][16] = {
        "total",  "totals",      "subtotal",       "sub-total",     "sum",    "average", "summe",
        "gesamt", "gesamtsumme", "gesamtergebnis", "zwischensumme", "totale", "totaal",  "totalt",
        "totaux", "suma",        "summa",          "soma",          "razem",  "toplam",  "yhteensä",
        "Итого",  "ИТОГО",       "итого",          "Всего",         "ВСЕГО",  "合計",    "celkem",
        "spolu",  "Összesen",    "ukupno",         "jumlah",        "Σύνολο", "Разом",   "المجموع",
        "小計",   "総計",        "合计",           "小计",          "总计",   "합계",    "총계"};
    if (word.length < 3 || word.length >= sizeof *words)
        return false;
    /* This runs for each row of many tables, and the first letter rules out most words. */
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if ((words[i][0] | 0x20) == (word.text[0] | 0x20) && strlen(words[i]) == word.length &&
            starts_with(word, words[i]))
            return true;
    return false;
}

/* "Total:" or "Grand total", or in a row with gaps also "Total sales" or "Sales total". */
static bool is_totals_label(span label, bool has_gaps)
{
    while (label.length > 0 &&
           (label.text[label.length - 1] == ':' || label.text[label.length - 1] == ' '))
        label.length--;
    const char *end = label.text + label.length, *space = memchr(label.text, ' ', label.length);
    if (!space)
        return is_totals_word(label);
    const char *last = end;
    while (last[-1] != ' ')
        last--;
    if (!has_gaps)
        return is_one_of(label, "grand total|sub total|total general|total général|total geral|");
    return is_totals_word((span){label.text, (size_t)(space - label.text)}) ||
           is_totals_word((span){last, (size_t)(end - last)});
}

/* Amounts, after a label that says so or under no label at all. */
static bool is_totals(const totals_finder *finder, const record_reader *row, size_t reach)
{
    span label = {"", 0};
    size_t amounts = 0;
    const bool unlabelled = cell_value(row, finder->first).length == 0;
    for (size_t i = 0; i < reach; i++) {
        const span text = cell_value(row, i);
        if (text.length == 0)
            continue;
        if (is_amount(text)) {
            if (label.length == 0 && !unlabelled)
                return false;
            amounts++;
        } else if (label.length == 0 && amounts == 0) {
            label = text;
        } else {
            return false;
        }
    }
    const bool has_gaps = amounts + 1 < finder->width;
    if (label.length == 0)
        return finder->after_label && has_gaps;
    return amounts > 0 && is_totals_label(label, has_gaps);
}

/* A single word is a row that stops short. */
static bool is_note(const totals_finder *finder, const record_reader *row, size_t reach)
{
    const span text = cell_value(row, 0);
    if (text.length > 1 && text.text[0] == '-' && text.text[1] == '-')
        return starts_with(cell_value(row, reach - 1), "--"); /* as sqlcmd underlines a header */
    if (reach > 1 || (row->count > 1 && !finder->after_blank))
        return false;
    return memchr(text.text, ' ', text.length) ||
           (text.text[0] && strchr("#`(*=\x1a", text.text[0]));
}

static bool is_header(const totals_finder *finder, const record_reader *row)
{
    for (size_t i = 0; i < 2; i++) {
        const span name = {finder->names[i].bytes, finder->names[i].length};
        const span text = cell_value(row, finder->first + i);
        /* Between joined files, a byte-order mark comes before the first name and its quotes. */
        const bool marked = text.length > 3 && memcmp(text.text, "\ufeff", 3) == 0;
        if (name.length == 0 || !(marked || same_text(text, name)))
            return false;
    }
    return true;
}

const char *totals_judge(totals_finder *finder, const record_reader *row, size_t reach)
{
    if (finder->width < 2)
        return NULL;
    if (is_totals(finder, row, reach))
        return "a row of totals";
    if (is_note(finder, row, reach))
        return "a note";
    if (is_header(finder, row))
        return "the header again";
    finder->after_blank = false;
    finder->after_label = cell_value(row, finder->first).length > 0;
    return NULL;
}
