#include "castmarch/line_diff.hpp"

#include <algorithm>

std::vector<std::string> mark_lines(const std::vector<std::string>& before,
                                    const std::vector<std::string>& after) {
    // shared[i][j]: the most lines that before[i...] and after[j...] have in common, in order.
    std::vector shared(before.size() + 1, std::vector<int>(after.size() + 1));
    for (std::size_t i = before.size(); i-- > 0;) {
        for (std::size_t j = after.size(); j-- > 0;) {
            shared[i][j] = before[i] == after[j] ? shared[i + 1][j + 1] + 1
                                                 : std::max(shared[i + 1][j], shared[i][j + 1]);
        }
    }
    std::vector<std::string> marked;
    for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
        if (i < before.size() && j < after.size() && before[i] == after[j]) {
            marked.push_back(" " + before[i++]);
            ++j;
        } else if (j == after.size() ||
                   (i < before.size() && shared[i + 1][j] >= shared[i][j + 1])) {
            marked.push_back("-" + before[i++]);
        } else {
            marked.push_back("+" + after[j++]);
        }
    }
    return marked;
}

std::string unified_hunks(const std::vector<std::string>& marked) {
    const auto is_shown = [&](auto line) {
        const auto first = line - std::min<std::ptrdiff_t>(3, line - marked.begin());
        const auto last = line + std::min<std::ptrdiff_t>(4, marked.end() - line);
        return std::any_of(first, last, [](const std::string& near) { return near[0] != ' '; });
    };
    // "start,count" of a hunk in the file that lacks the lines marked `absent`.
    const auto range = [&](auto first, auto last, char absent) {
        const auto present = [=](const std::string& line) { return line[0] != absent; };
        const auto count = std::count_if(first, last, present);
        const auto start = std::count_if(marked.begin(), first, present) + (count > 0 ? 1 : 0);
        return std::to_string(start) + "," + std::to_string(count);
    };
    std::string text;
    for (auto first = marked.begin(); first != marked.end();) {
        auto last = first;
        while (last != marked.end() && is_shown(last)) ++last;
        if (last != first) {
            text += "@@ -" + range(first, last, '+') + " +" + range(first, last, '-') + " @@\n";
        }
        for (; first != last; ++first) text += *first + "\n";
        if (first != marked.end()) ++first;
    }
    return text;
}
