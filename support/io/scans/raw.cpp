#include "io/scans/raw.hpp"

#include <fstream>
#include <map>
#include <regex>

#include "io/text.hpp"

void read_raw(const fs::path& file, ScanSink& sink) {
    const std::map<std::string, Scalar> types = {
        {"int8", Scalar::int8},       {"uint8", Scalar::uint8},    {"int16", Scalar::int16},
        {"uint16", Scalar::uint16},   {"int32", Scalar::int32},    {"uint32", Scalar::uint32},
        {"float32", Scalar::float32}, {"float64", Scalar::float64}};
    const std::string name = lower_case(file.stem().string());
    std::smatch sizes;
    std::smatch type;
    if (!std::regex_search(name, sizes, std::regex(R"((\d{1,9})x(\d{1,9})x(\d{1,9}))")) ||
        !std::regex_search(name, type, std::regex("u?int(8|16|32)|float(32|64)"))) {
        refuse(file, "has no header; give its .nhdr, or name it like head_256x256x128_uint8.raw");
    }
    const ScanHeader header{{std::stod(sizes[1]), std::stod(sizes[2]), std::stod(sizes[3])}};
    sink.check_size(header.size);
    const Samples samples{types.at(type[0]), std::endian::little};
    std::vector<char> bytes(header.slice_samples() * size_of(samples.type));
    check_data_size(file, fs::file_size(file), bytes.size() * header.size.z);

    sink.begin(header);
    std::ifstream stream(file, std::ios::binary);
    for (int z = 0; z < header.size.z; ++z) {
        if (!stream.read(bytes.data(), std::ssize(bytes))) refuse(file, "cannot be read");
        sink.add_slice(bytes.data(), samples);
    }
}
