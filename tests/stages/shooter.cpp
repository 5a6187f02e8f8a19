#include "game.hpp"
#include "helpers/maps.hpp"
#include "helpers/run.hpp"

TEST(Shooter, ARecordedGameWins) {
    const std::string replay = (course_folder() / "replays/shooter-wins.txt").string();
    const Outcome outcome = Workspace().run(
        {"shooter", "--replay", replay, "--size", "4x2", "--frames", "1", "--stats"});
    EXPECT_EQ(printed(outcome, "levels_won"), 5);
}

TEST(Shooter, WallsStopShotsButNotAMonsterThatIsAwake) {
    Map map = walled(7, 6);
    for (const int y : {1, 2, 3}) map.tiles[3 + 7 * y] = 0;
    Game game = new_game({map, {}, {{{5.5f, 1.5f}, monster}}, {{1.5f, 1.5f}, 0}});
    advance(game, {Input::bit(Key::space)});
    EXPECT_EQ(game.enemies.at(0).health, 3);
    EXPECT_FALSE(game.enemies[0].awake);
    game.enemies[0].awake = true;
    for (int tick = 0; tick < 1500 && !game.is_over(); ++tick) advance(game, {});
    EXPECT_LE(game.health, 0);
}

TEST(Shooter, PutsEnemiesOnAMapThatHasNone) {
    EXPECT_GE(new_game({walled(20, 20), {}, {}, {{1.5f, 1.5f}, 0}}).enemies.size(), 5U);
}
