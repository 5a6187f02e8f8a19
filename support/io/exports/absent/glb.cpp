#include "io/exports/glb.hpp"

#include "io/file.hpp"

ExportFiles export_glb(const ExportScene&, const std::string& name) {
    refuse_without(name, "tinygltf", "libtinygltf-dev");
}
