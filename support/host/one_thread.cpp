#include "host/extras.hpp"

void with_threads(std::optional<int>, const Work& work) {
    work();
}
