#define _GNU_SOURCE
#include "frames.h"
#include <pthread.h>

struct frame {
  struct frame *caller;
  void *return_address;
};

int stand_in_backtrace(void *addresses, int capacity) {
  static __thread char *stack_end;
  if (!stack_end) {
    pthread_attr_t attributes;
    void *start;
    size_t size;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) return 0;
    pthread_attr_getstack(&attributes, &start, &size);
    pthread_attr_destroy(&attributes);
    stack_end = (char *)start + size;
  }
  int count = 0;
  struct frame *frame = __builtin_frame_address(0);
  while (count < capacity) {
    ((void **)addresses)[count++] = frame->return_address;
    if (frame->caller <= frame || (char *)(frame->caller + 1) > stack_end) break;
    frame = frame->caller;
  }
  return count;
}
