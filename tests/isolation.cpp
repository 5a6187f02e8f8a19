// A reader that crashes or hangs costs one message.
#include "io/isolation.hpp"

#include <csignal>

#include "helpers/run.hpp"

namespace {

std::string outcome_of(const std::function<void()>& after_half) {
    std::string first = "first";
    std::string second = "second";
    try {
        read_in_isolation(
            "a.bin",
            [&](const Channel& channel) {
                channel.carry_list(first);
                after_half();
                channel.carry_list(second);
            },
            [&](const Channel& channel) {
                channel.carry_list(second);
                channel.carry_list(first);
            });
        return first + " " + second;
    } catch (const BadInput& error) {
        return error.what();
    }
}

TEST(Isolation, CarriesResultsAndRefusals) {
    EXPECT_EQ(outcome_of([] {}), "second first");
    EXPECT_EQ(outcome_of([] { refuse("b.bin", "no"); }), "b.bin: no");
}

#ifndef _WIN32
TEST(Isolation, OutlivesACrashAndAHang) {
    EXPECT_EQ(outcome_of([] { std::raise(SIGSEGV); }),
              "a.bin: is damaged: the library that reads it crashed");
    EXPECT_EQ(outcome_of([] { std::abort(); }),
              "a.bin: is damaged: the library that reads it crashed");
    EXPECT_EQ(outcome_of([] {
                  for (volatile bool busy = true; busy;) continue;
              }),
              "a.bin: is damaged: reading it never came to an end");
}
#endif

}  // namespace
