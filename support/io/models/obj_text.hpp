// OBJ and MTL files as the plain lines that tinyobjloader expects. It would skip a line that it
// does not know, which renumbers the vertices, and read a number that it does not know as 0.
#pragma once

#include "io/models/source.hpp"

struct ObjText {
    std::string geometry;
    std::string materials;                      // of all the files that it names
    std::vector<std::size_t> face_sizes;        // which the library keeps in a byte
    std::map<std::string, fs::path> folder_of;  // each material's file
    bool has_vertex_colors = false;
};

ObjText read_obj_text(SourceModel& model);
