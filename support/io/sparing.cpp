#include "io/sparing.hpp"

#include <algorithm>
#include <fstream>
#include <mutex>
#include <set>

#include "io/file.hpp"
#include "io/text.hpp"

namespace {

std::mutex mutex;
bool is_sparing = false;
std::set<fs::path> inputs;

// "P6", the size and "255", each on a line, with no comment.
bool starts_as_our_ppm(std::string_view start) {
    const std::vector<std::string_view> words = split(start, " \n");
    return start.starts_with("P6\n") && words.size() > 4 && parse_integer(words[1]) &&
           parse_integer(words[2]) && words[3] == "255";
}

// The pixels follow the header at once, packed at zlib's level 5, which is no program's default.
bool starts_as_our_png(std::string_view start) {
    return start.starts_with("\x89PNG") && start.find("IDAT\x78\x5E") == 37;
}

}  // namespace

void start_sparing_inputs() {
    const std::scoped_lock lock(mutex);
    is_sparing = true;
}

void note_input(const fs::path& file) {
    const std::scoped_lock lock(mutex);
    if (is_sparing && !file.empty()) inputs.insert(file);
}

std::vector<fs::path> noted_inputs() {
    const std::scoped_lock lock(mutex);
    return {inputs.begin(), inputs.end()};
}

bool is_input(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored) &&
           std::ranges::any_of(noted_inputs(), [&](const fs::path& input) {
               return fs::equivalent(input, file, ignored);
           });
}

void refuse_if_input(const fs::path& file) {
    if (is_input(file)) refuse(file, "is the input, and is left as it is; write somewhere else");
}

bool is_stranger(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored) || fs::is_empty(file, ignored)) return false;
    const std::string type = extension_of(file);
    // A .glb names its writer after its list of accessors, which has no bound.
    std::string start(type == ".glb" ? std::min(fs::file_size(file), 64 * megabyte) : 512, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    const auto has = [&](std::string_view text) { return start.find(text) != std::string::npos; };
    if (type == ".ppm") return !starts_as_our_ppm(start);
    if (type == ".png") return !starts_as_our_png(start);
    if (type == ".mtl") return !has("newmtl material-0");
    return !has(R"("generator":"castmarch")");
}

void refuse_unless_free(const fs::path& file) {
    refuse_if_input(file);
    if (is_stranger(file)) {
        refuse(file,
               "is in the way, and castmarch did not write it; move it, or write somewhere else");
    }
}
