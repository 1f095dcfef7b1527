#include "viewer/sound/synthesiser.h"

#include "viewer/render/scatter.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace acies::viewer {

namespace {

constexpr double radiansPerHertz = 2 * std::numbers::pi / samplesPerSecond;
constexpr int samplesPerStep = samplesPerSecond * 60 / 108;

} // namespace

double Synthesiser::BandFilter::operator()(double input, double hertz, double width)
{
    low += hertz * radiansPerHertz * band;
    band += hertz * radiansPerHertz * (input - low - width * band);
    return band;
}

double Synthesiser::random() { return scatter(++m_draws); }

void Synthesiser::ring(double hertz, double loudness, double seconds, double octavesPerSecond)
{
    if (loudness > 0.002)
        m_rings.push_back({hertz, loudness, std::exp(-1 / (seconds * samplesPerSecond)),
                           std::exp2(octavesPerSecond / samplesPerSecond)});
}

void Synthesiser::blowHorn(int side)
{
    m_hornStart = m_sample;
    m_hornHertz = side == 0 ? 196 : 147;
}

void Synthesiser::startRings()
{
    if (m_sample % (2 * samplesPerStep) == 0 || m_sample % (8 * samplesPerStep) == 7 * samplesPerStep)
        ring(105, 0.4 * m_din.march, 0.13, -3);
    if (happens(45 * m_din.hooves))
        ring(90 + 150 * random(), 0.16 * m_din.hooves, 0.025, -8);
    if (happens(14 * m_din.volleys)) // A missile lands.
        ring(500 + 700 * random(), 0.06 * m_din.volleys, 0.008);
    if (happens(12 * m_din.clash)) // A blow on a shield.
        ring(170 + 200 * random(), 0.16 * m_din.clash * random(), 0.03, -4);
    if (happens(11 * m_din.clash)) { // A blow on steel, whose partials are those of a free bar.
        const double hertz = 700 + 900 * random();
        const double loudness = 0.09 * m_din.clash * random();
        for (const double partial : {1.0, 2.76, 5.4})
            ring(hertz * partial, loudness / std::sqrt(partial), 0.11 / std::sqrt(partial));
    }
    if (happens(7 * m_din.rout)) { // A falling cry.
        const double hertz = 280 + 200 * random();
        for (const double partial : {1.0, 2.0, 3.0})
            ring(hertz * partial, 0.018 * m_din.rout, 0.25, -0.7);
    }
}

double Synthesiser::noises()
{
    const double seconds = static_cast<double>(m_sample) / samplesPerSecond;
    const double noise = 2 * random() - 1;
    const double step = static_cast<double>(m_sample % samplesPerStep) / samplesPerStep;
    const double flight = std::fmod(seconds / 1.4, 1);
    const double swell = 0.75 + 0.15 * std::sin(seconds * 1.7) + 0.1 * std::sin(seconds * 4.3);
    // A crowd is noise with the two resonances of a vowel, which are higher in fear than in anger.
    const double roar = m_filters[2](noise, 520 + 60 * swell, 0.3) + 0.5 * m_filters[3](noise, 1050, 0.25);
    const double wail = m_filters[4](noise, 700 + 180 * swell, 0.14) + 0.6 * m_filters[5](noise, 1450, 0.16);
    return 0.7 * m_din.march * m_filters[0](noise, 380, 1.2) * std::min(1.0, step * 14) * std::exp(-5 * step)
        + 0.2 * m_din.volleys * m_filters[1](noise, 2700 - 1300 * flight, 0.35)
        * std::pow(std::sin(flight * std::numbers::pi), 3)
        + swell * (0.2 * m_din.clash * roar + 0.14 * m_din.rout * wail);
}

double Synthesiser::horn()
{
    constexpr double firstNote = 0.55;
    constexpr double whole = 2.1;
    const double seconds = static_cast<double>(m_sample - m_hornStart) / samplesPerSecond;
    if (m_hornStart < 0 || seconds > whole)
        return 0;
    const bool isFirst = seconds < firstNote;
    const double since = isFirst ? seconds : seconds - firstNote;
    const double breath =
        std::min({1.0, since / 0.09, isFirst ? (firstNote - seconds) / 0.05 : (whole - seconds) / 0.6});
    // Each note slides up to its pitch, and is brighter the harder it is blown.
    m_hornPhase += radiansPerHertz * m_hornHertz * (isFirst ? 1 : 1.5)
        * (1 - 0.05 * std::exp(-since * 22) + 0.003 * std::sin(seconds * 33));
    double sum = 0;
    for (int partial = 1; partial <= 7; ++partial)
        sum += std::sin(partial * m_hornPhase) * std::pow(0.62 * breath, partial);
    return 0.26 * sum;
}

QByteArray Synthesiser::render(const Din &wanted, int count)
{
    std::vector<std::int16_t> samples;
    for (int i = 0; i < count; ++i, ++m_sample) {
        for (double Din::*part : {&Din::march, &Din::hooves, &Din::volleys, &Din::clash, &Din::rout})
            m_din.*part += (wanted.*part - m_din.*part) * 3 / samplesPerSecond;
        startRings();
        double sum = noises() + horn();
        for (Ring &each : m_rings) {
            sum += std::sin(each.phase += radiansPerHertz * (each.hertz *= each.glide)) * (each.loudness *= each.decay);
        }
        std::erase_if(m_rings, [](const Ring &each) { return each.loudness < 3e-4; });
        samples.push_back(static_cast<std::int16_t>(26'000 * std::tanh(sum)));
    }
    return {reinterpret_cast<const char *>(samples.data()), 2 * std::ssize(samples)};
}

} // namespace acies::viewer
