/* Linked into the closer run, so that what a program prints before it hangs or dies is seen. */
#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
static const std::ostream &flushed = std::cout << std::unitbuf;
#endif

__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
