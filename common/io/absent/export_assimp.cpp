#include "io/export_assimp.hpp"

#include "io/file.hpp"

ExportFiles export_with_assimp(const ExportScene&, const std::string&, const std::string& name) {
    refuse_without(name, "Assimp", "libassimp-dev");
}
