// PLY, as text or binary.
#pragma once

#include "io/models/source.hpp"

void read_ply(SourceModel& model);
