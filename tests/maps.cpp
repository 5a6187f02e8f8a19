// Map files, as people really save them.
#include "helpers/run.hpp"
#include "io/image_file.hpp"
#include "io/map_file.hpp"

namespace {

MapFile load(const std::string& name, std::string_view bytes, const std::string& walls = "") {
    return load_map(Workspace().write(name, bytes), walls);
}

// Rows of '#' and '.', each ended by '|'; or the message if the map is refused.
std::string shape(const std::string& name, std::string_view bytes, const std::string& walls = "") {
    try {
        const MapFile map = load(name, bytes, walls);
        std::string text;
        for (int y = 0; y < map.height; ++y, text += '|') {
            for (int x = 0; x < map.width; ++x) text += map.is_floor(x, y) ? '.' : '#';
        }
        return text;
    } catch (const BadInput& error) {
        return error.what();
    }
}

std::string with_line_ends(const std::string& text, const std::string& end) {
    std::string result;
    for (const char c : text) result += c == '\n' ? end : std::string(1, c);
    return result;
}

const std::string room = "####|#..#|##.#|####|";

TEST(Maps, ReadTheSameHoweverTheyAreSaved) {
    for (const auto& [name, text] : std::map<std::string, std::string>{
             {"a.txt", "#12#\n# .#\n34>#\n####\n"},
             {"b.TXT", "POSE 1.5, 1.5, 0\n\n####\n#b.#\n##L#\n####\n"},
             {"a.map", "type octile\nheight 4\nwidth 4\nmap\n@@@@\nT.GW\nOOS@\n@@@@\n"},
             {"a.csv", "0,1,2,3\n0,-1,-1,0\n0,0,-1.0,0\n0,0,0,0\n"},
             {"b.CSV", "1;1;1;1;\n\"1\";0; 0;1;\n;;;;\n1;1;0;1;\n1;1;1;1;\n"},
             {"a.cub", "NO ./a.xpm\n F 1,2,3\n\n 111\n10N1\n1101\n111\n"}}) {
        for (const char* end : {"\n", "\r\n", "\r", " \t\n"}) {
            const std::string body = with_line_ends(text, end);
            EXPECT_EQ(shape(name, body), room) << name;
            EXPECT_EQ(shape(name, "\xEF\xBB\xBF" + with_line_ends("\n" + text + "\n\n", end)), room)
                << name;
            EXPECT_EQ(shape(name, body.substr(0, body.size() - 1)), room) << name;
        }
    }
}

TEST(Maps, WallsOptionSettlesWhatIsAmbiguous) {
    for (const char* text :
         {"1111\n1001\n1101\n1111", "1 1 1 1\n1 0 0 1\n1 1 0 1\n1 1 1 1",
          "1, 1, 1, 1\n1, 0, 0, 1\n1, 1, 0, 1\n1, 1, 1, 1", "████\n█SE█\n██ █\n████"}) {
        EXPECT_NE(shape("a.txt", text).find("--walls"), std::string::npos) << text;
        EXPECT_EQ(shape("a.txt", text, "1█"), room) << text;
    }
    EXPECT_NE(shape("a.txt", "  111\n11101\n10001\n11111").find("--walls"), std::string::npos);
}

TEST(Maps, MayBeAnArrayFromAProgram) {
    for (const char* text :
         {"{1,1,1,1},\n{1,0,0,2},\n{3,1,0,1},\n{1,1,1,1}",
          ("#define W 4\nint map[W][4] =\n{\n {1,1,1,1}, // top [0]\n "
           "{1,0,0,1},\n\n {1,1,/* 7 */0,1},{1,1,1,1}\n};\nint main() {}"),
          "int w=4;\nint m[]= // a room\n{\n1,1,1,1,\n1,0,0,1,\n1,1,0,1,\n1,1,1,1};",
          "_ = 0\nm = np.array([[1,1,1,1],\n[1,_,_,1],\n[1,0x01,0x00,1],\n[1,1,1,1]])",
          "int[][] m = new int[][] {{1,1,1,1},{1,0,0,1},{1,1,0,1},{1,1,1,1}};",
          "m += L\"1111\";\nm += L\"1..1\";\nm += L\"11.1\";\nm += L\"1111\";",
          "[[1,1,1,1],[1,0,0,1],[1,1,0,1],[1,1,1,1]]",
          "m = [\n1,1,1,1, # top\n1,0,0,1,\n1,1,0,1,\n1,1,1,1,\n]",
          "const char* m[] = {\"1111\",\n\"1..1\", \"11.1\", \"1111\"};"}) {
        EXPECT_EQ(shape("a.txt", text), room) << text;
        EXPECT_EQ(shape("a.h", with_line_ends(text, "\r\n"), "123"), room) << text;
    }
    EXPECT_NE(shape("a.txt", "[[1,1],[1,0]").find("truncated"), std::string::npos);
    EXPECT_NE(shape("a.txt", "m = [[WALL, WALL],\n[1, AIR]]", "1").find("a program's text"),
              std::string::npos);
    EXPECT_EQ(shape("a.txt", "[][]\n[  ]", "[]"), "####|#..#|");
}

TEST(Maps, OfNumbersTakeWallsByNumber) {
    const std::string text = "1,12,1,1\n1,2,2,1\n1,1,5,12\n1,1,1,1";
    EXPECT_NE(shape("a.csv", text).find("--walls"), std::string::npos);
    EXPECT_EQ(shape("a.csv", text, "1,12"), room);
    EXPECT_EQ(shape("a.txt", text, "1,12"), room);
    EXPECT_EQ(shape("a.txt", " 1 12  1\n12  2  1", "12"), ".#.|#..|");
    EXPECT_EQ(shape("a.csv", "1,3,1,1\n1,2,2,1\n1,1,2,3\n1,1,1,1", "13"), room);
}

TEST(Maps, OfTiledKeepFlippedTiles) {
    EXPECT_EQ(load("a.csv", "-1,-2147483643,2147483653,-1073741824,0").cells,
              (std::vector{-1, 5, 5, 0, 0}));
    EXPECT_EQ(load("a.csv", "0,-2147483643").cells, (std::vector{-1, 5}));
}

TEST(Maps, OfCub3dKeepDoorsSpritesAndTheStart) {
    for (const char* walls : {"", "1"}) {
        const MapFile map = load("a.cub", "F 1,2,3\n 1111\n1WD21\n11111", walls);
        ASSERT_EQ(map.things.size(), 2U);
        EXPECT_EQ(std::string({map.things[0].letter, map.things[1].letter}), "db");
        EXPECT_EQ(map.start->degrees, 180);
        EXPECT_FALSE(map.is_floor(0, 0));
    }
}

TEST(Maps, MayBeBitmaps) {
    EXPECT_EQ(shape("a.pbm", "P1 # a room\n4 4\n1111 1 0 0 1\n11011111"), room);
    EXPECT_EQ(shape("a.PBM", "P4 4 4\n\xF0\x9F\xD0\xF0"), room);
    EXPECT_NE(shape("a.pbm", "P1 2 2 1 0 1").find("truncated"), std::string::npos);
}

TEST(Maps, KeepTilesThingsAndTheStart) {
    const MapFile map = load("a.txt", "#7#\nDvM\n.");
    EXPECT_EQ(map.cells, (std::vector{0, 7, 0, -1, -1, -1, -1, -1, -1}));
    ASSERT_EQ(map.things.size(), 2U);
    EXPECT_EQ(map.things[1].letter, 'm');
    EXPECT_EQ(map.start->x, 1.5);
    EXPECT_EQ(map.start->degrees, 90);
    EXPECT_EQ(load("a.cub", "111\n1N1\n111").start->degrees, 270);
}

TEST(Maps, DarkPixelsAreWalls) {
    Image picture(3, 1, rgb(250, 240, 200));
    picture.pixels[0] = rgb(20, 30, 90);
    picture.pixels[2] = 0;  // black, but transparent
    EXPECT_EQ(shape("a.png", encode_png(picture)), "#..|");
}

TEST(Maps, RefusalsNameTheCause) {
    const std::vector<std::array<std::string, 3>> cases = {
        {"a.txt", "", "empty"},
        {"a.txt", "\n \n", "empty"},
        {"a.txt", "##\n##", "no floor"},
        {"a.txt", "#.\n\n#.", "line 2: a blank line"},
        {"a.txt", "#.\n#X", "line 2: column 2: 'X'"},
        {"a.txt", "#>\n#<", "second start"},
        {"a.txt", "pose 0,0,0\n#.", "inside a wall"},
        {"a.txt", "pose 1,0\n#.", "pose X,Y,DEGREES"},
        {"a.txt", "pose 1,0,0", "ends before"},
        {"a.txt", std::string("\xFF\xFE#\0.\0", 6), "UTF-8"},
        {"a.txt", "#.\xE9#", "UTF-8"},
        {"a.txt", std::string(4097, '.'), "limit"},
        {"a.csv", "1,x", "field 2"},
        {"a.csv", "1,,2", "field 2"},
        {"a.map", "type octile\nheight 3\nwidth 2\nmap\n@.\n@.", "truncated"},
        {"a.map", "type octile\nheight 2\nwidth 2\nmap\n@.\n@", "truncated"},
        {"a.cub", "NO a.xpm", "ends before"},
        {"a.png", encode_png(Image(4097, 1)), "4096"}};
    for (const auto& [name, bytes, cause] : cases) {
        EXPECT_NE(shape(name, bytes).find(cause), std::string::npos) << shape(name, bytes);
    }
}

TEST(Maps, OurOwnSurviveCrlf) {
    for (const auto& entry : fs::directory_iterator(course_folder() / "maps")) {
        const std::string text = read_file(entry);
        EXPECT_EQ(load("a.txt", with_line_ends(text, "\r\n")).cells,
                  load_map(entry.path().string()).cells);
    }
}

}  // namespace
