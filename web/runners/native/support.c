// Linked into every C and C++ program, to give it the limits and crashes of a real process.
#include <malloc.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define FROM(module, name) \
  __attribute__((import_module(#module), import_name(#name))) __snake_##name

void FROM(runner, count_work)(int branches);
void FROM(runner, count_memory)(intptr_t bytes);
void FROM(runner, lack_threads)(void);
_Noreturn void FROM(runner, die)(int signal);
void FROM(recorder, record)(int site, int line, const char* function, int in_sight, void* frame);

enum { sigabrt = 6, sigfpe = 8, sigsegv = 11 };

int __snake_is_sanitized, __snake_is_watched;

__attribute__((constructor(101))) static void start(void) {
  __snake_is_sanitized = getenv("SNAKE_SANITIZED") != NULL;
  __snake_is_watched = getenv("SNAKE_WATCHED") != NULL;
  chdir(getenv("PWD"));

  // With glibc's buffers, scanf and printf mix with unsynchronized cin and cout as on the judge.
  enum { page = 4096, kept_for_ungetc = 8 };
  static char in[page + kept_for_ungetc], out[page + kept_for_ungetc];
  setvbuf(stdin, in, _IOFBF, sizeof in);
  setvbuf(stdout, out, getenv("SNAKE_UNBUFFERED") ? _IONBF : _IOFBF, sizeof out);
}

// The compiler calls this at every branch, so no loop goes on unseen.
void __sanitizer_cov_trace_pc(void) {
  enum { told_at_once = 1 << 16 };
  static unsigned passed;
  if (++passed % told_at_once == 0) __snake_count_work(told_at_once);
}

void* __real_sbrk(intptr_t bytes);
void* __wrap_sbrk(intptr_t bytes) {
  __snake_count_memory(bytes);
  return __real_sbrk(bytes);
}

int __wrap_pthread_create(void* thread, void* attributes, void* function, void* argument) {
  __snake_lack_threads();
  __snake_die(sigabrt);
}

// WASI has no shell. On the judge, system("pause") fails and the program goes on.
__attribute__((weak)) int system(const char* command) { return 127 << 8; }

// What a program has printed before it hangs may still lie in C's buffer, or in that of cout.
extern char __snake_cout __asm__("_ZSt4cout") __attribute__((weak));
void* __snake_flush_ostream(void* stream) __asm__("_ZNSo5flushEv") __attribute__((weak));
__attribute__((export_name("flush_output"))) void __snake_flush_output(void) {
  fflush(stdout);
  if (&__snake_cout && __snake_flush_ostream) __snake_flush_ostream(&__snake_cout);
}

// The line that an instrumented copy has come to.
int __snake_line;
__attribute__((export_name("current_line"))) int __snake_current_line(void) { return __snake_line; }
void __snake_return_to(const int* line) { __snake_line = *line; }

void __snake_visit(int site, int line, const char* function, int in_sight, void* frame) {
  __snake_line = line;
  if (__snake_is_watched) __snake_record(site, line, function, in_sight, frame);
}

// In a sanitized run each block of the heap ends in a fence, of a word that no program has.
enum { fence_word = 0xFE9CE0F5, fence_bytes = 32 };

static size_t with_fence(size_t size) {
  return __snake_is_sanitized && size < SIZE_MAX - fence_bytes ? size + fence_bytes : size;
}

static void* fenced(uint32_t* block, size_t size) {
  for (size_t i = (size + 3) / 4; block && i < with_fence(size) / 4; ++i) block[i] = fence_word;
  return block;
}

static void* unfenced(uint32_t* block) {
  for (size_t i = __snake_is_sanitized ? malloc_usable_size(block) / 4 : 0; i-- > 0;) {
    if (block[i] == fence_word) block[i] = 0;
  }
  return block;
}

void* __real_realloc(void* block, size_t size);
void __real_free(void* block);
void* __wrap_realloc(void* block, size_t size) {
  return fenced(__real_realloc(unfenced(block), with_fence(size)), size);
}
void* __wrap_malloc(size_t size) { return __wrap_realloc(NULL, size); }
void* __wrap_calloc(size_t count, size_t size) {
  void* block = __wrap_malloc(count * size);
  return block ? __builtin_memset(block, 0, count * size) : NULL;
}
void __wrap_free(void* block) { __real_free(unfenced(block)); }

// The compiler calls this, by the names below, before every read and write.
void __snake_check_access(uintptr_t address) {
  if (!__snake_is_sanitized || *(const uint32_t*)(address & -4) != fence_word) return;
  fputs("runtime error: heap-buffer-overflow\n", stderr);
  __builtin_trap();
}
#define CHECKED(bytes) \
  __sanitizer_cov_load##bytes(uintptr_t), __sanitizer_cov_store##bytes(uintptr_t)
__attribute__((alias("__snake_check_access"))) void CHECKED(1), CHECKED(2), CHECKED(4), CHECKED(8),
    CHECKED(16);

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

static void stop(const struct Site* site, int signal, const char* format, ...) {
  va_list values;
  va_start(values, format);
  fprintf(stderr, "%s:%u:%u: runtime error: ", site->file, site->line, site->column);
  vfprintf(stderr, format, values);
  __snake_die(signal);
}

// A real process usually survives this, so only the sanitized run stops.
void __ubsan_handle_out_of_bounds(const struct Site* site, intptr_t index) {
  if (!__snake_is_sanitized) return;
  stop(site, sigabrt, "index %ld out of bounds for type %s\n", index, site->type->name);
}

// Address 0 is ordinary memory in WebAssembly.
void __ubsan_handle_type_mismatch_v1(const struct Site* site, void* pointer) {
  enum { load, store, binding, member };
  if (site->access == binding || site->access > member) return;
  stop(site, sigsegv, "access through a null pointer of type %s\n", site->type->name);
}

void __ubsan_handle_divrem_overflow(const struct Site* site, intptr_t left, intptr_t right) {
  stop(site, sigfpe, "division by zero\n");
}

// GCC's optimizer assumes that this never happens, so anything may follow on the judge.
void __ubsan_handle_missing_return(const struct Site* site) {
  stop(site, sigabrt,
       "execution reached the end of a value-returning function without returning a value\n");
}
