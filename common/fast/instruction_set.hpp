// The instruction set that Highway has chosen for this CPU. Tests make it choose each in turn.
#pragma once

enum class InstructionSet { other, avx2, avx512 };

InstructionSet instruction_set();
