// Ties a number that a lesson works out to the code that it describes.
#pragma once

#include <gtest/gtest.h>

#include <cmath>

#include "castmarch/lesson.hpp"
#include "castmarch/sources.hpp"

// Whether the number just before <!--=NAME--> in the stage's lesson is `value`, rounded as it is
// there.
inline testing::AssertionResult lesson_says(const std::string& stage, const std::string& name,
                                            double value) {
    const std::string text = join_lines(read_lesson(Course().stage(stage)).prose);
    const std::size_t end = text.find("<!--=" + name + "-->");
    if (end == std::string::npos)
        return testing::AssertionFailure() << "no number is marked " << name;
    const std::size_t start = text.find_last_not_of("0123456789.-", end - 1) + 1;
    const std::string written = text.substr(start, end - start);
    const std::size_t point = written.find('.');
    const double decimals = point == std::string::npos ? 0 : written.size() - point - 1;
    if (std::abs(std::stod(written) - value) <= 0.5 * std::pow(10, -decimals))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the lesson says " << written << ", but it is " << value;
}
