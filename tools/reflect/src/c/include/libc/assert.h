#include <stddef.h>
#include <stdint.h>

#undef assert
#define assert(...) ((void)0)

#if !defined(__cplusplus) && !defined(static_assert) && __STDC_VERSION__ < 202311L
#define static_assert _Static_assert
#endif
