// What the code that calls solution() needs. `signature.py` writes that code, and `calling.cpp`
// has these functions. It is read as C and as C++, and includes no header.
#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ judge_size;

enum judge_kind { JUDGE_OTHER, JUDGE_CHAR, JUDGE_BOOL, JUDGE_REAL, JUDGE_SIGNED, JUDGE_UNSIGNED };
enum { JUDGE_MOST_DEPTH = 8 };

// A scalar behind `depth` pointers. A pointer to `char` is a text, and any other is an array.
struct judge_type {
    enum judge_kind judge_kind;
    int judge_bytes, judge_depth;
};

struct judge_argument {
    void* judge_value;
    // The length at each depth, from the outside in. Where rows differ, it is the longest one's.
    judge_size judge_lengths[JUDGE_MOST_DEPTH];
};

// With `tracks_blocks`, the arguments' memory is tracked as the solution's is: see `blocks.h`.
void judge_begin(judge_size count, int tracks_blocks);
struct judge_argument judge_take(struct judge_type);
// With `has_untracked_texts`, a text may come from a function such as strdup(), which is not seen
// to reuse a freed block.
void judge_give(const void* answer, struct judge_type, int has_untracked_texts);
void judge_give_nothing(void);
void judge_fail_no_solution(void);
void judge_harness_call(void);

#ifdef __cplusplus
}
#else

// It is expanded after the solution, which may redefine a type, as in `#define double long double`.
#define JUDGE_TYPE(T, depth) (struct judge_type){_Generic(*(T*) 0, \
    char: JUDGE_CHAR, _Bool: JUDGE_BOOL, \
    __typeof__(0.F): JUDGE_REAL, __typeof__(0.): JUDGE_REAL, __typeof__(0.L): JUDGE_REAL, \
    signed char: JUDGE_SIGNED, short: JUDGE_SIGNED, signed: JUDGE_SIGNED, \
    __typeof__(0L): JUDGE_SIGNED, __typeof__(0LL): JUDGE_SIGNED, \
    unsigned char: JUDGE_UNSIGNED, unsigned short: JUDGE_UNSIGNED, unsigned: JUDGE_UNSIGNED, \
    __typeof__(0UL): JUDGE_UNSIGNED, __typeof__(0ULL): JUDGE_UNSIGNED, \
    default: JUDGE_OTHER), sizeof(T), depth}

#ifdef JUDGE_TRACKS_BLOCKS
// Only their names for the linker change, so the compiler treats these as it does on the site.
#define JUDGE_QUOTED(text) #text
#define JUDGE_LINKED_AS(prefix, name) __asm__(JUDGE_QUOTED(prefix) name)
void* malloc(judge_size) JUDGE_LINKED_AS(__USER_LABEL_PREFIX__, "judge_malloc");
void* calloc(judge_size, judge_size) JUDGE_LINKED_AS(__USER_LABEL_PREFIX__, "judge_calloc");
void* realloc(void*, judge_size) JUDGE_LINKED_AS(__USER_LABEL_PREFIX__, "judge_realloc");
void free(void*) JUDGE_LINKED_AS(__USER_LABEL_PREFIX__, "judge_free");
#endif

#endif
