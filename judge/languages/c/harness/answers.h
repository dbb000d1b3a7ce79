// The part of calling.cpp that writes an answer. `answers.py` has the format.
//
// The harness is never told how long the answer should be. It sends all that the returned memory
// could hold, and the judge takes as much as it needs.
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#define NOMINMAX
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace judge_harness {
namespace {

constexpr Size PAGE = 4096, MOST_SENT_BYTES = 48 << 20;
// The most items that are read from one block, from memory that is no block, and in all.
constexpr Size MOST_ITEMS = 1 << 23, MOST_UNTRACKED_ITEMS = 1 << 21;
Size item_allowance = 1 << 26;

const char* stack_top;
bool has_untracked_texts;

bool is_page_readable(const char* address) {
    const char* page = address - Size(address) % PAGE;
#ifdef _WIN32
    return !IsBadReadPtr(page, 1);
#else
    return page && (faccessat(-1, page, F_OK, 0) == 0 || errno != EFAULT);  // It only reads the path.
#endif
}

// Returns how many bytes can be read from an address, up to `most`.
Size readable_bytes(const char* address, Size most) {
    Size size = 0;
    while (size < most && is_page_readable(address + size)) size += PAGE - Size(address + size) % PAGE;
    return std::min(size, most);
}

// Writes what is wrong with a pointer, and returns whether anything is.
bool give_fault(const char* address, const Block* block) {
    const char* fault = nullptr;
    if (block) fault = block->state == FREED ? R"(["freed"])" : nullptr;
    else if (!address) fault = R"(["null"])";
    else if (Size(stack_top) - Size(address) < JUDGE_MOST_STACK) fault = R"(["local"])";
    else if (!is_page_readable(address)) fault = R"(["wild"])";
    if (fault) give_json(fault);
    return fault;
}

bool is_all(const char* item, Size bytes, unsigned char byte) {
    return std::all_of(item, item + bytes, [=](char each) { return each == char(byte); });
}

template <class T> T read_as(const char* item) {
    T value;
    memcpy(&value, item, sizeof value);
    return value;
}

void give_number(const char* item, judge_type type) {
    int bytes = type.judge_bytes;
    if (type.judge_kind == JUDGE_REAL) {
        give_double(bytes == 4 ? read_as<float>(item) : bytes == 8 ? read_as<double>(item) : read_as<long double>(item));
        return;
    }
    unsigned long long bits = 0;
    memcpy(&bits, item, bytes);
    int spare = 64 - 8 * bytes;
    if (type.judge_kind == JUDGE_SIGNED) give_signed(static_cast<long long>(bits << spare) >> spare);
    else if (type.judge_kind == JUDGE_BOOL && bits <= 1) give_json(bits ? "true" : "false");
    else give_unsigned(bits);
}

void give_item(const char* item, judge_type type) {
    bool is_unset = is_all(item, type.judge_bytes, UNSET);
    if (is_unset) give_json(R"(["unset",)");
    give_number(item, type);
    if (is_unset) give_json("]");
}

void give_counted(const char* opening, Size count) {
    give_json(opening);
    give_unsigned(count);
    give_json("]");
}

// This and the next two return whether what they wrote is a value, rather than a fault.
bool give_string(const char* text) {
    const Block* block = blocks.holding(text);
    if (block && block->state == FREED && has_untracked_texts) block = nullptr;
    if (give_fault(text, block)) return false;
    Size room = block ? block->begin + block->size - text : -1, length = 0;
    for (; length < room; length++) {
        if (!block && Size(text + length) % PAGE == 0 && !is_page_readable(text + length)) break;
        if (text[length] == char(UNSET)) return give_counted(R"(["unterminated",)", length), false;
        if (!text[length]) return give_text(text, length), true;
    }
    return give_counted(R"(["overfull",)", length), false;
}

bool give_array(const char* begin, const char* next_row, judge_type type);

// Writes the rows or the texts of an array, and then the first that is none. Returns how many items
// that stands for. NULL may be an empty row, so it does not end the rows of a clean block: one
// that holds no pointers left over from the memory's earlier use.
Size give_pointers(const char* const* pointers, Size count, judge_type inner, bool is_clean) {
    bool are_texts = inner.judge_kind == JUDGE_CHAR && inner.judge_depth == 1;
    Size rows = are_texts ? 0 : is_clean ? count : std::find(pointers, pointers + count, nullptr) - pointers;
    while (rows && !pointers[rows - 1]) rows--;
    // Rows may share one block, so each ends where the next in memory begins.
    auto sorted = static_cast<const char**>(malloc(rows * sizeof(char*) + 1));
    if (!sorted) fail_for_memory();
    std::sort(sorted, std::copy_n(pointers, rows, sorted));
    Size index = 0;
    for (; index < count && answer_bytes() < MOST_SENT_BYTES; index++) {
        const char* pointer = pointers[index];
        if (index) give_json(",");
        if (is_all(reinterpret_cast<const char*>(&pointer), sizeof pointer, UNSET)) {
            give_json(R"(["unset",null])");
            break;
        }
        auto next = std::upper_bound(sorted, sorted + rows, pointer);
        const char* next_row = next < sorted + rows ? *next : nullptr;
        if (are_texts ? give_string(pointer) : give_array(pointer, next_row, inner)) continue;
        if (are_texts || pointer || !is_clean) break;
        if (index == rows) index = count - 1;  // This NULL stands for the rest.
    }
    free(sorted);
    return index;
}

// Writes the numbers, but of a blank end only the first. Returns how many items that stands for.
Size give_numbers(const char* begin, Size count, judge_type type) {
    Size bytes = type.judge_bytes, written = count;
    unsigned char blank = count && is_all(begin + (count - 1) * bytes, bytes, UNSET) ? UNSET : 0;
    while (written && is_all(begin + (written - 1) * bytes, bytes, blank)) written--;
    for (Size index = 0; index < std::min(written + 1, count); index++) {
        if (answer_bytes() > MOST_SENT_BYTES) return index;
        if (index) give_json(",");
        give_item(begin + index * bytes, type);
    }
    return count;
}

bool give_array(const char* begin, const char* next_row, judge_type type) {
    const Block* block = blocks.holding(begin);
    if (give_fault(begin, block)) return false;
    type.judge_depth--;
    Size bytes = type.judge_depth ? sizeof(char*) : type.judge_bytes;
    Size before_next = next_row ? next_row - begin : -1, room;
    if (block) room = std::min<Size>(block->begin + block->size - begin, before_next) / bytes;
    else room = readable_bytes(begin, std::min(MOST_UNTRACKED_ITEMS * bytes, before_next)) / bytes;
    Size count = std::min({room, MOST_ITEMS, item_allowance});
    item_allowance -= count;

    give_json(R"(["array",[)");
    auto pointers = reinterpret_cast<const char* const*>(begin);
    int state = block ? block->state : UNFILLED;
    Size known = type.judge_depth ? give_pointers(pointers, count, type, state != UNFILLED)
        : give_numbers(begin, count, type);
    give_json("],");
    give_unsigned(known);

    bool is_whole = state == FILLED || state == TRIMMED
        || (state == ZEROED && !(room && is_all(begin + (room - 1) * bytes, bytes, 0)));
    bool is_cut = known < room || (!block && room == MOST_UNTRACKED_ITEMS);
    if (is_cut) give_json(R"(,"unread"])");
    else if (block && block->is_overrun()) give_json(R"(,"overrun"])");
    else give_json(is_whole ? R"(,"exact"])" : block ? R"(,"spare"])" : R"(,"unknown"])");
    return true;
}

}  // namespace

extern "C" void judge_give(const void* answer, judge_type type, int may_be_untracked) {
    stop_clock();
    if (type.judge_kind == JUDGE_OTHER) fail_return_type();
    auto item = static_cast<const char*>(answer);
    bool is_char = type.judge_kind == JUDGE_CHAR;
    if (!type.judge_depth) return is_char ? give_text(item, 1) : give_number(item, type);
#ifdef JUDGE_SANITIZED
    give_json("null");  // No block is tracked, and nobody reads the answer.
#else
    has_untracked_texts = may_be_untracked;
    blocks.close();
    auto pointer = read_as<const char*>(item);
    is_char && type.judge_depth == 1 ? give_string(pointer) : give_array(pointer, nullptr, type);
#endif
}

extern "C" void judge_give_nothing() {
    stop_clock();
    give_nothing();
}

}  // namespace judge_harness
