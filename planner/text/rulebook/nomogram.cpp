#include "planner/text/rulebook/nomogram.h"

#include "sim/study/balance/calculator.h"

#include <set>

namespace acies::planner {

using namespace viewer;

namespace {

constexpr double chartTop = 112;
constexpr double chartBottom = 590;
constexpr double chartWidth = 510;

/// A logarithmic axis over the chart's whole height.
struct Axis {
    double low = std::numeric_limits<double>::max();
    double high = 0;

    void cover(double value)
    {
        low = std::min(low, value / 1.1);
        high = std::max(high, value * 1.1);
    }
    double decades() const { return std::log10(high / low); }
    double yOf(double value) const
    {
        return chartBottom - (chartBottom - chartTop) * std::log10(value / low) / decades();
    }
};

/// Returns the ranges to label: zero, round numbers, and the weapon's full range.
std::vector<float> rangesToMark(const Weapon &weapon)
{
    float step = 10;
    for (const float longer : {20.0F, 50.0F, 100.0F, 200.0F, 500.0F})
        step = weapon.rangeMetres / step > 5 ? longer : step;
    std::vector<float> ranges;
    for (int mark = 0; (static_cast<float>(mark) + 0.4F) * step < weapon.rangeMetres; ++mark)
        ranges.push_back(static_cast<float>(mark) * step);
    ranges.push_back(weapon.rangeMetres);
    return ranges;
}

void drawScale(Drawing &drawing, double x, const QString &title, double grey)
{
    drawing.strokes.push_back({{{x, chartTop}, {x, chartBottom}}, grey > 0 ? 0.5 : 1.2, grey});
    drawing.labels.push_back({{x, chartTop - 5}, title.size() > 26 ? title.left(25) + u'…' : title, 8, 0, true});
}

void drawTick(Drawing &drawing, QPointF at, const QString &text)
{
    drawing.strokes.push_back({{at - QPointF(2.5, 0), at + QPointF(2.5, 0)}, 0.9});
    drawing.labels.push_back({at + QPointF(4, 0), text, 6.5, 0});
}

/// Lists numbers from 1, with runs as ranges, in lines of at most `mostLetters`.
QStringList numberLines(const std::vector<int> &numbers, qsizetype mostLetters)
{
    QStringList lines;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        const QString run =
            QString::number(numbers[first]) + (last > first ? u'–' + QString::number(numbers[last]) : "");
        if (!lines.isEmpty() && lines.last().size() + 1 + run.size() <= mostLetters)
            lines.last() += ',' + run;
        else
            lines << run;
    }
    return lines;
}

void drawArmours(Nomogram &chart, const GameConfig &config, const std::string &damage, double x, double room,
                 const Axis &axis)
{
    drawScale(chart.drawing, x, translatedText(entry(config.damageTypes, damage).name), 0.6);
    std::map<double, std::vector<int>> numbers;
    for (int index = 0; const Armour &armour : config.armour) {
        chart.armours.push_back({damage, 1.0 * index, {x, axis.yOf(armour.exposureTo(damage))}});
        numbers[chart.armours.back().at.y()].push_back(++index);
    }
    constexpr double letterWidth = 3.9;
    constexpr double lineHeight = 6.5;
    for (const auto &[y, together] : numbers) {
        const QStringList lines = together.size() == config.armour.size()
            ? QStringList{Words::tr("all", "kinds of armour")}
            : numberLines(together, static_cast<qsizetype>((room - 7) / letterWidth));
        drawTick(chart.drawing, {x, y}, lines.front());
        for (int line = 1; line < lines.size(); ++line)
            chart.drawing.labels.push_back({{x + 4, y + line * lineHeight}, lines[line], lineHeight, 0});
    }
}

void drawKills(Nomogram &chart, const Axis &left, const Axis &right)
{
    const Axis product{left.low * right.low, left.high * right.high};
    const double x = chart.leftAxis + (chart.rightAxis - chart.leftAxis) * right.decades() / product.decades();
    drawScale(chart.drawing, x, Words::tr("Killed by 1,000 shots"), 0);
    for (int power = static_cast<int>(std::floor(std::log10(product.low))); std::pow(10, power) < product.high; ++power)
        for (const double digit : {1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0})
            if (const double value = digit * std::pow(10, power); value >= product.low && value <= product.high) {
                chart.kills.push_back({{}, value, {x, product.yOf(value)}});
                drawTick(chart.drawing, chart.kills.back().at, decimalText(value));
            }
}

} // namespace

Nomogram nomogramOf(const GameConfig &config)
{
    Nomogram chart;
    Axis left;
    Axis right;
    std::vector<const Weapon *> weapons;
    std::set<std::string> damages;
    const auto killsOf = [&](const Weapon &weapon, float metres) {
        return 1000 * killsPerShot(config, weapon, nullptr, metres);
    };
    for (const Weapon &weapon : config.weapons) {
        if (!weapon.isMissile() || killsOf(weapon, 0) <= 0)
            continue;
        weapons.push_back(&weapon);
        damages.insert(weapon.damageType);
        for (const float metres : rangesToMark(weapon))
            if (killsOf(weapon, metres) > 0)
                left.cover(killsOf(weapon, metres));
        for (const Armour &armour : config.armour)
            right.cover(armour.exposureTo(weapon.damageType));
    }
    Drawing &drawing = chart.drawing;
    drawing.size = {chartWidth, chartBottom + 6};
    drawing.description = Words::tr("A nomogram of weapon against armour and range");
    if (weapons.empty())
        return chart;
    // More damage types take their room from the middle of the chart.
    const double room = std::min(25.0, 190 / static_cast<double>(damages.size()));
    chart.leftAxis = 226;
    chart.rightAxis = chartWidth - 14 - room * static_cast<double>(damages.size());
    for (int rule = 0; chartTop + 10 * rule <= chartBottom; ++rule)
        for (const auto &[from, to] : {std::pair(0.0, chart.leftAxis), {chart.rightAxis, chartWidth}})
            drawing.strokes.push_back({{{from, chartTop + 10 * rule}, {to, chartTop + 10 * rule}}, 0.3, 0.88});
    for (int column = 0; const Weapon *weapon : weapons) {
        const double x = 6 + (chart.leftAxis - 8) * column++ / static_cast<double>(weapons.size());
        drawScale(drawing, x, translatedText(weapon->name), 0.6);
        for (const float metres : rangesToMark(*weapon))
            if (killsOf(*weapon, metres) > 0) {
                chart.ranges.push_back({weapon->id, metres, {x, left.yOf(killsOf(*weapon, metres))}});
                drawTick(drawing, chart.ranges.back().at, decimalText(metres));
            }
    }
    for (int column = 0; const std::string &damage : damages)
        drawArmours(chart, config, damage, chart.rightAxis + 14 + room * column++, room, right);
    drawScale(drawing, chart.leftAxis, "A", 0);
    drawScale(drawing, chart.rightAxis, "B", 0);
    drawKills(chart, left, right);
    return chart;
}

} // namespace acies::planner
