#include "viewer/render/ground/landscape.h"

#include "viewer/render/scatter.h"
#include "viewer/widgets/icons.h"

#include <QPainter>
#include <QPainterPath>

namespace acies::viewer {
namespace {

struct Rgb {
    double red, green, blue;

    explicit Rgb(const QColor &colour) : Rgb(colour.rgb()) {}
    explicit Rgb(QRgb colour) : red(qRed(colour)), green(qGreen(colour)), blue(qBlue(colour)) {}

    void blend(const Rgb &other, double share)
    {
        red += (other.red - red) * share;
        green += (other.green - green) * share;
        blue += (other.blue - blue) * share;
    }

    QRgb lit(double light) const
    {
        const auto channel = [light](double value) { return static_cast<int>(std::clamp(value * light, 0.0, 255.0)); };
        return qRgb(channel(red), channel(green), channel(blue));
    }
};

double eased(double share)
{
    share = std::clamp(share, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// Returns smooth noise from -1 to 1, with features about one unit across.
double noise(double x, double y, int layer)
{
    const auto west = static_cast<int>(std::floor(x));
    const auto north = static_cast<int>(std::floor(y));
    const double across = eased(x - west);
    const auto along = [&](int row) {
        return jitter(west, row, layer) * (1 - across) + jitter(west + 1, row, layer) * across;
    };
    const double down = eased(y - north);
    return along(north) * (1 - down) + along(north + 1) * down;
}

/// Returns the mottling of the ground, from about -1 to 1. It leaves out what is too fine to see.
double mottling(double x, double y, double cellsPerPixel)
{
    double sum = 0;
    double size = 2.6;
    // Each layer is turned against the last, which hides the square lattice of the noise.
    for (int layer = 5; layer < 10 && size > 1.2 * cellsPerPixel; ++layer) {
        sum += 0.4 * noise(x / size, y / size, layer) * std::min(1.0, size / cellsPerPixel - 1.2);
        size /= 3.2;
        std::tie(x, y) = std::pair(0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x);
    }
    return sum;
}

/// The weights of a quadratic B-spline over the three cells round a coordinate, and their slopes.
struct Spline {
    int first;
    std::array<double, 3> weights{};
    std::array<double, 3> slopes{};

    explicit Spline(double cells) : first(static_cast<int>(std::floor(cells)) - 1)
    {
        const double t = cells - first - 1;
        weights = {(1 - t) * (1 - t) / 2, 0.5 + t * (1 - t), t * t / 2};
        slopes = {t - 1, 1 - 2 * t, t};
    }
};

bool isWet(GroundLook look) { return look == GroundLook::Water || look == GroundLook::Shallows; }
bool hasSharpEdge(GroundLook look) { return isWet(look) || look == GroundLook::Road; }

/// The weights of the kinds of ground in the nine cells round a point.
struct GroundWeights {
    struct Part {
        const GroundKind *kind = nullptr;
        double weight = 0;
    };
    std::array<Part, 9> parts{};

    void add(const GroundKind &kind, double weight)
    {
        Part &part =
            *std::ranges::find_if(parts, [&](const Part &each) { return each.kind == &kind || each.kind == nullptr; });
        // Grass has less weight; otherwise a lone cell would shrink to a dot, and a diagonal stream would break into
        // ponds.
        part = {&kind, part.weight + (isPlainGrass(kind) ? 0.72 : 1) * weight};
    }
    Part takeHeaviest() { return std::exchange(*std::ranges::max_element(parts, {}, &Part::weight), {}); }
    static bool isPlainGrass(const GroundKind &kind) { return kind.look == GroundLook::Grass && !kind.colour; }
};

/// Blends the two kinds of ground with the most weight at a point. Returns the colour and the fraction that is water.
std::pair<Rgb, double> groundColour(GroundWeights weights, const Rgb &grass, double cellsPerPixel, const Theme &colours)
{
    const auto [heaviest, most] = weights.takeHeaviest();
    const auto [runnerUp, next] = weights.takeHeaviest();
    const auto colourOf = [&](const GroundKind &kind) {
        return GroundWeights::isPlainGrass(kind) ? grass : Rgb(colours.ofGround(kind));
    };
    Rgb colour = colourOf(*heaviest);
    const GroundLook first = heaviest->look;
    if (next <= 0)
        return {colour, isWet(first) ? 1 : 0};
    const GroundLook second = runnerUp->look;
    const bool sharp = (hasSharpEdge(first) || hasSharpEdge(second)) && !(isWet(first) && isWet(second));
    const double share = 0.5 - 0.5 * eased((most - next) / (sharp ? 0.02 + 1.5 * cellsPerPixel : 0.45));
    colour.blend(colourOf(*runnerUp), share);
    if (isWet(first) != isWet(second)) // Banks and shores are a little darker.
        colour.blend(Rgb(colours.shore),
                     (isWet(first) ? 0.1 : 0.14) * (1 - eased((most - next) / (isWet(first) ? 0.25 : 0.45))));
    return {colour, (isWet(first) ? 1 - share : 0) + (isWet(second) ? share : 0)};
}

} // namespace

Landscape::Landscape(const GameConfig &config, const Field &field)
    : m_terrain(config, field), m_kinds(config.terrain), m_stepMetres(field.heightStepMetres)
{
    std::array<std::uint8_t, 256> kindOfLetter{};
    for (const GroundKind &kind : m_kinds) {
        const auto looksAlike = [&](const GroundKind &other) {
            return other.look == kind.look && other.colour == kind.colour && other.picture == kind.picture;
        };
        kindOfLetter[static_cast<unsigned char>(kind.letter)] =
            static_cast<std::uint8_t>(std::ranges::find_if(m_kinds, looksAlike) - m_kinds.begin());
        m_pictures.push_back(pictureOf(config, kind.picture));
    }
    for (int row = 0; row < field.rows; ++row)
        for (int column = 0; column < field.columns; ++column) {
            const char letter = m_terrain.ground((field.rows - 1 - row) * field.columns + column).letter;
            m_cells.push_back(kindOfLetter[static_cast<unsigned char>(letter)]);
            if (field.height.empty())
                continue;
            // Heights come in whole steps, so they are blurred to avoid visible terraces.
            float sum = 0;
            for (int down = -2; down <= 2; ++down)
                for (int across = -2; across <= 2; ++across) {
                    const char digit = field.height[std::clamp(row + down, 0, field.rows - 1)]
                                                   [std::clamp(column + across, 0, field.columns - 1)];
                    constexpr std::array<float, 3> weights{0.375F, 0.25F, 0.0625F};
                    sum += static_cast<float>(digit - '0') * weights[std::abs(down)] * weights[std::abs(across)];
                }
            m_heights.push_back(sum);
        }
}

QRectF Landscape::bounds() const
{
    const Vec2 half = m_terrain.halfSize();
    return {-half.x, -half.y, 2.0 * half.x, 2.0 * half.y};
}

/// `x` and `y` are in cells from the north-west corner.
QRgb Landscape::colourAt(double x, double y, double cellsPerPixel, const Theme &colours) const
{
    Rgb grass(colours.ground[GroundLook::Grass]);
    const double mottled = mottling(x, y, cellsPerPixel);
    grass.blend(Rgb(colours.dryGrass), eased(0.42 + 0.45 * noise((x + y) / 13, (x - y) / 10, 3) + 0.3 * mottled));
    double light = 0;
    if (!m_heights.empty()) {
        const Spline across(x);
        const Spline down(y);
        double height = 0;
        double eastward = 0;
        double southward = 0;
        for (int j = 0; j < 3; ++j)
            for (int i = 0; i < 3; ++i) {
                const double cell = m_heights[indexOfCell(across.first + i, down.first + j)];
                height += cell * across.weights[i] * down.weights[j];
                eastward += cell * across.slopes[i] * down.weights[j];
                southward += cell * across.weights[i] * down.slopes[j];
            }
        grass.blend(Rgb(colours.highGround), std::min(1.0, height / 7));
        // The sun is in the north-west.
        light = std::clamp((0.6 * eastward + 0.8 * southward) * m_stepMetres / blockMetres * 1.7, -0.24, 0.06);
        const double stepsPerPixel = std::sqrt(eastward * eastward + southward * southward) * cellsPerPixel;
        const double toContour = std::abs(height - std::floor(height) - 0.5);
        if (stepsPerPixel > 0 && stepsPerPixel < 0.3)
            light += (colours.dark ? 0.2 : -0.11) * (1 - eased(toContour / stepsPerPixel / 1.2));
    }

    GroundWeights weights;
    if (m_terrain.isUniform()) {
        weights.add(groundAt(0, 0), 1);
    } else {
        const Spline across(x + 0.14 * noise(x * 0.8, y * 0.8, 1));
        const Spline down(y + 0.14 * noise(x * 0.8, y * 0.8, 2));
        for (int j = 0; j < 3; ++j)
            for (int i = 0; i < 3; ++i)
                weights.add(groundAt(across.first + i, down.first + j), across.weights[i] * down.weights[j]);
    }
    const auto [colour, wet] = groundColour(weights, grass, cellsPerPixel, colours);
    return colour.lit(1 + (1 - wet) * light + (0.05 - 0.03 * wet) * mottled);
}

QImage Landscape::render(const QRectF &part, double scale, const Theme &colours) const
{
    QImage image((part.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    const double cellsPerPixel = 1 / scale / blockMetres;
    const QPointF corner = (part.topLeft() - bounds().topLeft()) / blockMetres;
    for (int y = 0; y < image.height(); ++y) {
        auto *pixels = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            pixels[x] = colourAt(corner.x() + (x + 0.5) * cellsPerPixel, corner.y() + (y + 0.5) * cellsPerPixel,
                                 cellsPerPixel, colours);
    }
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(-part.topLeft());
    painter.save();
    paintGroundMarks(painter, *this, part, scale, colours);
    painter.restore();
    // The country goes on beyond the field, but is veiled there.
    QPainterPath beyond;
    beyond.addRect((part | bounds()).adjusted(-blockMetres, -blockMetres, blockMetres, blockMetres));
    beyond.addRect(bounds());
    painter.fillPath(beyond, faded(colours.outsideField, 0.45));
    return image;
}

} // namespace acies::viewer
