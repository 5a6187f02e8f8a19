// Marching cubes against VTK's Flying Edges, which a Python script runs and times.
#include "fast/cubes.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "bench.hpp"
#include "castmarch/process.hpp"
#include "geometry/normal.hpp"
#include "io/text.hpp"

namespace {

// VTK leaves the border open, so our lids are left out of the area.
double area_without_lids(const Mesh& mesh, const Volume& volume) {
    double area = 0;
    for (const Triangle& triangle : mesh.triangles) {
        const auto is_within = [&](int vertex) {
            return clamp(mesh.positions[vertex], vec3(0), vec3(volume.size - 1)) ==
                   mesh.positions[vertex];
        };
        if (std::ranges::all_of(triangle, is_within)) {
            area += length(area_vector(mesh, triangle)) / 2;
        }
    }
    return area;
}

void race(Table& table, const std::string& name, const Volume& volume) {
    // A virtual machine is slow to hand out memory for a second or so. VTK gets as long to settle.
    const double ours = median_ms([&] { fast_marching_cubes(volume, 0); }, std::chrono::seconds(4));
    const ScratchFolder scratch;
    write_file(scratch.path / "field", {reinterpret_cast<const char*>(volume.values.data()),
                                        volume.values.size() * sizeof(float)});
    const char* python = std::getenv("VTK_PYTHON");
    const Arguments words = {python ? python : "python3",
                             (course_folder() / "bench/flying_edges.py").string(), "field",
                             std::to_string(volume.size.x)};
    if (run_command({words, scratch.path, scratch.path / "log"}) != 0) {
        throw BadInput("VTK did not run; set VTK_PYTHON to a Python that has it");
    }
    double theirs = 0;
    double area = 0;
    std::istringstream(read_file(scratch.path / "log")) >> theirs >> area;
    const double ratio = area_without_lids(fast_marching_cubes(volume, 0), volume) / area;
    table.add(name + " " + std::to_string(volume.size.x) + "³", ours, theirs,
              "area ratio " + number_text(std::round(ratio * 1e4) / 1e4));
}

}  // namespace

void bench_cubes() {
    Table table("Field to mesh", "VTK");
    for (const int side : {64, 256}) {
        race(table, "Sphere", sample_volume(ivec3(side), [=](vec3 p) {
                 return side * 0.4f - distance(p, vec3(side * 0.49f));
             }));
    }
    for (const int side : {256, 512}) race(table, "Gyroid", gyroid(side, 4));
}
