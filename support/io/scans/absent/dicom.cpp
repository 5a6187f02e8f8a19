#include "io/scans/dicom.hpp"

void read_dicom(const fs::path& file, int, ScanSink&) {
    refuse_without(file, "GDCM", "libgdcm-dev");
}
