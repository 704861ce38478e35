/* The files of encodings/, which the build embeds, sorted by name. */
#ifndef GRIDLAW_LANGUAGE_BUILTIN_H
#define GRIDLAW_LANGUAGE_BUILTIN_H

extern const char *const builtin_names[];
extern const char *const builtin_texts[];
extern const int builtin_count;

#endif
