#include "io/models/other_settings.hpp"

#include <algorithm>
#include <array>
#include <fstream>

namespace {

// A 3MF file is a zip of XML, and an AMF file may be. This is the XML's start, with double quotes.
std::string start_of_xml(const fs::path& file) {
    const std::unique_ptr<void, int (*)(unzFile)> zip(unzOpen(file.string().c_str()), unzClose);
    std::string start(8192, ' ');
    if (!zip) std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    if (zip && unzLocateFile(zip.get(), "3D/3dmodel.model", 2) != UNZ_OK)
        unzGoToFirstFile(zip.get());
    if (zip && unzOpenCurrentFile(zip.get()) == UNZ_OK)
        unzReadCurrentFile(zip.get(), start.data(), start.size());
    std::ranges::replace(start, '\'', '"');
    return start;
}

// Assimp passes over the unit, which the first element states.
void read_printing_settings(SourceModel& model) {
    const std::string start = start_of_xml(model.file);
    model.up = 'z';
    model.metres_per_unit = 1e-3;
    for (const auto& [unit, metres] : std::map<std::string, double>{{"micron", 1e-6},
                                                                    {"centimeter", 1e-2},
                                                                    {"inch", 0.0254},
                                                                    {"foot", 0.3048},
                                                                    {"feet", 0.3048},
                                                                    {"meter", 1}}) {
        if (start.find("unit=\"" + unit + "\"") != std::string::npos)
            model.metres_per_unit = metres;
    }
    if (start.find("colorgroup") != std::string::npos) model.left_out.insert("3MF's colour groups");
}

// Later versions of Assimp apply FBX's axes and scale themselves, in the root node.
void read_fbx_settings(const aiScene& scene, SourceModel& model) {
    float centimetres = 1;
    double exact_centimetres = 1;
    int axis = 1;
    int sign = 1;
    if (scene.mMetaData != nullptr && scene.mRootNode->mTransformation.IsIdentity()) {
        scene.mMetaData->Get("UnitScaleFactor", centimetres);
        scene.mMetaData->Get("UnitScaleFactor", exact_centimetres);
        scene.mMetaData->Get("UpAxis", axis);
        scene.mMetaData->Get("UpAxisSign", sign);
    }
    model.metres_per_unit = centimetres * exact_centimetres / 100;
    model.up =
        std::array{"x", "y", "z", "-x", "-y", "-z"}[std::clamp(axis, 0, 2) + (sign < 0 ? 3 : 0)];
}

}  // namespace

void read_settings(const aiScene& scene, SourceModel& model) {
    const std::string type = extension_of(model.file);
    if (type == ".fbx") read_fbx_settings(scene, model);
    if (type == ".3mf" || type == ".amf") read_printing_settings(model);
    if (type == ".blend") model.up = 'z';
    if (type == ".dae" || type == ".zae" || type == ".gltf" || type == ".glb")
        model.metres_per_unit = 1;
}

void refuse_unread(const fs::path& file, const std::string& cause) {
    if (extension_of(file) == ".blend")
        refuse(file, "is not from Blender 2, which Assimp reads; export it as glTF");
    if (extension_of(file) == ".3mf" && start_of_xml(file).find(":path=") != std::string::npos) {
        refuse(file, "is a slicer's project, with its meshes in further files; export it as STL");
    }
    refuse(file, "cannot be read as a model: " + cause);
}
