// From a command line to options.
#pragma once

#include "stage/options.hpp"

// Nothing if the user asked for help, which is then printed. Throws BadInput.
std::optional<Options> parse_options(const std::string& stage, int argc, const char* const* argv,
                                     std::initializer_list<Option> accepted,
                                     const std::string& controls);
