// Reading a stage's README.md. docs/architecture.md describes its directives.
#pragma once

#include <optional>

#include "castmarch/course.hpp"

// The words of a line such as "<!-- excerpt cast.hpp cast_ray -->"; none for any other line.
using Directive = std::vector<std::string>;
Directive parse_directive(const std::string& line);

struct Lesson {
    std::string title;               // the first line, without its #
    std::string idea;                // the paragraph under the title
    std::vector<std::string> prose;  // every line but the generated ones

    std::vector<Directive> directives(const std::string& kind) const;
};

// A stage without a lesson gets an empty one.
Lesson read_lesson(const StageFolder& stage);

// Whether a block of generated lines, up to "<!-- end -->", follows this directive.
bool is_generated(const Directive& directive);
