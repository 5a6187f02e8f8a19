#include "io/scans/dicom_stacks.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "io/text.hpp"

namespace {

double height_of(const DicomSlice& slice, const DicomSlice& first) {
    return dot(slice.position.value_or(dvec3(0)), normalize(cross(first.across, first.down)));
}

// A series may hold a scout view too, which lies another way.
bool lie_alike(const DicomSlice& a, const DicomSlice& b) {
    const double slack = 1e-3 * length(a.across);
    return a.size == b.size && distance(a.across, b.across) <= slack &&
           distance(a.down, b.down) <= slack;
}

bool repeats_a_place(const Stack& stack) {
    const auto coincide = [](const DicomSlice& a, const DicomSlice& b) {
        return std::abs(height_of(a, a) - height_of(b, a)) < 1e-3 * length(a.across);
    };
    return std::ranges::adjacent_find(stack, coincide) != stack.end();
}

}  // namespace

std::vector<Stack> sort_into_stacks(std::vector<DicomSlice> slices) {
    std::ranges::stable_sort(
        slices, {}, [](const DicomSlice& s) { return std::tie(s.label, s.series, s.instance); });
    std::map<std::pair<std::string, std::string>, std::vector<Stack>> by_series;
    std::set<std::tuple<std::string, std::string, int, double>> seen;
    for (const DicomSlice& slice : slices) {
        if (!std::isnormal(length(cross(slice.across, slice.down)))) continue;
        if (!slice.instance.empty() &&
            !seen.emplace(slice.series, slice.instance, slice.frame, height_of(slice, slice))
                 .second)
            continue;
        std::vector<Stack>& stacks = by_series[{slice.label, slice.series}];
        const auto own = std::ranges::find_if(
            stacks, [&](const Stack& stack) { return lie_alike(stack[0], slice); });
        (own == stacks.end() ? stacks.emplace_back() : *own).push_back(slice);
    }

    std::vector<Stack> result;
    for (auto& [series, stacks] : by_series) {
        for (Stack& stack : stacks) {
            const DicomSlice first = stack[0];
            std::ranges::stable_sort(
                stack, {}, [&](const DicomSlice& slice) { return height_of(slice, first); });
            const bool has_passes = first.position && repeats_a_place(stack);
            std::map<std::string, Stack> passes;
            for (const DicomSlice& slice : stack)
                passes[has_passes ? slice.pass : ""].push_back(slice);
            for (auto& [pass, own] : passes) result.push_back(std::move(own));
        }
    }
    return result;
}

dvec3 step_of(const Stack& stack, const fs::path& folder) {
    const std::string advice = "; dcm2niix can convert such a series to NIfTI";
    for (const DicomSlice& slice : stack) {
        if (slice.has_bad_numbers)
            refuse(slice.file, "has a position, a spacing or a scale that is not made of numbers");
    }
    if (stack[0].is_mosaic)
        refuse(folder, "holds Siemens mosaics, with many slices in each picture" + advice);
    if (!std::ranges::all_of(stack,
                             [](const DicomSlice& slice) { return slice.position.has_value(); })) {
        refuse(folder, "has slices without an Image Position" + advice);
    }
    if (repeats_a_place(stack))
        refuse(folder, "has several slices at one place, as a time series has" + advice);

    // With a tilted gantry the step is not at right angles to the slices, and is right as it is.
    const dvec3 step = (*stack.back().position - *stack[0].position) / (stack.size() - 1.0);
    std::vector<double> gaps;
    bool is_even = true;
    for (std::size_t i = 1; i < stack.size(); ++i) {
        gaps.push_back(distance(*stack[i].position, *stack[i - 1].position));
        is_even &=
            distance(*stack[i].position, *stack[0].position + step * static_cast<double>(i)) <
            0.2 * length(step);
    }
    if (!is_even) {
        refuse(folder, "has slices from " + number_text(std::ranges::min(gaps)) + " to " +
                           number_text(std::ranges::max(gaps)) +
                           " mm apart, so some may be missing. If none is," + advice.substr(1));
    }
    return step;
}
