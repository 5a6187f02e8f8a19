// A model, with what its file says about its place and size.
#pragma once

#include <optional>
#include <string>

#include "geometry/model.hpp"
#include "io/origin.hpp"

struct ModelFile {
    Model
        parts;  // each where its nodes put it, in triangles, with y up, and measured from `origin`
    dvec3 origin = dvec3(0);
    std::optional<double> metres_per_unit = {};  // if the file, or its format, says
    std::vector<std::string> remarks = {};       // for the user: what was missing, or is left out
};
