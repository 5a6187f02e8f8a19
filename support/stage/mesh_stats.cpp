#include "stage/mesh_stats.hpp"

#include <algorithm>
#include <numeric>

std::size_t count_open_edges(const Mesh& mesh) {
    // For each vertex, list the higher-numbered vertices that it has an edge to.
    std::vector<std::size_t> starts(mesh.positions.size() + 1);
    const auto for_each_edge = [&](auto visit) {
        for (const Triangle& triangle : mesh.triangles) {
            for (int i = 0; i < 3; ++i) {
                visit(std::min(triangle[i], triangle[(i + 1) % 3]),
                      std::max(triangle[i], triangle[(i + 1) % 3]));
            }
        }
    };
    for_each_edge([&](int low, int) { ++starts[low]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> ends(starts.back());
    for_each_edge([&](int low, int high) { ends[--starts[low]] = high; });

    std::size_t open = 0;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        int* const first = ends.data() + starts[vertex];
        int* const last = ends.data() + starts[vertex + 1];
        std::sort(first, last);
        for (const int* end = first; end != last; ++end) {
            open += (end == first || end[-1] != *end) && (end + 1 == last || end[1] != *end);
        }
    }
    return open;
}

void report_mesh(const Stage& stage, const Mesh& mesh) {
    if (!stage.options.stats) return;
    stage.report("triangles", mesh.triangles.size());
    stage.report("open_edges", count_open_edges(mesh));
}
