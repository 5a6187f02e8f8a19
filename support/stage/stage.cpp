#include "stage/stage.hpp"

#include "io/file.hpp"

const MapFile& Stage::map_file(const std::string& ours) const {
    if (!loaded_map) {
        const std::string file =
            options.map.empty() ? (course_folder() / ours).string() : options.map;
        loaded_map = load_map(file, options.walls);
    }
    return *loaded_map;
}
