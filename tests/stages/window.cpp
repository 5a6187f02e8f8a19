// .ci/check-window compares a real window's pixels with the frame.
#include "helpers/run.hpp"
#include "host/mouse.hpp"
#include "host/shortcuts.hpp"
#include "io/replay_file.hpp"
#include "window/events.hpp"
#include "window/steering.hpp"

TEST(Ticker, GivesTheSamePathAtAnyFrameRate) {
    const auto walk = [](int frames_per_second) {
        Ticker ticker{0.5};
        vec3 state(0);
        const Input input{Input::bit(Key::w) | Input::bit(Key::right)};
        for (int frame = 0; frame < 2 * frames_per_second; ++frame) {
            for (int n = ticker.ticks_in(1.0 / frames_per_second); n > 0; --n) {
                state += vec3(walking(input, state.z), turning(input).x);
            }
        }
        return state;
    };
    EXPECT_EQ(walk(30), walk(300));
    EXPECT_NEAR(walk(30).z, 240, 1e-3);
    EXPECT_EQ(Ticker().ticks_in(3600), 15);
}

TEST(Events, KeepATapShorterThanATickAndTellADragFromAClick) {
    InputCollector input;
    Mouse mouse;
    const auto send = [&](Uint32 type, int move = 0) {
        SDL_Event event{type};
        if (type == SDL_KEYDOWN || type == SDL_KEYUP) event.key.keysym.scancode = SDL_SCANCODE_F;
        if (type == SDL_MOUSEMOTION) event.motion.state = 1, event.motion.xrel = move;
        input.note(event);
        mouse.note(event, {100, 100}, input.next);
    };
    send(SDL_KEYDOWN);
    send(SDL_KEYUP);
    EXPECT_TRUE(input.take().hits(Key::f));
    EXPECT_EQ(input.take().held, 0U);
    for (const int move : {20, 1}) {
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEMOTION, SDL_MOUSEBUTTONUP}) {
            send(type, move);
        }
        const Input taken = input.take();
        EXPECT_EQ(taken.look.x, move);
        EXPECT_EQ(taken.hits(Key::click), move == 1);
    }
}

// Through a remote desktop, the key that should walk can arrive as any letter.
TEST(Events, UndoAndRedoNeedCtrlAndGoByTheLetterOnTheKey) {
    const auto press = [](SDL_Scancode position, SDL_Keycode letter, Uint16 modifiers) {
        InputCollector input;
        SDL_Event event{SDL_KEYDOWN};
        event.key.keysym = {position, letter, modifiers, 0};
        input.note(event);
        note_shortcut(event, input.next);
        return input.take().held;
    };
    EXPECT_EQ(press(SDL_SCANCODE_Z, SDLK_z, 0), Input::bit(Key::other));
    EXPECT_EQ(press(SDL_SCANCODE_W, SDLK_z, 0), Input::bit(Key::w));
    EXPECT_EQ(press(SDL_SCANCODE_W, SDLK_z, KMOD_LCTRL), Input::bit(Key::undo));
    EXPECT_EQ(press(SDL_SCANCODE_Z, 0x44F, KMOD_LCTRL), Input::bit(Key::undo));  // Cyrillic
    EXPECT_EQ(press(SDL_SCANCODE_Z, SDLK_y, KMOD_RCTRL), Input::bit(Key::redo));
    EXPECT_EQ(press(SDL_SCANCODE_Z, SDLK_z, KMOD_LCTRL | KMOD_LSHIFT), Input::bit(Key::redo));
}

TEST(Replays, AreReadAsPeopleWriteThemAndSurviveSaving) {
    const Workspace workspace;
    const std::string file = workspace.write(
        "a.txt",
        "\xEF\xBB\xBF\r\nCastmarch-Replay 1\r\n2 W\tlook 3,-4 # go\r\n\r\n1 w click at 5 6\r\nEND");
    for (int round = 0; round < 2; ++round) {
        const std::vector<Input> inputs = load_replay(file).inputs;
        ASSERT_EQ(inputs.size(), 3U);
        EXPECT_TRUE(inputs[0].hits(Key::w) && !inputs[1].hits(Key::w) && inputs[2].holds(Key::w) &&
                    inputs[2].hits(Key::click));
        EXPECT_EQ(inputs[1].look, ivec2(3, -4));
        EXPECT_EQ(inputs[2].pointer, ivec2(5, 6));
        save_replay(file, {inputs});
    }
    for (const auto& [text, cause] : {std::pair("castmarch-replay 1\n5 w\n", "truncated"),
                                      {"castmarch-replay 3\nend", "later release"},
                                      {"castmarch-replay 1\n5 jump\nend", "line 2: 'jump'"},
                                      {"castmarch-replay 1\n1 look 4\nend", "word 4"},
                                      {"5 w", "starts with"}}) {
        EXPECT_TRUE(is_refusal(
            workspace.run({"window", "--replay", workspace.write("b.txt", text)}), cause));
    }
}

TEST(Window, SaysWhatToDoWithoutADisplay) {
    SDL_setenv("SDL_VIDEODRIVER", "none-such", 1);
    EXPECT_TRUE(is_refusal(Workspace().run({"window"}), "--out DIR or --replay FILE"));
}
