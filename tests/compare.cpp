// Each classic mistake is made on every stage's frame, and must be named.
#include <cmath>
#include <functional>

#include "castmarch/compare/judge.hpp"
#include "helpers/dice.hpp"
#include "helpers/run.hpp"
#include "image/rectangle.hpp"
#include "io/image_file.hpp"

namespace {

const Course course;

template <typename Pixel>
Image drawn_like(const Image& b, Pixel pixel) {
    Image image(b.width, b.height);
    for (int y = 0; y < b.height; ++y) {
        for (int x = 0; x < b.width; ++x) image.at(x, y) = pixel(x, y);
    }
    return image;
}

template <typename Change>
Image with_channels(Image image, Change change) {
    for (Color& c : image.pixels) c = rgb(change(red(c)), change(green(c)), change(blue(c)));
    return image;
}

Image noisy(Image image) {
    unsigned state = 1;
    for (Color& c : image.pixels) {
        state = state * 1664525 + 1013904223;
        const auto nudged = [&](int value, int bits) {
            return std::clamp<int>(value + (state >> bits & 255) % 3 - 1, 0, 255);
        };
        c = rgb(nudged(red(c), 8), nudged(green(c), 16), nudged(blue(c), 24));
    }
    return image;
}

// A band across the frame. The tests make many mistakes on many frames, and this keeps them quick.
Image band_of(const Image& frame) {
    Image band(frame.width, 72);
    for (int y = 0; y < 72; ++y) std::copy_n(&frame.at(0, y * 7), frame.width, &band.at(0, y));
    return band;
}

std::vector<std::pair<std::string, Image>> mistakes(const Image& b) {
    const int w = b.width;
    const int h = b.height;
    const Color black = rgb(0, 0, 0);
    int brightest = 0;
    with_channels(b, [&](int v) { return brightest = std::max(brightest, v); });
    return {
        {"blank", Image(w, h, b.pixels[0])},
        {"flipped-vertically", drawn_like(b, [&](int x, int y) { return b.at(x, h - 1 - y); })},
        {"flipped-horizontally", drawn_like(b, [&](int x, int y) { return b.at(w - 1 - x, y); })},
        {"channels-swapped", drawn_like(b,
                                        [&](int x, int y) {
                                            return rgb(blue(b.at(x, y)), green(b.at(x, y)),
                                                       red(b.at(x, y)));
                                        })},
        {"row-stride",
         drawn_like(b, [&](int x, int y) { return b.pixels[(x + y * (w + 1)) % (w * h)]; })},
        {"row-stride", drawn_like(b,
                                  [&](int x, int y) {
                                      return (x + y * w) % (w + 4) < w ? b.at((x + y * w) % (w + 4),
                                                                              (x + y * w) / (w + 4))
                                                                       : black;
                                  })},
        {"shifted", drawn_like(b, [&](int x, int y) { return b.at((x + 1) % w, y); })},
        {"shifted",
         drawn_like(b, [&](int x, int y) { return x < 2 || y < 1 ? black : b.at(x - 2, y - 1); })},
        {"overflow", with_channels(b, [&](int v) { return v * 400 / brightest % 256; })},
        {"overflow", with_channels(b, [&](int v) { return v > brightest - 12 ? v % 32 : v; })},
        {"darker", with_channels(b, [](int v) { return v / 2; })},
        {"gamma", with_channels(b, [](int v) { return v * v / 255; })},
        {"cracks", drawn_like(b, [&](int x, int y) {
             return (x + 2 * y) % 97 == 0 || x % 150 == 70 ? black : b.at(x, y);
         })}};
}

std::vector<Image> unrelated(const Image& b) {
    Dice dice;
    Image patched = b;
    fill_rectangle(patched, {300, 20}, {360, 50}, rgb(0, 0, 0));
    return {
        patched, with_channels(b, [](int v) { return 255 - v; }),
        drawn_like(
            b, [&](int x, int y) { return dice.whole(0, 99) == 0 ? rgb(0, 0, 0) : b.at(x, y); }),
        drawn_like(b, [&](int x, int y) { return b.at(x / 2, y); }),
        drawn_like(b, [&](int x, int y) { return rgb(x * y % 256, x % 256, y * 3); })};
}

struct EveryFrame : testing::TestWithParam<StageFolder> {};

void expect_all_named(const Image& b) {
    EXPECT_EQ(judge(course, b, b).verdict.name, "identical");
    EXPECT_EQ(judge(course, noisy(b), b).verdict.name, "rounding");
    for (const auto& [name, a] : mistakes(b)) {
        if (measure(a, b).largest() <= 1) continue;
        EXPECT_EQ(judge(course, a, b).verdict.name, name);
        EXPECT_EQ(judge(course, noisy(a), b).verdict.name, name) << "with rounding on top";
    }
    for (const Image& a : unrelated(b)) EXPECT_EQ(judge(course, a, b).verdict.name, "different");
}

TEST_P(EveryFrame, HasItsMistakesNamed) {
    expect_all_named(band_of(load_image(GetParam().reference())));
}

// A change of tone, its verdict, and the number that the advice should give.
struct Tone {
    std::string name;
    double number;
    std::function<double(double)> curve;
};

std::vector<Tone> tones() {
    std::vector<Tone> all = {{"gamma", 0.45, [](double v) {
                                  return v < 0.0031 ? v * 12.92
                                                    : 1.055 * std::pow(v, 1 / 2.4) - 0.055;
                              }}};
    for (const double exponent : {1 / 2.2, 0.5, 0.8, 1.25, 2.2}) {
        all.push_back({"gamma", exponent, [=](double v) { return std::pow(v, exponent); }});
    }
    for (const double factor : {0.1, 0.32, 0.8, 0.95, 1.1, 1.5, 2.0}) {
        all.push_back({factor < 1 ? "darker" : "brighter", factor,
                       [=](double v) { return std::min(v * factor, 1.0); }});
    }
    return all;
}

// Run by .ci/full.
TEST_P(EveryFrame, DISABLED_HasItsTonesNamedAtFullSize) {
    Course no_stages = course;  // looking for another stage would take most of the time
    no_stages.stages.clear();
    const Image b = load_image(GetParam().reference());
    for (const Tone& tone : tones()) {
        std::array<int, 256> table{};
        for (int v = 0; v < 256; ++v) table[v] = static_cast<int>(255 * tone.curve(v / 255.0));
        const Image a = with_channels(b, [&](int v) { return table[v]; });
        for (const Image& judged : {a, noisy(a)}) {
            const auto [name, advice] = judge(no_stages, judged, b).verdict;
            EXPECT_EQ(name, tone.name) << tone.number;
            if (name != tone.name) continue;
            EXPECT_NEAR(std::stod(advice.substr(advice.find("about ") + 6)), tone.number,
                        tone.number / 10 + 0.001);
        }
    }
    for (const int offset : {-20, 5, 30}) {
        const Image a = with_channels(b, [&](int v) { return std::clamp(v + offset, 0, 255); });
        EXPECT_EQ(judge(no_stages, noisy(a), b).verdict.name, "different") << offset;
    }
    EXPECT_EQ(judge(no_stages, noisy(noisy(b)), b).verdict.name, "different");
}

// Run by .ci/full.
TEST_P(EveryFrame, DISABLED_HasItsMistakesNamedAtFullSize) {
    const Image b = load_image(GetParam().reference());
    expect_all_named(b);
    const StageFolder* next = course.neighbour(GetParam(), 1);
    const Image a = load_image((next ? *next : course.stages[1]).reference());
    if (a.width == b.width && a.pixels != b.pixels) {
        EXPECT_EQ(judge(course, noisy(a), b).verdict.name, "other-stage");
    }
    std::string text_mode;
    for (const char c : encode_ppm(b)) text_mode += c == '\n' ? "\r\n" : std::string(1, c);
    EXPECT_EQ(find_damage(text_mode).value().name, "text-mode");
    EXPECT_FALSE(find_damage(encode_ppm(b)));
}

INSTANTIATE_TEST_SUITE_P(Compare, EveryFrame, testing::ValuesIn(course.stages),
                         [](const auto& stage) { return stage.param.digits(); });

struct Command : testing::Test, Workspace {
    const std::string ppm = "P6\n2 1\n255\nab\ndef";

