#include "castmarch/check/cases.hpp"

#include <algorithm>
#include <cmath>

#include "castmarch/sources.hpp"
#include "io/text.hpp"

std::vector<CaseResult> parse_results(const std::string& text, const std::string& if_cut_off) {
    std::vector<CaseResult> results;
    for (const std::string& line : split_lines(text)) {
        const std::vector<std::string_view> fields = split(line, "\t");
        if (fields.size() != 3) break;
        results.push_back({std::string(fields[0]), parse_number(fields[1]).value_or(0),
                           fields[2].empty() ? if_cut_off : std::string(fields[2])});
    }
    return results;
}

bool agree(const std::string& a, const std::string& b, double tolerance) {
    return std::ranges::equal(split_words(a, " ,;()"), split_words(b, " ,;()"),
                              [&](std::string_view one, std::string_view other) {
                                  const std::optional<double> x = parse_number(one);
                                  const std::optional<double> y = parse_number(other);
                                  return x && y ? std::abs(*x - *y) <= tolerance : one == other;
                              });
}

std::vector<Case> cases_of(const StageFolder& stage) {
    std::vector<Case> cases;
    if (!fs::exists(stage.exercise() / "cases.txt")) return cases;
    for (const std::string& line : read_lines(stage.exercise() / "cases.txt")) {
        if (line.starts_with("case: ")) cases.push_back({line.substr(6), ""});
        if (line.starts_with("expected: ") && !cases.empty())
            cases.back().expected = line.substr(10);
    }
    return cases;
}

std::vector<Solution> solutions_of(const StageFolder& stage) {
    std::vector<Solution> solutions;
    if (!fs::exists(stage.exercise() / "solutions.md")) return solutions;
    bool is_code = false;
    for (const std::string& line : read_lines(stage.exercise() / "solutions.md")) {
        if (line.starts_with("## ")) {
            solutions.push_back(
                {line.substr(line.find(": ") + 2), line.starts_with("## Right"), "", {}});
        } else if (line.starts_with("```")) {
            is_code = !is_code;
        } else if (!solutions.empty() && is_code) {
            solutions.back().body.push_back(line);
        } else if (!solutions.empty() && !line.empty()) {
            solutions.back().advice += (solutions.back().advice.empty() ? "" : " ") + line;
        }
    }
    return solutions;
}

std::optional<Solution> matching_mistake(const StageFolder& stage, const std::string& known,
                                         const std::vector<CaseResult>& results) {
    std::optional<Solution> best;
    int most = 0;
    for (const Solution& mistake : solutions_of(stage)) {
        int shared = 0;
        bool fits = true;
        for (const std::string& line : split_lines(known)) {
            const std::vector<std::string_view> fields = split(line, "\t");  // mistake, case, got
            if (fields.size() != 3 || fields[0] != mistake.name) continue;
            const auto own = std::ranges::find(results, fields[1], &CaseResult::name);
            fits = fits && own != results.end() &&
                   agree(own->got, std::string(fields[2]), own->tolerance);
            ++shared;
        }
        if (!fits || shared <= most) continue;
        most = shared;
        best = mistake;
    }
    return best;
}
