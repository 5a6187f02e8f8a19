#include "io/model_file.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "geometry/up_axis.hpp"
#include "io/isolation.hpp"
#include "io/models/gltf.hpp"
#include "io/models/obj.hpp"
#include "io/models/other_formats.hpp"
#include "io/models/ply.hpp"
#include "io/models/stl.hpp"

namespace {

using Reader = void (*)(SourceModel&);
const std::map<std::string, Reader> readers = {{".obj", read_obj},
                                               {".ply", read_ply},
                                               {".stl", read_stl},
                                               {".gltf", read_gltf},
                                               {".glb", read_gltf}};

// Turns `up` to y.
glm::dmat4 standing_up(const std::string& up) {
    const mat4 upside_down(mat3({1, 0, 0}, {0, -1, 0}, {0, 0, -1}));
    const mat4 turn = transpose(turn_up_to(up.back()));
    return up[0] == '-' ? upside_down * turn : turn;
}

ModelFile made_local(SourceModel source) {
    dvec3 low(INFINITY);
    dvec3 high(-INFINITY);
    for (SourcePart& part : source.parts) {
        if (source.up != "y") part.transform(standing_up(source.up));
        for (const dvec3 position : part.positions) {
            if (!(length(position) < 1e15)) {
                refuse(source.file, "has a coordinate that is not a number, or is beyond 1e15");
            }
            low = min(low, position);
            high = max(high, position);
        }
    }
    ModelFile model{{},
                    origin_for(low, high, 256 * distance(low, high)),
                    source.metres_per_unit,
                    source.remarks()};
    for (SourcePart& part : source.parts) {
        for (const dvec3 position : std::exchange(part.positions, {})) {
            part.look.mesh.add_vertex(position - model.origin);
        }
        model.parts.push_back(std::move(part.look));
    }
    return model;
}

// Parts that shared a texture on one side share it on the other.
void carry_textures(const Channel& channel, Model& parts) {
    std::map<const Image*, std::shared_ptr<const Image>> known = {{nullptr, nullptr}};
    for (Part& part : parts) {
        const Image* address = part.texture.get();  // on the sender's side
        channel.carry_bytes(std::as_writable_bytes(std::span(&address, 1)));
        if (!known.contains(address)) {
            Image image = channel.is_sending ? *part.texture : Image(0, 0);
            channel.carry(image.width);
            channel.carry(image.height);
            channel.carry_list(image.pixels);
            known[address] =
                channel.is_sending ? part.texture : std::make_shared<Image>(std::move(image));
        }
        part.texture = known[address];
    }
}

void carry_model(const Channel& channel, ModelFile& model) {
    channel.carry(model.origin);
    channel.carry(model.metres_per_unit);
    channel.carry_size(model.remarks);
    for (std::string& remark : model.remarks) channel.carry_list(remark);
    channel.carry_size(model.parts);
    for (Part& part : model.parts) {
        channel.carry_list(part.mesh.positions);
        channel.carry_list(part.mesh.triangles);
        channel.carry_list(part.normals);
        channel.carry_list(part.colors);
        channel.carry_list(part.uvs);
        channel.carry(part.color);
    }
    carry_textures(channel, model.parts);
}

}  // namespace

ModelFile load_model(const std::string& file, const std::string& up) {
    check_file(file, largest_model_file);
    const auto send = [&](const Channel& channel) {
        SourceModel source{file};
        const auto reader = readers.find(extension_of(file));
        (reader == readers.end() ? read_other_format : reader->second)(source);
        if (source.parts.empty()) refuse(file, "has no triangles");
        if (!up.empty()) source.up = up;
        ModelFile model = made_local(std::move(source));
        carry_model(channel, model);
    };
    ModelFile model;
    read_in_isolation(file, send, [&](const Channel& channel) { carry_model(channel, model); });
    return model;
}

std::vector<std::string> model_files_in(const std::string& folder) {
    std::vector<std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string type = extension_of(entry);
        if (entry.is_regular_file() && (readers.contains(type) || is_other_format(type))) {
            files.push_back(entry.path().string());
        }
    }
    if (files.empty()) refuse(folder, "holds no model files");
    std::ranges::sort(files);
    return files;
}
