#include "fast/instruction_set.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fast/instruction_set.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

namespace lanes::HWY_NAMESPACE {

InstructionSet own_set() {
#if HWY_TARGET <= HWY_AVX3  // better targets have lower numbers, and x86 has the lowest
    return InstructionSet::avx512;
#elif HWY_TARGET == HWY_AVX2
    return InstructionSet::avx2;
#else
    return InstructionSet::other;
#endif
}

}  // namespace lanes::HWY_NAMESPACE

#if HWY_ONCE
namespace lanes {
HWY_EXPORT(own_set);
InstructionSet chosen_set() {
    return HWY_DYNAMIC_DISPATCH(own_set)();
}
}  // namespace lanes

InstructionSet instruction_set() {
    return lanes::chosen_set();
}
#endif
