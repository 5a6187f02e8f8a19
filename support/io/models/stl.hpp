// STL, as text or binary. It is a printer's format: z is up, and the unit is the millimetre.
#pragma once

#include "io/models/source.hpp"

void read_stl(SourceModel& model);
