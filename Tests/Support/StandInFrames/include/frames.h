#pragma once

/// `backtrace` as Apple's systems do it, by following frame pointers. glibc's reads unwind tables instead.
int stand_in_backtrace(void *_Nonnull addresses, int capacity);
