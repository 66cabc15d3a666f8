// Caps for the programs that test limits, where a late rejection is a failure too.
#ifndef TESTS_CAPS_H
#define TESTS_CAPS_H

// Past either cap, the program is ended.
void cap_time_and_memory();

#endif
