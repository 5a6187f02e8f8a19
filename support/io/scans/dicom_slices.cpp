#include "io/scans/dicom_slices.hpp"

#include <gdcmReader.h>
#include <gdcmSequenceOfItems.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "io/scalar.hpp"
#include "io/text.hpp"

namespace {

using gdcm::DataSet, gdcm::Tag;

// The tags of the standard's part 6.
const Tag image_type(0x0008, 0x0008);
const Tag instance_uid(0x0008, 0x0018);
const Tag modality(0x0008, 0x0060);
const Tag echo_number(0x0018, 0x0086);
const Tag trigger_time(0x0018, 0x1060);
const Tag series_uid(0x0020, 0x000E);
const Tag series_number(0x0020, 0x0011);
const Tag acquisition_number(0x0020, 0x0012);
const Tag image_position(0x0020, 0x0032);
const Tag image_orientation(0x0020, 0x0037);
const Tag temporal_position(0x0020, 0x0100);
const Tag samples_per_pixel(0x0028, 0x0002);
const Tag number_of_frames(0x0028, 0x0008);
const Tag rows(0x0028, 0x0010);
const Tag columns(0x0028, 0x0011);
const Tag pixel_spacing(0x0028, 0x0030);
const Tag padding_value(0x0028, 0x0120);
const Tag rescale_intercept(0x0028, 0x1052);
const Tag rescale_slope(0x0028, 0x1053);
const Tag frame_offsets(0x3004, 0x000C);
const Tag shared_groups(0x5200, 0x9229);
const Tag frame_groups(0x5200, 0x9230);
const Tag pixel_data(0x7FE0, 0x0010);

// The groups of a file with many frames that we need: position, orientation, spacing and rescaling.
const std::array<Tag, 4> useful_groups = {Tag(0x0020, 0x9113), Tag(0x0020, 0x9116),
                                          Tag(0x0028, 0x9110), Tag(0x0028, 0x9145)};

std::vector<DataSet> items_of(const DataSet& set, const Tag& tag) {
    std::vector<DataSet> items;
    if (!set.FindDataElement(tag)) return items;
    const gdcm::SmartPointer<gdcm::SequenceOfItems> sequence =
        set.GetDataElement(tag).GetValueAsSQ();
    for (std::size_t i = 1; sequence && i <= sequence->GetNumberOfItems(); ++i) {
        items.push_back(sequence->GetItem(i).GetNestedDataSet());
    }
    return items;
}

// The sets in which a tag is looked for, in order.
struct Fields {
    const fs::path& file;
    std::vector<DataSet> sets;
    mutable bool has_bad_numbers = false;

    void prefer(const DataSet& groups) {
        for (const Tag& group : useful_groups) {
            for (const DataSet& item : items_of(groups, group)) sets.insert(sets.begin(), item);
        }
    }

    std::string bytes(const Tag& tag) const {
        for (const DataSet& set : sets) {
            const gdcm::ByteValue* value =
                set.FindDataElement(tag) ? set.GetDataElement(tag).GetByteValue() : nullptr;
            if (value != nullptr) return {value->GetPointer(), value->GetLength()};
        }
        return "";
    }

    std::string text(const Tag& tag) const { return std::string(trim(bytes(tag), {" \0", 2})); }

    int count(const Tag& tag) const {
        const std::string value = bytes(tag);
        return value.size() < 2
                   ? 0
                   : static_cast<int>(scalar_at(value.data(), Scalar::uint16, std::endian::native));
    }

    // As many as `usual` has, if the tag is there at all.
    std::vector<double> numbers(const Tag& tag, const std::vector<double>& usual) const {
        const std::string list = text(tag);
        std::vector<double> values;
        for (const std::string_view word : split_words(list, "\\"))
            values.push_back(parse_number(word).value_or(NAN));
        if (values.empty()) return usual;
        if (values.size() < usual.size() ||
            std::ranges::any_of(values, [](double value) { return std::isnan(value); })) {
            has_bad_numbers = true;
            return usual;
        }
        return values;
    }
};

DicomSlice describe(const Fields& fields, int frame) {
    const std::vector<double> ways = fields.numbers(image_orientation, {1, 0, 0, 0, 1, 0});
    const std::vector<double> spacing =
        fields.numbers(pixel_spacing, {1, 1});  // of rows, then of columns
    const std::vector<double> at = fields.numbers(image_position, {});
    const std::vector<double> offsets = fields.numbers(frame_offsets, {});
    DicomSlice slice{fields.file,
                     frame,
                     fields.text(instance_uid),
                     fields.text(series_uid),
                     fields.text(modality).substr(0, 8) + ", series number " +
                         std::to_string(parse_integer(fields.text(series_number)).value_or(0)),
                     fields.text(echo_number) + "/" + fields.text(temporal_position) + "/" +
                         fields.text(acquisition_number) + "/" + fields.text(trigger_time) + "/" +
                         fields.text(image_type),
                     {fields.count(columns), fields.count(rows)},
                     dvec3(ways[0], ways[1], ways[2]) * spacing[1],
                     dvec3(ways[3], ways[4], ways[5]) * spacing[0],
                     std::nullopt,
                     fields.numbers(rescale_slope, {1})[0],
                     fields.numbers(rescale_intercept, {0})[0],
                     fields.text(image_type).find("MOSAIC") != std::string::npos};
    slice.has_bad_numbers = fields.has_bad_numbers;
    if (!fields.bytes(padding_value).empty()) slice.padding = fields.count(padding_value);
    if (at.size() >= 3) slice.position = dvec3(at[0], at[1], at[2]);
    if (slice.position && frame < std::ssize(offsets)) {
        *slice.position +=
            normalize(cross(slice.across, slice.down)) * (offsets[frame] - offsets[0]);
    }
    return slice;
}

}  // namespace

std::vector<DicomSlice> read_dicom_header(const fs::path& file) {
    // Old files have no mark, and start at once with a tag of group 2 or 8.
    std::string start(512, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    const bool is_marked = start.substr(128, 4) == "DICM";
    if (!is_marked && ((start[0] != 2 && start[0] != 8) || start[1] != 0)) return {};

    if (start.find("1.2.840.10008.1.3.10") != std::string::npos) return {};  // a disc's DICOMDIR

    gdcm::Reader reader;
    reader.SetFileName(file.string().c_str());
    const bool is_deflated = start.find("1.2.840.10008.1.2.1.99") != std::string::npos;
    if (!(is_deflated ? reader.Read() : reader.ReadUpToTag(pixel_data, {pixel_data}))) {
        if (is_marked) refuse(file, "is truncated or damaged");
        return {};
    }
    const DataSet& top = reader.GetFile().GetDataSet();
    Fields shared{file, {top}};
    if (shared.count(rows) == 0 || shared.count(samples_per_pixel) > 1) return {};
    for (const DataSet& groups : items_of(top, shared_groups)) shared.prefer(groups);
    const std::vector<DataSet> frames = items_of(top, frame_groups);

    std::vector<DicomSlice> slices;
    const double count = std::clamp(shared.numbers(number_of_frames, {1})[0], 1.0, 1e6);
    for (int frame = 0; frame < count; ++frame) {
        Fields fields = shared;
        if (frame < std::ssize(frames)) fields.prefer(frames[frame]);
        slices.emplace_back(describe(fields, frame)).header_length =
            reader.GetStreamCurrentPosition();
    }
    return slices;
}
