// Linked into every C and C++ program, to give it the limits and crashes of a real process.
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

#define FROM_RUNNER(name) __attribute__((import_module("runner"), import_name(#name))) snake_##name

void FROM_RUNNER(look_at_clock)(void);
void FROM_RUNNER(count_memory)(intptr_t bytes);
int FROM_RUNNER(is_sanitized)(void);
void FROM_RUNNER(folder)(char* buffer);
_Noreturn void FROM_RUNNER(die)(int signal);

enum { sigabrt = 6, sigfpe = 8, sigsegv = 11 };

__attribute__((constructor(101))) static void enter_folder(void) {
  static char folder[256];
  snake_folder(folder);
  chdir(folder);
}

// The compiler calls this at every branch, so no loop goes on unseen.
void __sanitizer_cov_trace_pc(void) {
  static uint16_t branches;
  if (++branches == 0) snake_look_at_clock();
}

void* __real_sbrk(intptr_t bytes);
void* __wrap_sbrk(intptr_t bytes) {
  snake_count_memory(bytes);
  return __real_sbrk(bytes);
}

// Nothing can be caught here, so every exception ends the program.
void* __cxa_allocate_exception(size_t size) {
  static _Alignas(16) char exception[1024];
  return size <= sizeof exception ? exception : NULL;
}

void __cxa_throw(void* exception, const char* const* type, void* destructor) {
  fprintf(stderr, "terminate called after throwing an instance of '%s'\n", type[1]);
  snake_die(sigabrt);
}

// WASI has no shell. On the judge, system("pause") fails and the program goes on.
__attribute__((weak)) int system(const char* command) { return 127 << 8; }

// What UBSan passes to its handlers. They print as its own do, so one reader serves both.
struct Site {
  const char* file;
  uint32_t line, column;
  const struct {
    uint16_t kind, width;
    char name[];
  }* type;
  uint8_t alignment, access;
};

static void report(const struct Site* site) {
  fprintf(stderr, "%s:%u:%u: runtime error: ", site->file, site->line, site->column);
}

// A real process usually survives this, so only the sanitized run stops.
void __ubsan_handle_out_of_bounds(const struct Site* site, intptr_t index) {
  if (!snake_is_sanitized()) return;
  report(site);
  fprintf(stderr, "index %ld out of bounds for type %s\n", index, site->type->name);
  snake_die(sigabrt);
}

// Address 0 is ordinary memory in WebAssembly.
void __ubsan_handle_type_mismatch_v1(const struct Site* site, void* pointer) {
  enum { load, store, binding, member };
  if (site->access == binding || site->access > member) return;
  report(site);
  fprintf(stderr, "access through a null pointer of type %s\n", site->type->name);
  snake_die(sigsegv);
}

void __ubsan_handle_divrem_overflow(const struct Site* site, intptr_t left, intptr_t right) {
  report(site);
  fputs("division by zero\n", stderr);
  snake_die(sigfpe);
}
