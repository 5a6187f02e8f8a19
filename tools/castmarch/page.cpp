#include "castmarch/page.hpp"

#include <future>

#include "castmarch/lesson.hpp"
#include "castmarch/stage_diff.hpp"
#include "io/frame_folder.hpp"
#include "io/image_file.hpp"

namespace {

// Browsers cannot show PPM, so an animation gets JPEG copies. Returns how many.
std::size_t write_previews(const fs::path& folder) {
    const std::vector<fs::path> frames = numbered_frames(folder);
    const auto convert = [&](std::size_t first) {
        for (std::size_t i = first; i < frames.size(); i += 2) {
            write_file(folder / "preview" / (std::to_string(i) + ".jpg"),
                       encode_jpeg(load_image(frames[i])));
        }
    };
    std::future<void> odd = std::async(std::launch::async, convert, 1);
    convert(0);
    odd.get();
    return frames.size();
}

// Copies the reference beside the frame if they differ, and says whether they do.
bool write_reference(const StageFolder& stage, const fs::path& folder) {
    const bool differs =
        fs::exists(stage.reference()) && encode_ppm(load_image(stage.reference())) !=
                                             read_file(folder / "frame.ppm", largest_picture_file);
    differs ? write_file(folder / "reference.png", read_file(stage.reference()))
            : static_cast<void>(fs::remove(folder / "reference.png"));
    return differs;
}

std::string describe(const Course& course, const StageFolder& stage, const fs::path& folder) {
    const Lesson lesson = read_lesson(stage);
    const std::vector<FileChange> step = step_of(course, stage);
    const StageFolder* base = course.base_of(stage);
    return "{\"name\":" + json_string(stage.numbered()) + ",\"part\":" + json_string(stage.part) +
           ",\"title\":" + json_string(lesson.title) + ",\"idea\":" + json_string(lesson.idea) +
           ",\"base\":" + json_string(base ? base->numbered() : "") +
           ",\"step\":" + std::to_string(step_size(step)) +
           ",\"frames\":" + std::to_string(write_previews(folder)) +
           ",\"differs\":" + (write_reference(stage, folder) ? "true" : "false") +
           ",\"diff\":" + json_string(diff_text(step)) + "}";
}

}  // namespace

std::string json_string(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string quoted = "\"";
    for (const unsigned char c : text) {
        const bool is_plain = c >= ' ' && c != '"' && c != '\\' && c != '<';
        quoted += is_plain ? std::string(1, static_cast<char>(c))
                           : std::string("\\u00") + hex[c / 16] + hex[c % 16];
    }
    return quoted + "\"";
}

fs::path write_page(const Course& course, const fs::path& out) {
    std::string stages;
    for (const StageFolder& stage : course.stages) {
        if (fs::exists(out / stage.numbered() / "frame.ppm")) {
            stages += describe(course, stage, out / stage.numbered()) + ",\n";
        }
    }
    const fs::path parts = course.root / "tools/castmarch/page";
    std::string page = read_file(parts / "page.html");
    const auto fill = [&](const std::string& mark, const std::string& text) {
        page.replace(page.find(mark), mark.size(), text);
    };
    fill("/* page.css */", read_file(parts / "page.css"));
    fill("/* page.js */", "const stages = [\n" + stages + "];\n" + read_file(parts / "page.js"));
    write_file(out / "index.html", page);
    return out / "index.html";
}
