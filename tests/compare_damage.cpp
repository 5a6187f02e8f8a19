// PPM files as learners write them get a verdict that names the place.
#include "helpers/run.hpp"

namespace {

// Four pixels by two.
const std::vector<int> samples = {200, 10, 35, 0,  0,   255, 13,  128, 90, 77, 32, 250,
                                  1,   2,  3,  99, 180, 64,  240, 130, 7,  50, 51, 52};

// A pixel to a line, with `between` after its first two samples.
std::string as_text(const std::string& between = " ", const std::string& line_end = "\n") {
    std::string text;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        text += std::to_string(samples[i]) + (i % 3 == 2 ? line_end : between);
    }
    return text;
}

std::string as_bytes(const std::string& after_sample = "", const std::string& after_pixel = "") {
    std::string bytes;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        bytes += static_cast<char>(samples[i]) + after_sample + (i % 3 == 2 ? after_pixel : "");
    }
    return bytes;
}

const std::string p3 = "P3\n4 2\n255\n";
const std::string p6 = "P6\n4 2\n255\n";

// The green of pixel 1,1, on line 9, is replaced.
std::string p3_with(const std::string& word) {
    std::string text = p3 + as_text();
    return text.replace(text.find("180"), 3, word);
}

struct Written : testing::Test, Workspace {
    void expect(const std::string& bytes, const std::string& verdict,
                const std::string& place = "") const {
        const Outcome result =
            run({"castmarch", "compare", write("a.ppm", bytes), write("b.ppm", p6 + as_bytes())});
        EXPECT_EQ(result.status, verdict == "identical" ? 0 : 1) << result.output;
        EXPECT_TRUE(result.output.starts_with("verdict: " + verdict + "\n")) << verdict << "\n"
                                                                             << result.output;
        EXPECT_NE(result.output.find(place), std::string::npos) << place << "\n" << result.output;
    }
};

TEST_F(Written, WithBadSamples) {
    expect(p3_with("256"), "sample-range", "Line 9 of A has '256' at pixel 1,1");
    expect(p3_with("-3"), "sample-range", "Line 9 of A has '-3' at pixel 1,1");
    expect(p3_with("-2147483648"), "sample-range", "Line 9");
    expect(p3_with("99999999999999999999999"), "sample-range", "Line 9");
    expect("P3\n4 2\n200\n" + as_text(), "sample-range", "Line 5 of A has '255' at pixel 1,0");
    expect("P6\n4 2\n200\n" + as_bytes(), "sample-range", "255 at pixel 1,0");
    for (const char* word : {"180.5", "1e-05", "-nan"}) expect(p3_with(word), "decimals", "Line 9");
    expect(p3 + as_text(", "), "separators", "Line 4 of A has '200,'");
    expect(p3 + as_text(",", ","), "separators", "Line 4");
    expect(p3 + as_text(""), "separators", "Line 4 of A has '2001035'");
    expect(p3 + as_text(" ", ""), "separators", "Line 4");
}

TEST_F(Written, WithMessages) {
    expect(p3_with("180\nrow 1 done\n"), "stray-text", "Line 10 of A has 'row'");
    expect(p3_with("180\n12.5 ms\n"), "stray-text", "Line 10");
    expect("Rendering...\n" + p3 + as_text(), "stray-text", "Line 1 of A has 'Rendering...'");
    expect("P3\nsize: 4 2\n255\n" + as_text(), "stray-text", "Line 2");
    expect(p6 + "Rendering\n" + as_bytes(), "stray-text", "Line 4");
    expect(p3_with("1 180"), "extra-data", "pixel 1,1");
    expect(p6 + as_bytes().insert(6, "half way\n"), "extra-data", "pixel 2,0");
}

TEST_F(Written, WithBadHeaders) {
    for (const std::string& body : {as_text(), as_bytes(), "4 2 255\n" + as_text()})
        expect(body, "no-header", "'4 2'");
    expect("p3\n4 2\n255\n" + as_text(), "bad-header", "Line 1");
    expect("\n" + p3 + as_text(), "bad-header", "Line 2");
    expect("P3\n4x2\n255\n" + as_text(), "bad-header", "Line 2 of A has '4x2'");
    expect("P3\n4 2\n" + as_text(), "bad-header", "Line 3");
    expect("P6\n4 2\n255" + as_bytes(), "bad-header", "Line 3");
    expect(p6 + "\n" + as_bytes(), "bad-header", "Line 4");
    expect("P6\r\n4 2\r\n255\r\n" + as_bytes(), "text-mode", "Line 3");
    expect("P6\n4 2\n256\n" + as_bytes(), "maxval", "Line 3");
    expect("P3\n4 2\n256\n" + as_text(), "maxval", "Line 3");
    expect("P3\n4 2\n65535\n" + as_text(), "maxval", "Line 3");
}

TEST_F(Written, InAnotherLayout) {
    expect(p6 + as_text(), "text-as-binary", "Line 4");
    expect(p3 + as_bytes(), "binary-as-text", "Line 4");
    expect(p3 + as_bytes(" "), "binary-as-text", "Line 4");
    expect(p6 + as_bytes("", "\xFF"), "pixel-size", "4 bytes each");
    expect(p6 + as_bytes(std::string(3, '\0')), "pixel-size", "12 bytes each");
    expect(p6 + "abcdefgh", "pixel-size", "1 byte each");
    expect(p3 + as_text(" ", " 255\n"), "pixel-size", "4 numbers each");
    expect("P5\n4 2\n255\n" + as_bytes(), "pixel-size", "3 bytes each");
}

TEST_F(Written, WellKeepsItsVerdict) {
    expect("P3 # mine\r\n4 2\r\n255\r\n" + as_text(" ", " # 1.5, -2\r\n"), "identical");
    expect(p3 + as_text() + "Done.\n", "identical");
    expect(p6 + as_bytes() + p6 + as_bytes(), "identical");
    std::string wide = "P6\n4 2\n65535\n";
    for (const char byte : as_bytes()) wide.append(2, byte);
    expect(wide, "identical");
    expect(p3_with("100") + "Done in 3 s\n", "different");
    expect(p6 + "1 2 3 4 5 6 7 8 9 10 11 ", "different");
    expect("P6\n2 4\n255\n" + as_bytes(), "size", "the width comes first");
    expect(p6 + as_bytes().substr(0, 8), "truncated");
    expect(p3 + as_text().substr(0, 40), "truncated");
}

TEST_F(Written, BadlyDoesNotEndAFolder) {
    for (const char* name : {"a/2.ppm", "b/0.ppm", "b/1.ppm", "b/2.ppm"})
        write(name, p6 + as_bytes());
    write("a/0.ppm", "hello");
    write("a/1.ppm", p3_with("300"));
    const Outcome result = run({"castmarch", "compare", "a", "b", "--out", "sheet.png"});
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(result.output.starts_with("verdict: unreadable\n")) << result.output;
    EXPECT_EQ(printed(result, "differing_frames"), 2);
    EXPECT_TRUE(is_refusal(run({"castmarch", "compare", "a/0.ppm", "b/0.ppm"}), "0.ppm"));
    EXPECT_TRUE(is_refusal(run({"castmarch", "compare", "b/1.ppm", "a/1.ppm"}), "1.ppm"));
}

}  // namespace
