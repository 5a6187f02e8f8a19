#include "helpers/lesson_number.hpp"
#include "helpers/meshes.hpp"
#include "march/cube_cases.hpp"
#include "scenes/cube_sheet.hpp"

TEST(CubeCases, HaveTheKnownCounts) {
    std::size_t total = 0;
    for (int number = 0; number < 256; ++number) {
        EXPECT_LE(cube_triangles(number).size(), 5U);
        total += cube_triangles(number).size();
    }
    EXPECT_EQ(total, 820U);
    EXPECT_EQ(distinct_cases().size(), 23U);
}

TEST(CubeCases, MeetExactlyOnEverySharedFace) {
    std::vector<std::vector<CubeTriangle>> table(256);
    for (int number = 0; number < 256; ++number) table[number] = cube_triangles(number);
    for (int axis = 0; axis < 3; ++axis) {
        for (int pattern = 0; pattern < 4096; ++pattern) {
            Mesh mesh;
            for (const int shift : {0, 1}) {
                const auto place = [&](int corner) {
                    return cube_corner(corner) + shift * cube_corner(1 << axis);
                };
                int number = 0;
                for (int corner = 0; corner < 8; ++corner) {
                    const ivec3 p = place(corner);
                    number +=
                        (pattern >> (4 * p[axis] + 2 * p[(axis + 1) % 3] + p[(axis + 2) % 3]) & 1)
                        << corner;
                }
                const auto vertex = [&](CubeEdge edge) {
                    return mesh.add_vertex(place(edge.first) + place(edge.second));
                };
                for (const CubeTriangle& t : table[number]) {
                    mesh.triangles.push_back({vertex(t[0]), vertex(t[1]), vertex(t[2])});
                }
            }
            const EdgeCounts counts = count_edges(mesh);
            for (const auto& [e, count] : counts) {
                if (e[axis] != 2 || e[3 + axis] != 2) continue;  // coordinates are doubled
                ASSERT_TRUE(count == 1 && counts.contains({e[3], e[4], e[5], e[0], e[1], e[2]}))
                    << axis << " " << pattern;
            }
        }
    }
}

TEST(CubeCases, HaveAsManyTrianglesAsTheLessonSays) {
    double count = 0;
    for (int number = 0; number < 256; ++number) count += cube_triangles(number).size();
    EXPECT_TRUE(lesson_says("cube-cases", "all-triangles", count));
}
