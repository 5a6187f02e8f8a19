// The counts that --stats prints about a mesh.
#pragma once

#include "geometry/mesh.hpp"
#include "stage/stage.hpp"

// Edges that belong to only one triangle.
std::size_t count_open_edges(const Mesh& mesh);

void report_mesh(const Stage& stage, const Mesh& mesh);
