#include "io/scans/dicom.hpp"

#include <gdcmPixmapReader.h>
#include <gdcmTrace.h>

#include <algorithm>
#include <future>
#include <map>
#include <thread>

#include "io/scans/dicom_stacks.hpp"
#include "io/sparing.hpp"
#include "io/text.hpp"

namespace {

std::vector<fs::path> files_in(const fs::path& folder, bool with_subfolders) {
    std::vector<fs::path> files;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied);
    for (; entry != fs::recursive_directory_iterator(); ++entry) {
        if (!with_subfolders) entry.disable_recursion_pending();
        if (entry->is_regular_file()) files.push_back(entry->path());
        if (files.size() > 200'000) refuse(folder, "is past the limit of 200,000 files");
    }
    std::ranges::sort(files);
    return files;
}

std::vector<DicomSlice> slices_in(const std::vector<fs::path>& files) {
    std::vector<DicomSlice> slices;
    for (const fs::path& file : files) {
        allow_work_on(4096);
        blame_from_now(file);
        const std::vector<DicomSlice> own = read_dicom_header(file);
        if (!own.empty()) note_input(file);
        slices.insert(slices.end(), own.begin(), own.end());
    }
    return slices;
}

// One slice stands for its series, in its own folder.
std::vector<Stack> stacks_around(const fs::path& file) {
    const std::vector<DicomSlice> own = read_dicom_header(file);
    if (own.empty()) refuse(file, "is no DICOM file with a grey picture");
    if (own.size() > 1) return sort_into_stacks(own);
    std::vector<Stack> stacks =
        sort_into_stacks(slices_in(files_in(fs::absolute(file).parent_path(), false)));
    std::erase_if(stacks, [&](const Stack& stack) {
        return std::ranges::none_of(stack, [&](const DicomSlice& slice) {
            return slice.series == own[0].series && slice.instance == own[0].instance;
        });
    });
    return stacks;
}

std::vector<Stack> stacks_in(const fs::path& folder) {
    const std::vector<fs::path> files = files_in(folder, true);
    std::vector<DicomSlice> slices = slices_in(files);
    std::vector<Stack> stacks = sort_into_stacks(slices);
    if (stacks.size() == slices.size()) {  // an anonymiser may give each slice a series of its own
        for (DicomSlice& slice : slices) slice.series.clear();
        stacks = sort_into_stacks(slices);
    }
    const auto is_picture = [](const fs::path& file) {
        return extension_of(file).starts_with(".tif") || extension_of(file) == ".png";
    };
    if (stacks.empty() && std::ranges::count_if(files, is_picture) > 1)
        refuse(folder, picture_stack_advice);
    return stacks;
}

std::string describe(const Stack& stack) {
    return stack[0].label + ", " + std::to_string(stack[0].size.x) + "x" +
           std::to_string(stack[0].size.y) + "x" + std::to_string(stack.size());
}

// Scout views and screenshots are a slice or two, and no rivals to a scan.
Stack choose_stack(std::vector<Stack> stacks, int series, const fs::path& path) {
    if (stacks.empty()) refuse(path, "holds no DICOM slices; for NRRD or NIfTI, name the file");
    const auto is_thin = [](const Stack& stack) { return stack.size() < 3; };
    if (!std::ranges::all_of(stacks, is_thin)) std::erase_if(stacks, is_thin);
    std::erase_if(stacks,
                  [](const Stack& stack) { return stack.size() == 1 && !stack[0].is_mosaic; });
    if (stacks.empty()) refuse(path, "has only single pictures; a scan needs three dimensions");
    if (series == 0 && stacks.size() == 1) return stacks[0];
    if (series >= 1 && series <= std::ssize(stacks)) return stacks[series - 1];
    std::string list;
    for (std::size_t i = 0; i < std::min<std::size_t>(stacks.size(), 40); ++i) {
        list += (i == 0 ? " " : "; ") + std::to_string(i + 1) + " (" + describe(stacks[i]) + ")";
    }
    refuse(path,
           "holds " + std::to_string(stacks.size()) + " scans; choose with --series N:" + list);
}

struct Pixels {
    std::vector<char> bytes;  // of all the file's frames
    Scalar type;
};

Pixels decode(const DicomSlice& slice) {
    const fs::path& file = slice.file;
    gdcm::PixmapReader reader;
    reader.SetFileName(file.string().c_str());
    if (!reader.Read()) refuse(file, "is truncated or damaged");
    const gdcm::Pixmap& picture = reader.GetPixmap();
    const std::map<int, Scalar> types = {
        {gdcm::PixelFormat::INT8, Scalar::int8},   {gdcm::PixelFormat::UINT8, Scalar::uint8},
        {gdcm::PixelFormat::INT16, Scalar::int16}, {gdcm::PixelFormat::UINT16, Scalar::uint16},
        {gdcm::PixelFormat::INT32, Scalar::int32}, {gdcm::PixelFormat::UINT32, Scalar::uint32}};
    const auto type = types.find(picture.GetPixelFormat().GetScalarType());
    if (type == types.end())
        refuse(file, "has samples that are not 8, 16 or 32 bits; convert it with dcm2niix");

    // GDCM makes up for a short file with zeros.
    const gdcm::TransferSyntax& syntax = reader.GetFile().GetHeader().GetDataSetTransferSyntax();
    if (syntax == gdcm::TransferSyntax::ExplicitVRBigEndian && size_of(type->second) == 4) {
        refuse(file, "has big-endian samples of 32 bits, on whose order programs disagree");
    }
    const bool is_plain = !syntax.IsEncapsulated() && !syntax.IsEncoded();
    if (is_plain && fs::file_size(file) < picture.GetBufferLength() + slice.header_length)
        refuse(file, "is truncated");
    Pixels pixels{std::vector<char>(picture.GetBufferLength()), type->second};
    if (!picture.GetBuffer(pixels.bytes.data()))
        refuse(file, "is damaged: its picture cannot be unpacked");
    return pixels;
}

// The same number may be a true value further in, so only the two ends of each row are cleared.
void remove_stated_padding(const DicomSlice& slice, Scalar type, std::vector<float>& values) {
    if (!slice.padding) return;
    const bool is_signed = type == Scalar::int16 || type == Scalar::int32;
    const int stored = is_signed ? static_cast<std::int16_t>(*slice.padding) : *slice.padding;
    const auto padding = static_cast<float>(stored * slice.slope + slice.intercept);
    for (auto row = values.begin(); row != values.end(); row += slice.size.x) {
        for (int x = 0; x < slice.size.x && row[x] == padding; ++x) row[x] = NAN;
        for (int x = slice.size.x - 1; x >= 0 && row[x] == padding; --x) row[x] = NAN;
    }
}

// Each core unpacks one of the next files.
void send_slices(const Stack& stack, ScanSink& sink) {
    const std::size_t cores = std::clamp(std::thread::hardware_concurrency(), 1U, 16U);
    std::map<fs::path, std::size_t> last_use;
    for (std::size_t i = 0; i < stack.size(); ++i) last_use[stack[i].file] = i;
    std::map<fs::path, std::shared_future<Pixels>> files;
    for (std::size_t i = 0; i < stack.size(); ++i) {
        for (std::size_t next = i; next < std::min(i + cores + 1, stack.size()); ++next) {
            if (files.contains(stack[next].file)) continue;
            allow_work_on(fs::file_size(stack[next].file));
            files[stack[next].file] = std::async(std::launch::async, decode, stack[next]);
        }
        const DicomSlice& slice = stack[i];
        const Pixels& pixels = files[slice.file].get();
        const std::size_t size = sink.slice.size() * size_of(pixels.type);
        if (pixels.bytes.size() < (slice.frame + 1) * size) refuse(slice.file, "is truncated");
        sink.fill_slice(&pixels.bytes[slice.frame * size],
                        {pixels.type, std::endian::native, slice.slope, slice.intercept});
        remove_stated_padding(slice, pixels.type, sink.slice);
        sink.send_slice();
        if (last_use[slice.file] == i) files.erase(slice.file);
    }
}

}  // namespace

void read_dicom(const fs::path& path, int series, ScanSink& sink) {
    gdcm::Trace::WarningOff();
    const Stack stack =
        choose_stack(fs::is_directory(path) ? stacks_in(path) : stacks_around(path), series, path);
    blame_from_now(path);
    const dvec3 step = step_of(stack, path);
    const DicomSlice& first = stack[0];
    sink.begin({{first.size, stack.size()},
                {glm::dvec4(first.across, 0), glm::dvec4(first.down, 0), glm::dvec4(step, 0),
                 glm::dvec4(*first.position, 1)}});
    send_slices(stack, sink);
}
