#include "io/scans/nrrd.hpp"

#include <teem/nrrd.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "io/scans/nrrd_geometry.hpp"
#include "io/scans/nrrd_header.hpp"
#include "io/sparing.hpp"
#include "io/words.hpp"

namespace {

struct NrrdFile {
    std::unique_ptr<Nrrd, decltype(&nrrdNuke)> nrrd{nrrdNew(), nrrdNuke};
    std::unique_ptr<NrrdIoState, decltype(&nrrdIoStateNix)> state{nrrdIoStateNew(), nrrdIoStateNix};
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> data{nullptr,
                                                         std::fclose};  // if it is one file
};

// Teem lists the calls that failed, and the last line has the cause.
[[noreturn]] void refuse_as_teem(const fs::path& file, const std::string& fault) {
    const std::unique_ptr<char, decltype(&std::free)> report(biffGetDone(NRRD), std::free);
    const std::string cause = split_lines(report.get()).back();
    refuse(file, fault + cause.substr(cause.find(':') + 1));
}

// Teem reads our tidy copy of the header.
NrrdFile read_with_teem(const fs::path& file, const NrrdText& text, bool header_only) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> copy(std::tmpfile(), std::fclose);
    if (!copy) refuse(file, "needs a temporary file, which cannot be made");
    std::fputs(text.header.c_str(), copy.get());
    std::rewind(copy.get());
    NrrdFile read;
    nrrdStateVerboseIO = 0;
    read.state->skipData = read.state->keepNrrdDataFileOpen = header_only;
    read.state->path = airStrdup(fs::absolute(file).parent_path().string().c_str());
    if (nrrdRead(read.nrrd.get(), copy.get(), read.state.get()) != 0) {
        refuse_as_teem(file, header_only ? "has a bad header:" : "is truncated or damaged:");
    }
    if (header_only) read.data.reset(std::exchange(read.state->dataFile, nullptr));
    return read;
}

// Of "2,5" in text, Teem reads the 2.
void check_words(const fs::path& file, std::FILE* data, std::size_t length) {
    std::string text(length, ' ');
    text.resize(std::fread(text.data(), 1, text.size(), data));
    Words words{text};
    for (std::string_view word = words.take(); !word.empty(); word = words.take()) {
        if (trim(word, ",").find_first_of(",;") == std::string_view::npos) continue;
        refuse(file, "has '" + std::string(word.substr(0, 20)) +
                         "' among its samples; write numbers as 2.5, with blanks between them");
    }
}

// Teem reads as many samples as the header claims, and passes over any that follow.
void check_stored_data(const fs::path& file, const NrrdFile& header) {
    std::FILE* data = header.data.get();
    if (data == nullptr) return;
    const NrrdEncoding* encoding = header.state->encoding;
    const std::size_t samples = nrrdElementNumber(header.nrrd.get());
    const std::size_t size = nrrdElementSize(header.nrrd.get());
    const long start = std::ftell(data);
    std::array<char, 4> last{};  // in which gzip states the unpacked size
    std::fseek(data, -4, SEEK_END);
    const bool has_last = std::fread(last.data(), last.size(), 1, data) == 1;
    std::fseek(data, 0, SEEK_END);
    const double stored = std::ftell(data) - start;
    if (encoding == nrrdEncodingRaw) return check_data_size(file, stored, samples * size);

    std::fseek(data, start, SEEK_SET);
    if (encoding == nrrdEncodingAscii) check_words(file, data, static_cast<std::size_t>(stored));
    const bool is_gzip = encoding == nrrdEncodingGzip;
    const double least = is_gzip ? samples * size / 1040.0 : encoding->isCompression ? 0 : samples;
    check_data_size(file, std::min(stored, least), least);
    const auto unpacked = static_cast<std::uint32_t>(samples * size + header.state->byteSkip);
    if (header.state->byteSkip < 0 ||
        (is_gzip && has_last && scalar_at(last.data(), Scalar::uint32) == unpacked))
        return;

    const std::size_t too_many = samples + (encoding == nrrdEncodingAscii ? 1 : 3);
    const std::unique_ptr<char[]> room(new char[too_many * size]);
    std::fseek(data, start, SEEK_SET);
    if (encoding->read(data, room.get(), too_many, header.nrrd.get(), header.state.get()) == 0) {
        refuse(file, "holds more data than its header claims; its type or its sizes are wrong");
    }
    std::free(biffGetDone(NRRD));
}

// Where there are layers, a sample is the greatest of them.
void send_slices(const Nrrd& nrrd, const std::vector<unsigned>& axes, ScanSink& sink) {
    std::vector<std::size_t> strides = {1};
    std::vector<std::size_t> layers = {0};
    for (unsigned i = 0; i < nrrd.dim; ++i) {
        const std::size_t count = std::ranges::count(axes, i) == 0 ? layers.size() : 0;
        for (std::size_t n = 0; n < count * (nrrd.axis[i].size - 1); ++n)
            layers.push_back(layers[n] + strides[i]);
        strides.push_back(strides[i] * nrrd.axis[i].size);
    }
    const auto value_at = nrrdFLookup[nrrd.type];
    for (std::size_t z = 0; z < nrrd.axis[axes[2]].size; ++z) {
        for (const std::size_t layer : layers) {
            float* sample = sink.slice.data();
            for (std::size_t y = 0; y < nrrd.axis[axes[1]].size; ++y) {
                const std::size_t row = layer + y * strides[axes[1]] + z * strides[axes[2]];
                for (std::size_t x = 0; x < nrrd.axis[axes[0]].size; ++x, ++sample) {
                    const float value = value_at(nrrd.data, row + x * strides[axes[0]]);
                    *sample = layer == 0 ? value : std::max(*sample, value);
                }
            }
        }
        sink.send_slice();
    }
}

}  // namespace

void read_nrrd(const fs::path& file, ScanSink& sink) {
    const NrrdText text = read_nrrd_text(file);
    const NrrdFile header = read_with_teem(file, text, true);
    const Nrrd& nrrd = *header.nrrd;
    if (nrrd.type == nrrdTypeBlock) refuse(file, "holds blocks, not numbers");
    if (nrrd.spaceDim != 0 && nrrd.spaceDim != 3) refuse(file, "lies in a space that is not 3D");
    for (unsigned i = 0; i < header.state->dataFNArr->len; ++i)
        note_input(file.parent_path() / header.state->dataFN[i]);

    const bool has_labels = text.has_segments ||
                            lower_case(file.filename().string()).find(".seg.") != std::string::npos;
    const std::vector<unsigned> axes = grid_axes(file, nrrd, has_labels);
    const dvec3 size(nrrd.axis[axes[0]].size, nrrd.axis[axes[1]].size, nrrd.axis[axes[2]].size);
    sink.check_size(size);
    const double layers = nrrdElementNumber(&nrrd) / (size.x * size.y * size.z);
    sink.check_size(size * dvec3(1, 1, layers));
    allow_work_on(nrrdElementNumber(&nrrd) * nrrdElementSize(&nrrd) / 4.0);
    check_stored_data(file, header);

    const NrrdFile whole = read_with_teem(file, text, false);
    sink.begin({size, grid_to_patient(nrrd, axes), metres_per_unit(file, nrrd, axes), has_labels});
    send_slices(*whole.nrrd, axes, sink);
}
