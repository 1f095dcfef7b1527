// Only sums, products and square roots are used, so that a seed gives the same field on every machine.
#include "sim/game/fresh_field.h"

#include <set>

namespace acies {

namespace {

constexpr int fieldColumns = 60;
constexpr int fieldRows = 44;

/// A point in cells from the middle of the field, with y to the north.
struct Spot {
    double x = 0;
    double y = 0;
};

double smoothed(double share)
{
    share = std::clamp(share, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// Returns smooth noise from -1 to 1, with features about one unit across.
double wobble(std::uint64_t layer, double x, double y = 0)
{
    const double west = std::floor(x);
    const double south = std::floor(y);
    const auto corner = [&](double east, double north) {
        return Draws(layer, static_cast<std::uint64_t>((west + east + 500) * 1000 + south + north + 500))
            .between(-1, 1);
    };
    const auto along = [&](double north) {
        return corner(0, north) + (corner(1, north) - corner(0, north)) * smoothed(x - west);
    };
    return along(0) + (along(1) - along(0)) * smoothed(y - south);
}

/// An oval with a ragged edge.
struct Patch {
    Spot center;
    double length = 1;
    double breadth = 1;
    double slant = 0;
    std::uint64_t edge = 0;

    /// Returns 1 at the middle, falling to 0 at the edge.
    double depthAt(Spot spot) const
    {
        const double along = (spot.x - center.x + slant * (spot.y - center.y)) / length;
        const double across = (spot.y - center.y - slant * (spot.x - center.x)) / breadth;
        return 1 - std::sqrt(along * along + across * across) + 0.2 * wobble(edge, spot.x / 4, spot.y / 4);
    }
};

class FieldMaker {
public:
    FieldMaker(const GameConfig &config, Country country, const PlaceNames &names, Draws &draws)
        : m_config(config), m_country(country), m_names(names), m_draws(draws), m_hand(draws.chance(0.5) ? 1 : -1)
    {
    }

    Field make(Side holder)
    {
        m_field.columns = fieldColumns;
        m_field.rows = fieldRows;
        m_field.gapMetres = 600;
        m_field.heightStepMetres = 3;
        m_field.ground.assign(fieldRows, std::string(fieldColumns, m_config.terrain.front().letter));
        m_field.height.assign(fieldRows, std::string(fieldColumns, '0'));
        addHills(holder);
        addWoods();
        if (m_country == Country::River || m_draws.chance(0.6))
            addRiver();
        addRoad();
        return m_field;
    }

private:
    void forEachCell(const std::function<void(Spot, char &ground, char &height)> &visit)
    {
        for (int row = 0; row < fieldRows; ++row)
            for (int column = 0; column < fieldColumns; ++column)
                visit({column + 0.5 - fieldColumns / 2.0, fieldRows / 2.0 - row - 0.5}, m_field.ground[row][column],
                      m_field.height[row][column]);
    }

    /// A mod may lack a kind of ground, which then stays open.
    char letterOf(GroundLook look) const
    {
        const auto kind = std::ranges::find(m_config.terrain, look, &GroundKind::look);
        return (kind == m_config.terrain.end() ? m_config.terrain.front() : *kind).letter;
    }

    /// A place stays nameless if its name would be written over another.
    void name(Spot spot, const std::vector<std::string> &names)
    {
        for (const Landmark &other : m_field.landmarks)
            if (std::abs(other.xMetres / blockMetres - spot.x) < 14
                && std::abs(other.yMetres / blockMetres - spot.y) < 3)
                return;
        for (std::size_t tried = 0, first = m_draws.word() % names.size(); tried < names.size(); ++tried)
            if (const std::string &one = names[(first + tried) % names.size()]; m_used.insert(normalId(one)).second)
                return m_field.landmarks.push_back({one, static_cast<float>(std::round(spot.x)) * blockMetres,
                                                    static_cast<float>(std::round(spot.y)) * blockMetres});
    }

    Patch patchAt(Spot center, double length, double breadth)
    {
        return {center, length * m_draws.between(0.8, 1.25), breadth * m_draws.between(0.8, 1.25),
                m_draws.between(-0.35, 0.35), m_draws.word()};
    }

    void addHills(Side holder)
    {
        const double home = holder == 0 ? -1 : 1;
        const bool isHilly = m_country == Country::Hills;
        std::vector<std::pair<Patch, double>> hills;
        hills.emplace_back(patchAt({m_draws.between(-6, 6), home * m_draws.between(8, 10)}, 11, 5.5),
                           isHilly ? 5 : 2.6);
        hills.emplace_back(patchAt({m_hand * m_draws.between(9, 15), -home * m_draws.between(7, 12)}, 9, 7),
                           isHilly ? 7 : 4);
        hills.emplace_back(patchAt({m_draws.between(-22, 22), -home * m_draws.between(16, 21)}, 16, 6),
                           isHilly ? 7 : 3);
        hills.emplace_back(patchAt({-m_hand * m_draws.between(18, 28), home * m_draws.between(14, 20)}, 11, 8),
                           isHilly ? 9 : 5);
        name(hills[0].first.center, m_names.hills);
        m_field.landmarks.front().heldBy = holder;
        name(hills[1].first.center, m_names.hills);
        forEachCell([&](Spot spot, char &, char &height) {
            double steps = 0;
            for (const auto &[hill, top] : hills)
                steps += top * smoothed(hill.depthAt(spot) + 0.15);
            height = static_cast<char>('0' + std::min(9, static_cast<int>(steps + 0.4)));
        });
    }

    /// Woods keep clear of the ground on which the armies draw up.
    void addWoods()
    {
        const bool isWooded = m_country == Country::Woods;
        for (int count = 0; count < (isWooded ? 9 : 5); ++count) {
            const bool isNear = count < (isWooded ? 2 : 1);
            const double hand = count % 2 == 0 ? -m_hand : m_hand;
            const Patch wood = isNear
                ? patchAt({hand * m_draws.between(13, 17), m_draws.between(-3, 3)}, 3.6, 3)
                : patchAt({hand * m_draws.between(10, 28), (count % 4 < 2 ? 1 : -1) * m_draws.between(14, 19)}, 5.5,
                          3.5);
            if (count < 2)
                name(wood.center, m_names.woods);
            forEachCell([&](Spot spot, char &ground, char &) {
                ground = wood.depthAt(spot) > 0 ? letterOf(GroundLook::Woods) : ground;
            });
        }
    }

    /// In river country it runs between the armies, and can be waded in the middle. Elsewhere it closes one flank.
    void addRiver()
    {
        const bool parts = m_country == Country::River;
        const std::uint64_t course = m_draws.word();
        const double slant = m_draws.between(-0.1, 0.1);
        const auto middleAt = [&](double along) {
            return (parts ? 0 : m_hand * 23) + slant * along + (parts ? 1.8 : 3.5) * wobble(course, along / 9);
        };
        const double ford = m_draws.between(-8, 8);
        name(parts ? Spot{m_hand * 19, middleAt(m_hand * 19)} : Spot{middleAt(ford), ford}, m_names.rivers);
        forEachCell([&](Spot spot, char &ground, char &height) {
            const double along = parts ? spot.x : spot.y;
            const double away = std::abs((parts ? spot.y : spot.x) - middleAt(along));
            const bool isShallow = parts ? std::abs(along) < 17 : std::abs(along - ford) < 2;
            height = std::min(height, static_cast<char>('0' + std::min(9, static_cast<int>(away * 0.7))));
            if (away < (parts && isShallow ? 0.62 : 0.95))
                ground = letterOf(isShallow ? GroundLook::Shallows : GroundLook::Water);
            else if (away < 2.4 && std::abs(spot.x) > 17 && wobble(course + 1, along / 4) > 0.35)
                ground = letterOf(GroundLook::Marsh);
        });
    }

    void addRoad()
    {
        const std::uint64_t course = m_draws.word();
        const double middle = m_draws.between(-9, 9);
        const auto columnAt = [&](double y) { return std::floor(middle + 4 * wobble(course, y / 16)); };
        forEachCell([&](Spot spot, char &ground, char &) {
            const double here = columnAt(spot.y);
            const double next = columnAt(spot.y - 1);
            if (std::floor(spot.x) >= std::min(here, next) && std::floor(spot.x) <= std::max(here, next))
                ground = letterOf(GroundLook::Road);
        });
    }

    const GameConfig &m_config;
    Country m_country;
    const PlaceNames &m_names;
    Draws &m_draws;
    double m_hand; ///< 1 if the low ground is in the east, and -1 if it is in the west.
    Field m_field;
    std::set<std::string> m_used;
};

} // namespace

Field freshField(const GameConfig &config, Country country, Side holder, const PlaceNames &names, Draws &draws)
{
    return FieldMaker(config, country, names, draws).make(holder);
}

} // namespace acies
