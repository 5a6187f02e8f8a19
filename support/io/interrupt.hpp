// While one of these exists, Ctrl+C and `kill` wait, so that no file is left half written.
#pragma once

struct HeldInterrupts {
    HeldInterrupts();
    ~HeldInterrupts();
    HeldInterrupts(const HeldInterrupts&) = delete;
    HeldInterrupts& operator=(const HeldInterrupts&) = delete;
};
