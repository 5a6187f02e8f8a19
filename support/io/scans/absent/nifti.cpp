#include "io/scans/nifti.hpp"

void read_nifti(const fs::path& file, ScanSink&) {
    refuse_without(file, "nifti_clib", "libnifti2-dev");
}
