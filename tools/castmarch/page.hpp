// out/index.html: the rendered course, in one page that needs no server and no network.
#pragma once

#include "castmarch/course.hpp"

// `out` holds the stages' output folders. Returns the page's path.
fs::path write_page(const Course& course, const fs::path& out);

// As a JSON string that is also safe inside a <script> element.
std::string json_string(std::string_view text);
