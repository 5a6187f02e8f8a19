// The host that writes frames into a folder, and prints times and counts.
#pragma once

#include "stage/stage.hpp"

// All but `play`, which is the caller's to set.
Host file_host(const Options& options);

// What that is made of. The numbered frames are drawn in order.
void write_still(const Options& options, const Draw& draw);
void write_numbered_frames(const Options& options, const DrawMoment& draw);
void report(const Options& options, const std::string& name, double value);
double milliseconds_for(const Work& work);
