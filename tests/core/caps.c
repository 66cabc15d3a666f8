#include "caps.h"

#include <sanitizer/asan_interface.h>
#include <stdlib.h>
#include <sys/resource.h>

// Of the processor, so that a busy machine does not matter.
enum { MOST_SECONDS = 60 };

// ASan reserves too much address space for RLIMIT_AS, so it applies the cap on memory itself.
// The freed memory that it holds back counts too, so that is kept small.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
const char *__asan_default_options() {
    return "hard_rss_limit_mb=1024:quarantine_size_mb=32";
}

void cap_time_and_memory() {
    if (setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS}) != 0) {
        abort();
    }
}
