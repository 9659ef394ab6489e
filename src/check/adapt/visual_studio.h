/* Visual Studio's input and output functions, for compilers that lack them. */
#include <stdarg.h>
#include <stdio.h>

/* As scanf, but a size follows the target of each %s, %c and %[. */
static inline int visual_studio_scanf(const char *format, ...) {
    void *to[24] = {0};
    int count = 0;
    va_list given;
    va_start(given, format);
    for (const char *at = format; *at && count < 24; at++) {
        if (*at != '%' || !*++at || *at == '%' || *at == '*') {
            if (!*at) break;
            continue;
        }
        while ((*at >= '0' && *at <= '9') || *at == 'l' || *at == 'h') at++;
        to[count++] = va_arg(given, void *);
        if (*at == 's' || *at == 'c' || *at == '[') (void)va_arg(given, unsigned);
        if (!*at) break;
    }
    va_end(given);
#ifdef __wasm__
    format = judge_format(format, ~0ull, 1);
#endif
    return (scanf)(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
                 to[10], to[11], to[12], to[13], to[14], to[15], to[16], to[17], to[18], to[19],
                 to[20], to[21], to[22], to[23]);
}

static inline char *visual_studio_gets(char *line, size_t size) {
    size_t length = 0;
    int next;
    while ((next = getchar()) != EOF && next != '\n')
        if (length + 1 < size) line[length++] = (char)next;
    line[length] = 0;
    return next == EOF && length == 0 ? NULL : line;
}

#define scanf_s visual_studio_scanf
#define printf_s printf
/* In C++ the size of an array may be left out. */
#define VISUAL_STUDIO_GETS(line, size, ...) visual_studio_gets(line, size)
#define gets_s(...) VISUAL_STUDIO_GETS(__VA_ARGS__, (size_t)-1, 0)
