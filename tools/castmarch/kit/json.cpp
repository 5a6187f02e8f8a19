#include "castmarch/kit/json.hpp"

#include "castmarch/page.hpp"
#include "io/text.hpp"

namespace {

std::string joined(const std::vector<std::string>& items, const std::string& separator) {
    std::string text;
    for (const std::string& item : items) text += (text.empty() ? "" : separator) + item;
    return text;
}

std::vector<std::string> named_values(const JsonFields& fields) {
    std::vector<std::string> items;
    for (const auto& [name, value] : fields) items.push_back(json_string(name) + ": " + value);
    return items;
}

}  // namespace

std::string json_number(double number) {
    return number_text(number);
}

std::string json_color(Color color) {
    return "[" + json_number(red(color)) + ", " + json_number(green(color)) + ", " +
           json_number(blue(color)) + "]";
}

std::string json_object(const JsonFields& fields) {
    return "{" + joined(named_values(fields), ", ") + "}";
}

std::string json_list(const std::vector<std::string>& items) {
    return "[\n    " + joined(items, ",\n    ") + "\n  ]";
}

std::string json_file(const JsonFields& fields) {
    return "{\n  " + joined(named_values(fields), ",\n  ") + "\n}\n";
}
