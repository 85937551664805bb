/* An audit's findings on stdout. */
#ifndef AUDIT_REPORT_H
#define AUDIT_REPORT_H

#include "audit/audit.h"

/* For people: the verdict, the shortest lost games, and an example of each kind of mistake. */
void audit_print_text(const audit_settings *settings, const audit_findings *findings);

void audit_print_json(const audit_settings *settings, const audit_findings *findings);

#endif
