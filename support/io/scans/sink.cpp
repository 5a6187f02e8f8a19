#include "io/scans/sink.hpp"

#include <zlib.h>

#include <algorithm>
#include <memory>

#include "io/text.hpp"

void ScanSink::check_size(dvec3 size) const {
    if (std::max({size.x, size.y, size.z}) > 16384 ||
        size.x * size.y * size.z > 1280.0 * 1280 * 1280) {
        refuse(file, "is past the limit of 1280^3 samples, and 16384 a side");
    }
    if (std::min({size.x, size.y, size.z}) < 1) refuse(file, "has no samples");
}

void ScanSink::begin(ScanHeader header) {
    check_size(header.size);
    const double reach = length(header.to_patient * glm::dvec4(header.size, 1));
    if (!std::isnormal(determinant(header.to_patient)) || !(reach < 1e15)) {
        refuse(file, "has axes that do not span three dimensions, or that reach beyond 1e15");
    }
    allow_work_on(header.slice_samples() * header.size.z / 8);
    slice.resize(header.slice_samples());
    channel.carry(header);
}

void ScanSink::fill_slice(const char* bytes, const Samples& samples) {
    read_scalars(bytes, samples.type, samples.order, slice);
    if (samples.slope != 1 || samples.intercept != 0) {
        for (float& value : slice)
            value = static_cast<float>(value * samples.slope + samples.intercept);
    }
}

void ScanSink::add_slice(const char* bytes, const Samples& samples) {
    fill_slice(bytes, samples);
    send_slice();
}

void ScanSink::add_slices(const fs::path& data, std::int64_t offset, const ScanHeader& header,
                          const Samples& samples) {
    check_file(data, UINTMAX_MAX);
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> stream(gzopen(data.string().c_str(), "rb"),
                                                            gzclose);
    if (!stream) refuse(data, "cannot be read");
    std::vector<char> bytes(slice.size() * size_of(samples.type));
    const double claimed = bytes.size() * header.size.z;
    const auto read = [&] {
        const std::size_t count = gzfread(bytes.data(), 1, bytes.size(), stream.get());
        int error = Z_OK;
        gzerror(stream.get(), &error);
        if (error != Z_OK) refuse(data, "is truncated or damaged: it cannot be unpacked");
        return count;
    };
    gzseek(stream.get(), offset, SEEK_SET);
    for (int z = 0; z < header.size.z; ++z) {
        if (read() < bytes.size()) check_data_size(data, 0, claimed);
        add_slice(bytes.data(), samples);
    }
    double stored = claimed;
    for (std::size_t more = read(); more > 0 && stored < 8 * claimed; more = read()) stored += more;
    check_data_size(data, stored, claimed);
}

void check_data_size(const fs::path& file, double stored, double claimed) {
    if (stored < claimed) refuse(file, "is truncated: it holds less data than its header claims");
    if (stored > claimed + 2) {
        refuse(file, "holds " + number_text(stored / claimed) +
                         " times the data that its header claims; its type or its sizes are wrong");
    }
}
