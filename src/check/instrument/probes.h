/* The probes' runtime. `trace/events.rs` describes the records. */
#include <stdio.h>
#include <stdlib.h>

static int JudgeProbe_mutant, JudgeProbe_records;
static long long JudgeProbe_fuel, JudgeProbe_start, JudgeProbe_end, JudgeProbe_steps;

static long long JudgeProbe_setting(void) {
    long long value = 0;
    for (int digit; (digit = getchar() - '0') >= 0;) value = 10 * value + digit;
    return value;
}

/* Unbuffered, so that the input stays whole for whichever way the program reads it. */
__attribute__((constructor(101))) static void JudgeProbe_read_settings(void) {
    setvbuf(stdin, 0, _IONBF, 0);
    JudgeProbe_mutant = (int)JudgeProbe_setting();
    JudgeProbe_fuel = JudgeProbe_setting();
    JudgeProbe_start = JudgeProbe_setting();
    JudgeProbe_end = JudgeProbe_setting();
}

static int JudgeProbe_close(void) { return fputs("\037", stdout), fflush(stdout), 1; }
static int JudgeProbe_done(int unused) { return 1; }

static void JudgeProbe_tick(void) {
    if (--JudgeProbe_fuel < 0) fputs("\036F", stdout), JudgeProbe_close(), _Exit(3);
}

static int JudgeProbe_step(int site) {
    JudgeProbe_tick();
    long long step = JudgeProbe_steps++;
    JudgeProbe_records = step >= JudgeProbe_start && step < JudgeProbe_end;
    if (JudgeProbe_records) printf("\036S%d %lld", site, step), JudgeProbe_close();
    else if (step % 1024 == 0) printf("\036N%lld", step), JudgeProbe_close();
    return JudgeProbe_records;
}

static void JudgeProbe_integer(int unused, long long value) { printf("%lld", value); }
static void JudgeProbe_boolean(int unused, int value) { fputs(value ? "true" : "false", stdout); }
static void JudgeProbe_character(int unused, int value) { printf(value >= 32 && value < 127 ? "'%c'" : "%d", value); }
static void JudgeProbe_other(int unused, ...) {}

#ifdef __cplusplus
/* The second argument makes each overload the fallback of the one before. */
template <class T> static auto JudgeProbe_show(const T &value, int) -> decltype(void(value % 2), void((long long)value)) {
    if (__is_same(T, bool)) JudgeProbe_boolean(0, (int)value);
    else if (__is_same(T, char)) JudgeProbe_character(0, (int)value);
    else JudgeProbe_integer(0, (long long)value);
}
template <class T> static auto JudgeProbe_show(const T &value, long) -> decltype(void(value.c_str())) { printf("\"%.60s\"", value.c_str()); }
template <class T> static void JudgeProbe_show(const T &, ...) {}
template <class T> static int JudgeProbe_variable(const T &value) {
    return fputs("\036V", stdout), JudgeProbe_show(value, 0), JudgeProbe_close();
}
template <class T> static T JudgeProbe_value(int tag, T &&value) {
    if (JudgeProbe_records) printf("\036A%d ", tag), JudgeProbe_show(value, 0), JudgeProbe_close();
    return static_cast<T &&>(value);
}
#else
#define JudgeProbe_show(value)                                                                       \
    _Generic((value), char: JudgeProbe_character, _Bool: JudgeProbe_boolean, int: JudgeProbe_integer,  \
             unsigned: JudgeProbe_integer, short: JudgeProbe_integer, unsigned char: JudgeProbe_integer, \
             long long: JudgeProbe_integer, __SIZE_TYPE__: JudgeProbe_integer, default: JudgeProbe_other)(0, value)
#define JudgeProbe_variable(value) (fputs("\036V", stdout), JudgeProbe_show(value), JudgeProbe_close())
#define JudgeProbe_value(tag, expression) ({                                                          \
    __auto_type JudgeProbe_##tag = expression;                                                       \
    if (JudgeProbe_records) printf("\036A%d ", tag), JudgeProbe_show(JudgeProbe_##tag), JudgeProbe_close(); \
    JudgeProbe_##tag; })
#endif
