/* A recurrence and its generating function, as OEIS writes them. */
#include "app/commands/commands.h"

/* Adds " - 3*" or the like; nothing for 0. With no factor to follow, a 1 stays. */
static bool add_coefficient(Text *text, mpz_srcptr number, int sign, bool is_first,
                            bool has_factor) {
    if (mpz_sgn(number) == 0)
        return false;
    const bool is_negative = mpz_sgn(number) != sign;
    text_add(text, is_first ? (is_negative ? "-" : "") : is_negative ? " - " : " + ");
    if (!has_factor || mpz_cmpabs_ui(number, 1) != 0)
        text_format(text, "%s%s", big_string(text->scope, number) + (mpz_sgn(number) < 0),
                    has_factor ? "*" : "");
    return true;
}

static void add_polynomial(Text *text, Bigs coefficients, long long lowest) {
    bool is_first = true;
    text_add(text, "(");
    for (int i = 0; i < coefficients.count; i++) {
        const long long power = lowest + i;
        if (!add_coefficient(text, coefficients.items[i], 1, is_first, power != 0))
            continue;
        is_first = false;
        if (power != 0)
            text_format(text, power == 1 ? "x" : power < 0 ? "x^(%lld)" : "x^%lld", power);
    }
    text_add(text, is_first ? "0)" : ")");
}

static void add_equation(Text *text, Bigs denominator, const char *name) {
    bool is_first = true;
    text_format(text, "a(%s) = ", name);
    for (int i = 1; i < denominator.count; i++)
        if (add_coefficient(text, denominator.items[i], -1, is_first, true)) {
            text_format(text, "a(%s-%d)", name, i);
            is_first = false;
        }
    text_add(text, is_first ? "0" : "");
}

static void add_numbers(Json object, const char *key, Bigs numbers) {
    const Json array = json_add_array(object, key);
    for (int i = 0; i < numbers.count; i++)
        json_add_string(array, NULL, big_string(object.scope, numbers.items[i]));
}

static Json formula_json(Scope *scope, const Sequence *sequence, const Recurrence *found) {
    const Json object = json_open(scope);
    Bigs coefficients = {0};
    for (int i = 1; i < found->denominator.count; i++) {
        PUSH(scope, coefficients, big_new(scope));
        mpz_neg(coefficients.items[i - 1], found->denominator.items[i]);
    }
    json_add_integer(object, "order", coefficients.count);
    add_numbers(object, "coefficients", coefficients);
    json_add_integer(object, "from", sequence->first + found->length);
    json_add_integer(object, "offset", sequence->first);
    add_numbers(object, "numerator", found->numerator);
    add_numbers(object, "denominator", found->denominator);
    json_add_integer(object, "terms", sequence->terms.count);
    json_add_integer(object, "spare_terms", sequence->terms.count - 2 * found->length);
    return object;
}

/* What the recurrence leaves over of each term obeys any recurrence that the terms do. So once it
 * is 0 as many times running as the order of one, it is 0 for ever. */
static bool is_proved(const Sequence *sequence, const Recurrence *found) {
    return sequence->order >= 0 &&
           sequence->terms.count >= sequence->irregular + found->length + sequence->order;
}

void report_recurrence(Scope *scope, const Request *request, Report *report,
                       const Sequence *sequence) {
    const int count = sequence->terms.count;
    Recurrence found;
    if (!find_recurrence(scope, sequence->terms, &found)) {
        report_note(report, NULL, STATUS_NO,
                    "no linear recurrence fits the %d term%s with one to spare; try a longer range",
                    count, plural(count));
        return;
    }
    if (request->style.format == FORMAT_JSON) {
        const Json object = formula_json(scope, sequence, &found);
        json_add_boolean(object, "proved", is_proved(sequence, &found));
        json_add_settings(object, "parameters", &request->varying);
        report_json(report, object);
        return;
    }
    Text text = text_new(scope);
    add_equation(&text, found.denominator, sequence->name);
    text_format(&text, " for %s >= %lld\nG.f.: ", sequence->name, sequence->first + found.length);
    add_polynomial(&text, found.numerator, sequence->first);
    text_add(&text, " / ");
    add_polynomial(&text, found.denominator, 0);
    const int spare = count - 2 * found.length;
    if (is_proved(sequence, &found))
        text_format(
            &text,
            "\nproved: the sweep's states bound the order by %lld, and it holds on %d terms\n",
            sequence->order, count);
    else
        text_format(&text, "\nempirical: it holds on %d spare term%s of %d\n", spare, plural(spare),
                    count);
    report_lines(report, text_span(&text));
}
