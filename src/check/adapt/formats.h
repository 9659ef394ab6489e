/* On x86-64 every argument fills 64 bits, so "%d" prints a small long and "%lu" a size_t. In
   WebAssembly an argument takes only its own size, and a wrong length misreads all that follow.
   So each call's format is given the lengths that its arguments really have. */
#ifdef __cplusplus
#include <cstdio>
#else
#include <stdio.h>
#endif

/* Bit n of `wide` says that argument n has 64 bits or, for scanf, points at 64. */
static inline const char *judge_format(const char *format, unsigned long long wide, int scans) {
    static char fitted[4096];
    char *to = fitted;
    if (__builtin_strlen(format) > sizeof fitted / 3) return format;
    while (*format) {
        if ((*to++ = *format++) != '%') continue;
        int takes_argument = 1;
        for (; *format && __builtin_strchr("0123456789-+ #.'*", *format); *to++ = *format++) {
            if (*format == '*' && scans) takes_argument = 0;
            if (*format == '*' && !scans) wide >>= 1;
        }
        const char *length = format;
        while (*format && __builtin_strchr("hljztqL", *format)) format++;
        if (!*format) break;
        if (__builtin_strchr("diouxX", *format) && *length != 'h') {
            /* scanf's "%d" fills half of a long, there as here. */
            if ((wide & 1) && !(scans && length == format)) *to++ = 'l', *to++ = 'l';
        } else {
            while (length < format) *to++ = *length++;
        }
        if (*format != '%' && takes_argument) wide >>= 1;
        *to++ = *format++;
    }
    *to = 0;
    return fitted;
}

#ifdef __cplusplus
template <class... T> constexpr unsigned long long judge_wide() {
    unsigned long long wide = 0, bit = 1;
    ((wide |= sizeof(T) == 8 ? bit : 0, bit <<= 1), ...);
    return wide;
}
template <class T> struct judge_target { typedef char type; };
template <class T> requires(sizeof(T) == 8) struct judge_target<T *> { typedef T type; };
#define JUDGE_PRINTS judge_format(format, judge_wide<T...>(), 0), given...
#define JUDGE_SCANS judge_format(format, judge_wide<typename judge_target<T>::type...>(), 1), given...
template <class... T> int judge_printf(const char *format, T... given) { return printf(JUDGE_PRINTS); }
template <class... T> int judge_fprintf(FILE *to, const char *format, T... given) { return fprintf(to, JUDGE_PRINTS); }
template <class... T> int judge_sprintf(char *to, const char *format, T... given) { return sprintf(to, JUDGE_PRINTS); }
template <class... T> int judge_snprintf(char *to, size_t size, const char *format, T... given) { return snprintf(to, size, JUDGE_PRINTS); }
template <class... T> int judge_scanf(const char *format, T... given) { return scanf(JUDGE_SCANS); }
template <class... T> int judge_fscanf(FILE *from, const char *format, T... given) { return fscanf(from, JUDGE_SCANS); }
template <class... T> int judge_sscanf(const char *from, const char *format, T... given) { return sscanf(from, JUDGE_SCANS); }
namespace std {
using ::judge_printf, ::judge_fprintf, ::judge_sprintf, ::judge_snprintf;
using ::judge_scanf, ::judge_fscanf, ::judge_sscanf;
}
#define printf(...) judge_printf(__VA_ARGS__)
#define fprintf(...) judge_fprintf(__VA_ARGS__)
#define sprintf(...) judge_sprintf(__VA_ARGS__)
#define snprintf(...) judge_snprintf(__VA_ARGS__)
#define scanf(...) judge_scanf(__VA_ARGS__)
#define fscanf(...) judge_fscanf(__VA_ARGS__)
#define sscanf(...) judge_sscanf(__VA_ARGS__)
#else
#define JUDGE_IS_WIDE(x) (sizeof((void)0, (x)) == 8)
#define JUDGE_POINTS_AT_WIDE(x) _Generic((x), long long *: 1, unsigned long long *: 1, default: 0)
#define JUDGE_BITS_4(is, a, b, c, d) (is(a) | is(b) << 1 | is(c) << 2 | is(d) << 3)
#define JUDGE_BITS(is, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, ...)    \
    (JUDGE_BITS_4(is, a, b, c, d) | JUDGE_BITS_4(is, e, f, g, h) << 4 | JUDGE_BITS_4(is, i, j, k, l) << 8 | \
     JUDGE_BITS_4(is, m, n, o, p) << 12 | JUDGE_BITS_4(is, q, r, s, t) << 16 | JUDGE_BITS_4(is, u, v, w, x) << 20)
#define JUDGE_PADDED(...) JUDGE_BITS(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
#define JUDGE_PRINTS(format, ...) judge_format(format, JUDGE_PADDED(JUDGE_IS_WIDE __VA_OPT__(,) __VA_ARGS__), 0) __VA_OPT__(,) __VA_ARGS__
#define JUDGE_SCANS(format, ...) judge_format(format, JUDGE_PADDED(JUDGE_POINTS_AT_WIDE __VA_OPT__(,) __VA_ARGS__), 1) __VA_OPT__(,) __VA_ARGS__
#define printf(...) printf(JUDGE_PRINTS(__VA_ARGS__))
#define fprintf(to, ...) fprintf(to, JUDGE_PRINTS(__VA_ARGS__))
#define sprintf(to, ...) sprintf(to, JUDGE_PRINTS(__VA_ARGS__))
#define snprintf(to, size, ...) snprintf(to, size, JUDGE_PRINTS(__VA_ARGS__))
#define scanf(...) scanf(JUDGE_SCANS(__VA_ARGS__))
#define fscanf(from, ...) fscanf(from, JUDGE_SCANS(__VA_ARGS__))
#define sscanf(from, ...) sscanf(from, JUDGE_SCANS(__VA_ARGS__))
#endif
