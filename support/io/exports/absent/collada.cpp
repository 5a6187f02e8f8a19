#include "io/exports/collada.hpp"

#include "io/file.hpp"

ExportFiles export_collada(const ExportScene&, char, const std::string& name) {
    refuse_without(name, "pugixml", "libpugixml-dev");
}
