#include "io/models/other_formats.hpp"

void read_other_format(SourceModel& model) {
    refuse_without(model.file, "Assimp", "libassimp-dev and libminizip-dev");
}

bool is_other_format(const std::string&) {
    return false;
}
