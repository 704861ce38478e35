/* Conflict analysis: what a deduction rests on, found by following the trail's reasons back. */
#ifndef GRIDLAW_REASON_DEDUCE_SUPPORT_H
#define GRIDLAW_REASON_DEDUCE_SUPPORT_H

#include "reason/deduce/trail.h"

/* A premise leads if the deduction reasons with it. It is in the background if it only accounts
 * for something known: a given, or a candidate that was struck out without a step. */
typedef enum { ROLE_NONE, ROLE_BACKGROUND, ROLE_LEADING } Role;

typedef struct {
    Scope *scope;
    const Trail *trail;
    Ints premises;
    Role *roles;  /* for each premise */
    Ints earlier; /* the conclusions of earlier steps; may repeat */
    Ints links;   /* places in the trail of the supposed literals behind the last contradiction */
    Ints facts;   /* the known literals of sites that leading premises use; may repeat */
    Ints pending;
    long long *visits, visit; /* for each variable, the last walk that reached it */
} Support;

Support *support_new(Scope *scope, const Trail *trail);
void support_clear(Support *support);

/* A leading limit or cut, with all its true literals. */
void support_add_reason(Support *support, int reason);

/* A leading premise, with all that is known of its sites. */
void support_add_premise(Support *support, int premise);

/* The trail's contradiction, and the links that lead to it. */
void support_add_contradiction(Support *support);

#endif
