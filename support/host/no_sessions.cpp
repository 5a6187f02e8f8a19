#include "host/extras.hpp"
#include "io/bad_input.hpp"

void play_to_the_end(const Stage&, const Session&) {
    throw BadInput("a stage that calls play() must list Option::window in its main()");
}
