#include "stage/play.hpp"

#include "overlay/sketch.hpp"

App with_controls(const Stage& stage, const App& app) {
    if (stage.options.screensaver) return app;
    return {app.tick, [draw = app.draw, controls = stage.options.controls](Image& frame) {
                draw(frame);
                draw_footer(frame, {controls, window_controls});
            }};
}
