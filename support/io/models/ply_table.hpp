// A PLY file is tables of numbers, under a header that names them and their columns.
#pragma once

#include <map>
#include <span>

#include "io/file.hpp"
#include "io/scalar.hpp"

struct PlyColumn {
    Scalar type;
    std::vector<double> values = {};
    std::vector<std::size_t> ends = {};  // in a column of lists, where each row's values end

    std::span<const double> list(std::size_t row) const {
        const std::size_t start = row == 0 ? 0 : ends.at(row - 1);
        return {values.data() + start, ends.at(row) - start};
    }
};

struct PlyTable {
    std::size_t rows = 0;
    std::map<std::string, PlyColumn> columns;

    // The first of these that the table has, or null.
    const PlyColumn* find(std::initializer_list<std::string> names) const;
};

struct PlyFile {
    std::map<std::string, PlyTable> tables;
    std::vector<std::string> textures;
};

PlyFile read_ply_tables(const fs::path& file, std::string_view bytes);
