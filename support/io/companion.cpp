#include "io/companion.hpp"

#include <algorithm>
#include <charconv>

#include "io/isolation.hpp"
#include "io/text.hpp"

namespace {

// The same for all the spellings of one name.
std::string likeness_of(std::string_view name) {
    std::string plain;
    for (std::size_t i = 0; i < name.size(); ++i) {
        unsigned char c = name[i];
        const bool may_be_escape = c == '%' && i + 2 < name.size();
        if (may_be_escape &&
            std::from_chars(&name[i + 1], &name[i + 2] + 1, c, 16).ptr == &name[i + 2] + 1) {
            i += 2;
        }
        plain += static_cast<char>(c == '+' ? ' ' : c);
    }
    return lower_case(plain);
}

// Follows `path` from `folder`, one name at a time. Empty if it leads to no file.
fs::path follow(fs::path folder, const fs::path& path) {
    std::error_code error;
    for (const fs::path& name : path) {
        fs::path next = folder / name;
        if (!fs::exists(next, error)) {
            std::vector<fs::path> alike;
            for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
                if (likeness_of(entry.path().filename().string()) == likeness_of(name.string())) {
                    alike.push_back(entry);
                }
            }
            if (alike.empty()) return {};
            next = std::ranges::min(alike);
        }
        folder = next;
    }
    return fs::is_regular_file(folder, error) ? folder : fs::path();
}

}  // namespace

fs::path find_companion(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    const fs::path path(trim(name, " \t\""));
    const fs::path from = folder.empty() ? "." : folder;
    for (const fs::path& guess :
         {path, path.filename(), path.parent_path().filename() / path.filename(),
          "textures" / path.filename(), "../textures" / path.filename()}) {
        if (const fs::path found = follow(from, guess); !found.empty()) {
            allow_work_on(fs::file_size(found));
            return found;
        }
    }
    return folder / path;
}
