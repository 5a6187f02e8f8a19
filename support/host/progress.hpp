// While one of these exists, a terminal shows what is being done and for how long it has been.
#pragma once

#include <memory>
#include <string>

class Progress {
public:
    explicit Progress(const std::string& doing);
    ~Progress();

private:
    struct Ticker;
    std::unique_ptr<Ticker> ticker;
};
