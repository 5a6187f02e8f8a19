#include "castmarch/kit/kit.hpp"

#include <iostream>

#include "castmarch/kit/contents.hpp"
#include "castmarch/lesson.hpp"
#include "castmarch/page.hpp"
#include "io/image_file.hpp"
#include "io/text.hpp"

namespace {

fs::path page_of(const Course& course, const StageFolder& stage) {
    return course.root / "kit-pages/stages" / (stage.name + ".md");
}

fs::path section_file(const Course& course, const std::string& name) {
    return course.root / "kit-pages/sections" / (name + ".md");
}

void check_has_kit(const Course& course, const StageFolder& stage) {
    if (fs::exists(page_of(course, stage))) return;
    std::string names;
    for (const StageFolder& other : course.stages) {
        if (fs::exists(page_of(course, other))) names += " " + other.name;
    }
    throw BadInput(stage.numbered() + " has no kit; these stages do:" + names);
}

void add_ingredient(const std::string& name, const fs::path& asking_page, Kit& kit) {
    const Ingredients known = raycaster_ingredients();
    if (!known.contains(name)) refuse(asking_page, "needs " + name + ", which is no ingredient");
    known.at(name)(kit);
}

// The text of a page with its sections in place. What they say they need goes into the kit.
std::string expand(const Course& course, const fs::path& page, Kit& kit) {
    std::string text;
    for (const std::string& line : split_lines(read_file(page))) {
        const Directive directive = parse_directive(line);
        if (directive.empty()) {
            text += line + "\n";
        } else if (directive.size() == 2 && directive[0] == "section") {
            text += "\n" + expand(course, section_file(course, directive[1]), kit);
        } else if (directive.size() == 2 && directive[0] == "needs") {
            add_ingredient(directive[1], page, kit);
        } else {
            refuse(page, "'" + line + "' is not 'section NAME' or 'needs NAME'");
        }
    }
    return text;
}

Project files_of_kit(const Course& course, const StageFolder& stage) {
    Kit kit{load_image(stage.reference()), {}, {}};
    kit.scene["stage"] = json_string(stage.name);
    kit.scene["width"] = json_number(kit.target.width);
    kit.scene["height"] = json_number(kit.target.height);

    std::string page = "# " + read_lesson(stage).title + "\n";
    page += "\n" + expand(course, section_file(course, "opening"), kit);
    page += "\n" + expand(course, page_of(course, stage), kit);
    if (const fs::path cases = stage.path / "exercise/cases.txt"; fs::exists(cases)) {
        kit.files["cases.txt"] = read_file(cases);
        page += "\n" + expand(course, section_file(course, "cases"), kit);
        page += "\n" + read_file(course.root / "kit-pages/cases" / (stage.name + ".md"));
    }
    kit.files["README.md"] = page;
    kit.files["scene.json"] = json_file(kit.scene);
    kit.files["target.png"] = encode_png(kit.target);
    return kit.files;
}

}  // namespace

void write_kit(const Course& course, const StageFolder& stage, const fs::path& folder) {
    check_has_kit(course, stage);
    const Project files = files_of_kit(course, stage);
    create_whole(folder, [&](const fs::path& scratch) {
        for (const auto& [name, bytes] : files) write_file(scratch / name, bytes);
    });
    std::cout << "task: " << (folder / "README.md").string() << "\n";
    std::cout << "target: " << (folder / "target.png").string() << "\n";
}
