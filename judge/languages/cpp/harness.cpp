// Calls a C++ solution. The wire format is in wire.py, and the reply's in replies.py.
//
// All of it comes before the solution, so that macros such as `#define int long long` cannot reach
// it. It includes few headers, since each takes names that a solution may want.
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <new>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <vector>

namespace judge_harness {

struct Misfit { std::string words; };
struct TooLarge {};

std::string request;
const char* cursor;
FILE* reply;
std::chrono::steady_clock::time_point began;

void start() {
    FILE* file = std::fopen("../request", "rb");
    char chunk[65536];
    while (size_t count = std::fread(chunk, 1, sizeof chunk, file)) request.append(chunk, count);
    std::fclose(file);
    reply = std::fopen("../reply", "ab");
    std::fputs("start\n", reply);
    std::fflush(reply);
    errno = 0;
    began = std::chrono::steady_clock::now();
}

void stop() {
    // C++ throws nothing when the sandbox refuses it a file. It only sets errno.
    bool was_refused = errno == EACCES && std::getenv("JUDGE_CONFINED");
    long long elapsed = std::chrono::nanoseconds(std::chrono::steady_clock::now() - began).count();
    long long peak = 0;
    if (FILE* status = std::fopen("/proc/self/status", "r")) {
        char line[256];
        while (std::fgets(line, sizeof line, status) && std::sscanf(line, "VmHWM: %lld", &peak) < 1) {}
        std::fclose(status);
    }
    std::fprintf(reply, "stop %lld %lld\n", elapsed, peak * 1024);
    if (was_refused) {
        std::fputs(R"({"fault":"exception","name":"errno","text":"Permission denied"})", reply);
        std::fflush(nullptr);
        std::_Exit(0);
    }
    std::fflush(reply);
}

// Constructed before the solution's own globals, whose time is the solution's.
struct Clock {
    Clock() { start(); }
#ifdef JUDGE_STDIO
    ~Clock() { stop(); }
#endif
} running;

#ifndef JUDGE_STDIO

template <class T> struct IsVector : std::false_type {};
template <class T> struct IsVector<std::vector<T>> : std::true_type {};

std::string token(const char* tags, const char* wanted) {
    const char* first = cursor;
    while (*cursor++ != ' ') {}
    std::string text(first + 1, cursor - 1);
    if (std::string(tags).find(*first) == std::string::npos) {
        std::string found = *first == 'L' ? "a list" : *first == 'S' ? "a text" : text;
        throw Misfit{found + " does not fit a parameter's " + wanted};
    }
    return text;
}

template <class T> T take() {
    if constexpr (IsVector<T>::value) {
        size_t count = std::stoull(token("L", "vector"));
        T items;
        items.reserve(count);
        while (count--) items.push_back(take<typename T::value_type>());
        return items;
    } else if constexpr (std::is_same_v<T, std::string>) {
        size_t length = std::stoull(token("S", "string"));
        cursor += length;
        return std::string(cursor - length, length);
    } else if constexpr (std::is_same_v<T, const char*> || std::is_same_v<T, char*>) {
        return (new std::string(take<std::string>()))->data();
    } else if constexpr (std::is_same_v<T, char>) {
        std::string text = take<std::string>();
        if (text.size() != 1) throw Misfit{"a text does not fit a parameter's char"};
        return text[0];
    } else if constexpr (std::is_same_v<T, bool>) {
        return token("B", "bool") == "1";
    } else if constexpr (std::is_floating_point_v<T>) {
        return std::strtod(token("FIG", "double").c_str(), nullptr);
    } else if constexpr (std::is_integral_v<T>) {
        std::string text = token("IG", "integer");
        T number = text[0] == '-' ? T(std::strtoll(text.c_str(), nullptr, 10))
                                  : T(std::strtoull(text.c_str(), nullptr, 10));
        if (std::to_string(number) != text) {
            std::string bits = std::to_string(8 * sizeof(T));
            throw Misfit{text + " does not fit a parameter's " + bits + "-bit integer"};
        }
        return number;
    } else {
        throw Misfit{"a parameter has a type that the site never passes"};
    }
}

void quote(const std::string& text, std::string& json) {
    json += '"';
    for (unsigned char c : text) {
        if (c < 32 || c == '"' || c == '\\') {
            json += {'\\', 'u', '0', '0', "0123456789abcdef"[c >> 4], "0123456789abcdef"[c & 15]};
        } else {
            json += c;
        }
    }
    json += '"';
}

template <class T> void give(const T& value, std::string& json) {
    if (json.size() > 64 << 20) throw TooLarge{};
    if constexpr (IsVector<T>::value) {
        json += '[';
        for (size_t index = 0; index < value.size(); index++) {
            if (index) json += ',';
            give<typename T::value_type>(value[index], json);
        }
        json += ']';
    } else if constexpr (std::is_convertible_v<T, std::string>) {
        quote(value, json);
    } else if constexpr (std::is_same_v<T, char>) {
        quote(std::string(1, value), json);
    } else if constexpr (std::is_same_v<T, bool>) {
        json += value ? "true" : "false";
    } else if constexpr (std::is_floating_point_v<T>) {
        char text[40];
        std::snprintf(text, sizeof text, "%.17g", double(value));
        bool is_infinite = value - value != 0;
        json += value != value ? "NaN" : !is_infinite ? text : value > 0 ? "Infinity" : "-Infinity";
    } else if constexpr (std::is_integral_v<T>) {
        json += std::to_string(value);
    } else {
        throw value;
    }
}

std::string fault(const char* kind, const std::string& name, const std::string& text) {
    std::string json = std::string("{\"fault\":\"") + kind + "\",\"name\":";
    quote(name, json);
    quote(text, json += ",\"text\":");
    return json + "}";
}

template <class T> std::string returned(const T& value) {
    std::string json = "{\"value\":";
    try {
        give(value, json);
    } catch (TooLarge) {
        return fault("too large", "", "");
    } catch (...) {
        return fault("unsendable", "other than a number, string or vector", "");
    }
    return json + "}";
}

const char* name_of(const std::exception& error) {
    if (dynamic_cast<const std::out_of_range*>(&error)) return "std::out_of_range";
    if (dynamic_cast<const std::invalid_argument*>(&error)) return "std::invalid_argument";
    if (dynamic_cast<const std::length_error*>(&error)) return "std::length_error";
    if (dynamic_cast<const std::runtime_error*>(&error)) return "std::runtime_error";
    return "std::exception";
}

template <class Result, class... Params> std::string call(Result (*function)(Params...)) {
    std::string json;
    try {
        if (std::stoull(token("L", "")) != sizeof...(Params)) {
            json = fault("signature", "", std::to_string(sizeof...(Params)) + " parameters");
        } else {
            std::tuple<std::decay_t<Params>...> arguments{take<std::decay_t<Params>>()...};
            auto pass = [&](auto&... each) { return function(std::forward<Params>(each)...); };
            if constexpr (std::is_void_v<Result>) {
                std::apply(pass, arguments);
                json = "{\"value\":null}";
            } else {
                auto value = std::apply(pass, arguments);
                stop();
                return returned(value);
            }
        }
    } catch (const Misfit& misfit) {
        json = fault("misfit", "", misfit.words);
    } catch (const std::bad_alloc&) {
        json = fault("memory", "std::bad_alloc", "");
    } catch (const std::exception& error) {
        json = fault("exception", name_of(error), error.what());
    } catch (...) {
        json = fault("exception", "an exception that is not a std::exception", "");
    }
    stop();
    return json;
}

#endif

}  // namespace judge_harness

#ifdef JUDGE_STDIO
#include "solution.cpp"
#else

std::string judge_harness_needs_solution();
using JudgeHarnessText = std::string;

int main(int, char** words) {
    using namespace judge_harness;
    std::setvbuf(stdout, nullptr, _IOLBF, 1 << 16);  // So that prints survive a crash.
    cursor = request.data() + std::atoll(words[3]);
    std::string json = judge_harness_needs_solution();
    std::fwrite(json.data(), 1, json.size(), reply);
    return std::fflush(reply);
}

#define main solutions_own_main
#include "solution.cpp"

JudgeHarnessText judge_harness_needs_solution() { return judge_harness::call(&solution); }

#endif