    // "status verdict"
    std::string outcome(Arguments words) const {
        words.insert(words.begin(), {"castmarch", "compare"});
        const Outcome result = run(words);
        return std::to_string(result.status) + " " +
               result.output.substr(9, result.output.find('\n') - 9);
    }
    std::string against_ppm(const std::string& bytes, Arguments options = {}) const {
        options.insert(options.begin(), {write("a.ppm", bytes), write("b.ppm", ppm)});
        return outcome(options);
    }
};

TEST_F(Command, NamesDamagedFiles) {
    EXPECT_EQ(against_ppm("P3\r\n2 1\r\n255\r\n97 98 10\r\n100 101 102\r\n"), "0 identical");
    EXPECT_EQ(against_ppm("P6\r\n2 1\r\n255\r\nab\r\ndef"), "1 text-mode");
    EXPECT_EQ(against_ppm("P6 2 1 255 ab\r\ndef"), "1 text-mode");
    EXPECT_EQ(against_ppm(std::string("\xFF\xFEP\0003\0", 6)), "1 utf-16");
    EXPECT_EQ(against_ppm("P6\n1 2\n255\nab\ndef"), "1 size");
    for (const std::string& whole : {ppm, encode_png(Image(2, 1))}) {
        for (const std::size_t length : {0, 1, 5, 12, 16}) {
            EXPECT_EQ(against_ppm(whole.substr(0, length)), "1 truncated") << length;
        }
    }
    EXPECT_TRUE(is_refusal(run({"castmarch", "compare", "b.ppm", "a.ppm"}), "a.ppm"));
    EXPECT_TRUE(is_refusal(run({"castmarch", "compare", "gone.ppm", "b.ppm"}), "gone.ppm"));
}

TEST_F(Command, GradesWithinAnAllowance) {
    const std::string off_by_1_and_5 = "P6\n2 1\n255\nbb\ndek";
    EXPECT_EQ(against_ppm("P6\n2 1\n255\nbb\ndef"), "1 rounding");
    EXPECT_EQ(against_ppm(off_by_1_and_5, {"--tolerance", "4"}), "1 different");
    EXPECT_EQ(against_ppm(off_by_1_and_5, {"--tolerance", "5"}), "0 different");
    EXPECT_EQ(against_ppm(off_by_1_and_5, {"--max-pixels", "1"}), "1 different");
    EXPECT_EQ(against_ppm(off_by_1_and_5,
                          {"--max-pixels", "1", "--tolerance", "1", "--out", "sheet.png"}),
              "0 different");
    EXPECT_EQ(load_image(path / "sheet.png").width, 6);
    const Outcome result = run({"castmarch", "compare", "a.ppm", "b.ppm"});
    EXPECT_EQ(printed(result, "differing_pixels"), 2);
    EXPECT_EQ(printed(result, "max_difference"), 5);
    EXPECT_NEAR(printed(result, "psnr"), 41.76, 0.01);
    EXPECT_TRUE(is_refusal(run({"castmarch", "compare", "a.ppm", "b.ppm", "--out", "./a.ppm"}),
                           "overwrite"));
}

TEST_F(Command, ComparesFoldersAndStages) {
    for (const char* name : {"a/00000.ppm", "b/frames/00000.ppm", "b/frames/00001.ppm"}) {
        write(name, ppm);
    }
    EXPECT_EQ(printed(run({"castmarch", "compare", "a", "b"}), "missing_frames"), 1);
    EXPECT_EQ(outcome({"a", "b"}), "1 different");
    EXPECT_EQ(outcome({"b", "a"}), "1 different");
    write("a/00001.ppm", "P6\n2 1");
    EXPECT_EQ(outcome({"a", "b"}), "1 truncated");
    write("a/00001.ppm", ppm);
    EXPECT_EQ(outcome({"a", "b"}), "0 identical");
    EXPECT_EQ(outcome({"11", "refactor"}), "0 identical");
    EXPECT_EQ(outcome({"animation", "fisheye"}), "1 other-stage");
}

}  // namespace
