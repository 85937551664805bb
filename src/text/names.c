#include "text/names.h"

#include <ttt/rules.h>

#include "base/error.h"
#include "base/writer.h"
#include "text/words.h"

int ttt_find_name(const char *name, ttt_name_fn *name_of, const char *kind, int first_listed,
                  ttt_error *error) {
    char names[128];
    ttt_writer list = ttt_writer_on(names, sizeof names);
    for (int value = 0; name_of(value); value++) {
        if (ttt_span_is(ttt_span_of(name), name_of(value)))
            return value;
        if (value >= first_listed)
            ttt_write(&list, "%s%s", list.length ? ", " : "", name_of(value));
    }
    ttt_fail(error, TTT_ERROR_ARGUMENT, "no %s is called \"%s\"; the %ss are %s", kind,
             ttt_span_quote(ttt_span_of(name)).text, kind, names);
    return -1;
}

static const char *rules_name(int value) {
    return ttt_rules_name((ttt_rules)value);
}

ttt_code ttt_rules_find(const char *name, ttt_rules *rules, ttt_error *error) {
    int found = ttt_find_name(name, rules_name, "rule set", 0, error);
    if (found < 0)
        return TTT_ERROR_ARGUMENT;
    *rules = (ttt_rules)found;
    return TTT_OK;
}
