/* What GCC's library has and libc++ lacks, and the sandbox's checks of array parameters. */
#ifdef __cplusplus
namespace std {
template <class T> constexpr T judge__gcd(T a, T b) { return b == 0 ? a : std::judge__gcd(b, a % b); }
template <class T> constexpr T judge__lg(T n) { return 63 - __builtin_clzll(n); }
}
extern "C" {
#endif
void __judge_array(const void *start, unsigned bytes);
int __judge_index(const void *start, unsigned element_bytes, int rank, int line, int column, int index);
#ifdef __cplusplus
}
#endif
