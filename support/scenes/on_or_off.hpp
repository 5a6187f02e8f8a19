// For the "before" half of a frame: a field or a volume of which only inside and outside are known.
#pragma once

// Each sample becomes 0 or 1, so at the level 0.5 every crossing lands on a midpoint.
template <typename Samples>
Samples on_or_off(Samples samples, float level) {
    for (float& value : samples.values) value = value >= level ? 1 : 0;
    return samples;
}
