#include "stage/choose_scan.hpp"

#include <iostream>

#include "io/scan_cleaning.hpp"
#include "scenes/phantom.hpp"
#include "stage/check_surface.hpp"

namespace {

bool is_border_inside(const Volume& volume, float level) {
    double inside = 0;
    double all = 0;
    for (int face = 0; face < 6; ++face) {
        ivec3 first(0);
        ivec3 end = volume.size;
        first[face / 2] = face % 2 * (volume.size[face / 2] - 1);
        end[face / 2] = first[face / 2] + 1;
        for_each_point(first, end, [&](ivec3 point) {
            inside += volume.at(point) >= level;
            all += !std::isnan(volume.at(point));
        });
    }
    return inside > 0.9 * all;
}

}  // namespace

Scan choose_scan(const Stage& stage) {
    const Options& options = stage.options;
    Scan scan{{}, options.iso, options.inside_is_below};
    ScanFile& file = scan;
    stage.host.wait_for("reading the scan", [&] {
        file = options.volume.empty() ? phantom() : load_scan(options.volume, options.series);
    });
    const bool chooses_level = !options.iso && !scan.is_negated;
    if (!options.volume.empty()) {
        if (!scan.has_labels && !scan.is_negated) remove_padding(scan.volume);
        const bool has_labels =
            chooses_level && (scan.has_labels || looks_like_labels(scan.volume));
        if (has_labels) merge_labels(scan.volume);
        if (chooses_level && !has_labels) cap_outliers(scan.volume);
    }
    if (scan.is_negated) {
        for (float& value : scan.volume.values) value = -value;
        if (scan.level) scan.level = -*scan.level;
    }
    return scan;
}

void check_scan_surface(const Scan& scan, const Mesh& mesh, float level) {
    check_surface(mesh, scan.volume, level, scan.is_negated ? -1 : 1);
    if (!is_border_inside(scan.volume, level)) return;
    std::cerr << "the surface is the scan's own border, which is inside at the level "
              << number_text(scan.as_in_file(level)) << "; try --inside "
              << (scan.is_negated ? "above" : "below") << ", or another --iso\n";
}
