#include "io/model_file.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <assimp/Importer.hpp>
#include <map>

#include "io/import_assimp.hpp"
#include "io/text.hpp"

namespace {

constexpr std::uintmax_t largest_file = 2047 * megabyte;

// Assimp silently skips an OBJ or MTL line that starts with a byte order mark or a blank, and a
// skipped vertex renumbers all the others. So it is given those files as plain lines.
struct PlainLines : Assimp::IOSystem {
    Assimp::DefaultIOSystem disk;
    std::map<std::string, std::string> texts;

    bool Exists(const char* file) const override { return disk.Exists(file); }
    char getOsSeparator() const override { return disk.getOsSeparator(); }
    void Close(Assimp::IOStream* stream) override { disk.Close(stream); }

    Assimp::IOStream* Open(const char* file, const char* mode) override {
        const bool is_lines = extension_of(file) == ".obj" || extension_of(file) == ".mtl";
        if (!is_lines || !fs::is_regular_file(file) || fs::is_empty(file)) {
            return disk.Open(file, mode);
        }
        std::string& text = texts[file];
        if (text.empty()) {
            for_each_line(read_file(file, largest_file),
                          [&](std::string_view line) { text.append(trim(line)) += '\n'; });
        }
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text.data()),
                                          text.size());
    }
};

}  // namespace

Model load_model(const std::string& file) {
    check_file(file, largest_file);
    Assimp::Importer importer;
    importer.SetIOHandler(new PlainLines);  // the importer deletes it
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene =
        importer.ReadFile(file, aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                    aiProcess_TransformUVCoords);
    if (scene == nullptr) {
        refuse(file, std::string("cannot be read as a model: ") + importer.GetErrorString());
    }
    return import_scene(*scene, file);
}

std::vector<std::string> model_files_in(const std::string& folder) {
    const Assimp::Importer importer;
    std::vector<std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string type = extension_of(entry);
        const bool is_other_data = type.empty() || type == ".raw" || type == ".xml";
        if (entry.is_regular_file() && !is_other_data && importer.IsExtensionSupported(type)) {
            files.push_back(entry.path().string());
        }
    }
    if (files.empty()) refuse(folder, "holds no model files");
    std::ranges::sort(files);
    return files;
}
