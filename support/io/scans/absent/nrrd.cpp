#include "io/scans/nrrd.hpp"

void read_nrrd(const fs::path& file, ScanSink&) {
    refuse_without(file, "Teem", "libteem-dev");
}
