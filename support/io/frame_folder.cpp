#include "io/frame_folder.hpp"

#include <algorithm>
#include <iostream>

#include "io/image_file.hpp"
#include "io/netpbm.hpp"
#include "io/sparing.hpp"

void save_still(const fs::path& folder, const Image& frame) {
    refuse_unless_free(folder / "frame.ppm");
    refuse_unless_free(folder / "frame.png");
    // A learner's own program writes just the PPM that we do, but no PNG beside it.
    const std::string ppm = encode_ppm(frame);
    const bool is_alone =
        fs::is_regular_file(folder / "frame.ppm") && !fs::exists(folder / "frame.png");
    if (is_alone && !holds(folder / "frame.ppm", ppm)) {
        const std::string aside = unused_name((folder / "frame").string(), ".ppm");
        fs::rename(folder / "frame.ppm", aside);
        std::cerr << "the frame.ppm that was there is now " << aside << "\n";
    }
    write_files(
        {{folder / "frame.ppm", ppm}, {folder / "frame.png", encode_png(frame, Alpha::ignored)}});
}

fs::path numbered_frame(const fs::path& folder, int number) {
    const std::string digits = std::to_string(100'000 + number).substr(1);
    return folder / "frames" / (digits + ".ppm");
}

std::vector<fs::path> numbered_frames(const fs::path& folder) {
    std::vector<fs::path> frames;
    if (!fs::is_directory(folder / "frames")) return frames;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / "frames")) {
        const std::string name = entry.path().filename().string();
        const bool ours = name.find_first_not_of("0123456789") == 5 && name.substr(5) == ".ppm";
        if (ours && entry.is_regular_file()) frames.push_back(entry.path());
    }
    std::ranges::sort(frames);
    return frames;
}

void remove_numbered_frames(const fs::path& folder) {
    const std::vector<fs::path> frames = numbered_frames(folder);
    for (const fs::path& frame : frames) refuse_unless_free(frame);
    for (const fs::path& frame : frames) fs::remove(frame);
}
