// Makes the sounds of a battle from noise and sine waves. There are no recordings.
#pragma once

#include <QByteArray>

#include <array>
#include <vector>

namespace acies::viewer {

/// The sound is mono, in signed 16-bit samples.
inline constexpr int samplesPerSecond = 22'050;

/// How loud each part of the din is, from 0 to 1.
struct Din {
    double march = 0;
    double hooves = 0;
    double volleys = 0;
    double clash = 0;
    double rout = 0;
};

/// The same calls always give the same sound.
class Synthesiser {
public:
    /// Starts a call of two notes. The sides have horns of different pitch.
    void blowHorn(int side);

    /// Returns the next `count` samples, during which the din moves smoothly towards `wanted`.
    QByteArray render(const Din &wanted, int count);

private:
    /// A sine wave that dies away, such as a drum, a hoof or one partial of a blade.
    struct Ring {
        double hertz, loudness, decay, glide, phase = 0;
    };

    /// Lets through the part of a noise that lies near one pitch.
    struct BandFilter {
        double low = 0, band = 0;
        double operator()(double input, double hertz, double width);
    };

    double random();
    bool happens(double perSecond) { return random() < perSecond / samplesPerSecond; }
    void ring(double hertz, double loudness, double seconds, double octavesPerSecond = 0);
    void startRings();
    double noises();
    double horn();

    Din m_din;
    std::int64_t m_sample = 0;
    std::int64_t m_draws = 0;
    std::vector<Ring> m_rings;
    std::array<BandFilter, 6> m_filters;
    std::int64_t m_hornStart = -1;
    double m_hornHertz = 0;
    double m_hornPhase = 0;
};

} // namespace acies::viewer
