// Every channel of every pixel went through one curve: a gamma, or a factor.
#include <cmath>
#include <functional>

#include "castmarch/compare/mistakes.hpp"
#include "io/text.hpp"

namespace {

// From a value in B to its value in A, both 0 to 255.
using Curve = std::function<double(double)>;

struct Guess {
    Curve curve;
    std::optional<Verdict> verdict;
};

// What became, in A, of one value that B has.
struct Level {
    int value;
    double mean;
    double weight;  // capped, so that a flat background does not outvote the rest
};

std::vector<Level> levels_of(const ValueCounts& counts) {
    std::vector<Level> levels;
    for (int b = 0; b < 256; ++b) {
        double count = 0;
        double sum = 0;
        for (int a = 0; a < 256; ++a) {
            count += counts[b][a];
            sum += 1.0 * a * counts[b][a];
        }
        if (count > 0) levels.push_back({b, sum / count, std::min(count, 50.0)});
    }
    return levels;
}

double misfit(const std::vector<Level>& levels, const Curve& curve) {
    double sum = 0;
    for (const Level& level : levels) {
        sum += level.weight * std::pow(std::clamp(curve(level.value), 0.0, 255.0) - level.mean, 2);
    }
    return sum;
}

Curve power(double exponent) {
    return [=](double value) { return 255 * std::pow(value / 255, exponent); };
}

Curve times(double factor) {
    return [=](double value) { return value * factor; };
}

Curve plus(double offset) {
    return [=](double value) { return value + offset; };
}

double to_srgb(double value) {
    return value < 0.8 ? value * 12.92 : 1.055 * power(1 / 2.4)(value) - 0.055 * 255;
}

double from_srgb(double value) {
    return value < 10.3 ? value / 12.92 : power(2.4)((value + 0.055 * 255) / 1.055);
}

// The parameter that fits best, by ever finer steps around the best so far.
double fit(const std::vector<Level>& levels, Curve (*family)(double), double least, double most) {
    double best = least;
    double best_misfit = INFINITY;
    for (int round = 0; round < 4; ++round) {
        const double step = (most - least) / 16;
        for (int steps = 0; steps <= 16; ++steps) {
            const double error = misfit(levels, family(least + steps * step));
            if (error >= best_misfit) continue;
            best_misfit = error;
            best = least + steps * step;
        }
        least = std::max(least, best - step);
        most = std::min(most, best + step);
    }
    return best;
}

std::string roughly(double number) {
    const double scale = number < 1.2 ? 100 : 10;
    return number_text(std::round(number * scale) / scale);
}

Verdict gamma_verdict(double exponent) {
    const bool brighter = exponent < 1;
    return {"gamma", "A is B through a gamma curve, with an exponent of about " +
                         roughly(exponent) +
                         (brighter ? " (1/" + roughly(1 / exponent) +
                                         "): its mid-tones are too bright. Look for a gamma "
                                         "correction or a square root too many."
                                   : ": its mid-tones are too dark. Look for a missing gamma "
                                     "correction, or a colour that is multiplied by itself.")};
}

Verdict factor_verdict(double factor) {
    return {factor < 1 ? "darker" : "brighter",
            "Every channel of A is about " + roughly(factor) +
                " times B's. Check the strength of the light, what you divide by, and that full "
                "brightness is 255."};
}

Guess best_guess(const std::vector<Level>& levels) {
    const double exponent = fit(levels, power, 0.2, 5);
    const double factor = fit(levels, times, 0.02, 8);
    // An offset has no verdict. It is here because over a narrow range the others resemble it.
    const std::vector<Guess> guesses = {{plus(fit(levels, plus, -128, 128)), std::nullopt},
                                        {times(factor), factor_verdict(factor)},
                                        {power(exponent), gamma_verdict(exponent)},
                                        {to_srgb, gamma_verdict(1 / 2.2)},
                                        {from_srgb, gamma_verdict(2.2)}};
    return *std::ranges::min_element(
        guesses, {}, [&](const Guess& guess) { return misfit(levels, guess.curve); });
}

// How many channels of A are off the curve, by more than rounding before it and after it.
long long count_outliers(const ValueCounts& counts, const Curve& curve) {
    long long outliers = 0;
    for (int b = 0; b < 256; ++b) {
        const double least = std::min(curve(std::max(b - 1, 0)), 255.0) - 2;
        const double most = curve(b + 1) + 2;
        for (int a = 0; a < 256; ++a) outliers += a < least || a > most ? counts[b][a] : 0;
    }
    return outliers;
}

// Some curve fits any one or two values, and noise fits a curve that does next to nothing.
bool is_telling(const std::vector<Level>& levels, const Curve& curve) {
    const auto moved = std::ranges::count_if(levels, [&](const Level& level) {
        return level.mean > 1 && level.mean < 254 && std::abs(level.mean - level.value) > 1.5;
    });
    return moved >= 3 && misfit(levels, curve) * 4 < misfit(levels, times(1));
}

}  // namespace

std::optional<Verdict> find_tone_curve(const Evidence& e) {
    const ValueCounts counts = count_values(e);
    const std::vector<Level> levels = levels_of(counts);
    const Guess guess = best_guess(levels);
    if (!is_telling(levels, guess.curve) ||
        count_outliers(counts, guess.curve) > e.wrong_count / 500) {
        return std::nullopt;
    }
    return guess.verdict;
}
