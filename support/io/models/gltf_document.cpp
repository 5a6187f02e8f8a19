#include "io/models/gltf_document.hpp"

#include <algorithm>
#include <map>

#include "io/companion.hpp"
#include "io/models/source.hpp"
#include "io/scalar.hpp"
#include "io/text.hpp"

namespace {

using Bytes = std::vector<unsigned char>;

// The library's own way of finding files hands their names to a shell in some versions.
// `Callbacks` is a parameter since only later versions have the last of its fields.
template <typename Callbacks>
Callbacks files_beside(fs::path& folder) {
    Callbacks files{};
    files.user_data = &folder;
    files.FileExists = [](const std::string&, void*) { return true; };
    files.ExpandFilePath = [](const std::string& name, void* from) {
        return find_companion(*static_cast<fs::path*>(from), name).string();
    };
    files.ReadWholeFile = [](Bytes* bytes, std::string* trouble, const std::string& path, void*) {
        try {
            const std::string read = read_file(path, largest_model_file);
            bytes->assign(read.begin(), read.end());
        } catch (const BadInput& error) {
            *trouble = error.what();
        }
        return !bytes->empty();
    };
    if constexpr (requires { files.GetFileSizeInBytes; }) {
        files.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string& path,
                                      void*) {
            std::error_code error;
            *size = fs::file_size(path, error);
            return !error;
        };
    }
    return files;
}

bool keep_undecoded(tinygltf::Image* image, int, std::string*, std::string*, int, int,
                    const unsigned char* bytes, int size, void*) {
    image->image.assign(bytes, bytes + size);
    return true;
}

struct Component {
    Scalar type;
    double full;  // the value that stands for 1, if it is normalized
};

Component component_of(int code) {
    static const std::map<int, Component> components = {
        {TINYGLTF_COMPONENT_TYPE_BYTE, {Scalar::int8, 127}},
        {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, {Scalar::uint8, 255}},
        {TINYGLTF_COMPONENT_TYPE_SHORT, {Scalar::int16, 32767}},
        {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, {Scalar::uint16, 65535}},
        {TINYGLTF_COMPONENT_TYPE_INT, {Scalar::int32, 1}},
        {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, {Scalar::uint32, 1}},
        {TINYGLTF_COMPONENT_TYPE_FLOAT, {Scalar::float32, 1}}};
    return components.at(code);
}

// Throws std::out_of_range for what lies outside its buffer.
std::vector<double> read_view(const tinygltf::Model& gltf, int number, std::size_t offset,
                              std::size_t count, int width, Scalar type) {
    const tinygltf::BufferView& view = gltf.bufferViews.at(number);
    const Bytes& buffer = gltf.buffers.at(view.buffer).data;
    const std::string_view bytes =
        std::string_view(reinterpret_cast<const char*>(buffer.data()), buffer.size())
            .substr(view.byteOffset, view.byteLength)
            .substr(offset);
    const std::size_t size = size_of(type);
    const std::size_t stride = view.byteStride == 0 ? width * size : view.byteStride;
    if (count > bytes.size() || (count > 0 && (count - 1) * stride + width * size > bytes.size())) {
        throw std::out_of_range("accessor");
    }
    std::vector<double> values(count * width);
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = scalar_at(&bytes[i / width * stride + i % width * size], type);
    }
    return values;
}

}  // namespace

tinygltf::Model parse_gltf(const fs::path& file, std::string_view bytes) {
    fs::path folder = fs::absolute(file).parent_path();
    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks(files_beside<tinygltf::FsCallbacks>(folder));
    parser.SetImageLoader(keep_undecoded, nullptr);
    tinygltf::Model gltf;
    std::string error;
    std::string warning;
    const bool is_read =
        bytes.starts_with("glTF")
            ? parser.LoadBinaryFromMemory(&gltf, &error, &warning,
                                          reinterpret_cast<const unsigned char*>(bytes.data()),
                                          bytes.size())
            : parser.LoadASCIIFromString(&gltf, &error, &warning, bytes.data(), bytes.size(), "");
    if (const std::size_t cause = error.rfind(" : "); !is_read && error.starts_with("File read")) {
        refuse(file, "needs " + std::string(trim(error.substr(cause + 3), "\n ")));
    }
    if (!is_read)
        refuse(file, "is truncated or damaged: " + std::string(trim(error.substr(0, 200), "\n ")));
    return gltf;
}

std::vector<double> read_accessor(const tinygltf::Model& gltf, int number, int width) {
    const tinygltf::Accessor& accessor = gltf.accessors.at(number);
    if (tinygltf::GetNumComponentsInType(accessor.type) != width || accessor.count > INT32_MAX) {
        throw std::out_of_range("accessor");
    }
    const Component component = component_of(accessor.componentType);
    std::vector<double> values = accessor.bufferView < 0
                                     ? std::vector<double>(accessor.count * width)
                                     : read_view(gltf, accessor.bufferView, accessor.byteOffset,
                                                 accessor.count, width, component.type);
    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        const auto places =
            read_view(gltf, sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count, 1,
                      component_of(sparse.indices.componentType).type);
        const auto others = read_view(gltf, sparse.values.bufferView, sparse.values.byteOffset,
                                      sparse.count, width, component.type);
        for (std::size_t i = 0; i < others.size(); ++i) {
            values.at(static_cast<std::size_t>(std::clamp(places[i / width], 0.0, 1e10)) * width +
                      i % width) = others[i];
        }
    }
    if (accessor.normalized && component.full > 1) {
        for (double& value : values) value = std::max(value / component.full, -1.0);
    }
    return values;
}

std::vector<glm::dvec4> read_vectors(const tinygltf::Model& gltf, int number) {
    const int width =
        std::clamp(tinygltf::GetNumComponentsInType(gltf.accessors.at(number).type), 2, 4);
    const std::vector<double> values = read_accessor(gltf, number, width);
    std::vector<glm::dvec4> vectors(values.size() / width, glm::dvec4(0));
    for (std::size_t i = 0; i < values.size(); ++i)
        vectors[i / width][static_cast<int>(i % width)] = values[i];
    return vectors;
}
