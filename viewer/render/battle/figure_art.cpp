#include "viewer/render/battle/figure_art.h"

#include "viewer/widgets/icons.h"
#include "viewer/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace acies::viewer {

namespace {

const auto kits = std::to_array<std::pair<const char *, Kit>>({
    {"swordsmen", {Mount::None, Arm::Sword, Shield::Round, Head::Steel}},
    {"levy_spearmen", {Mount::None, Arm::Spear, Shield::None, Head::Cap}},
    {"spearmen", {Mount::None, Arm::Spear, Shield::Oval, Head::Steel}},
    {"hoplites", {Mount::None, Arm::Spear, Shield::Round, Head::Crested}},
    {"pikemen", {Mount::None, Arm::Pike, Shield::Small, Head::Bronze}},
    {"legionaries", {Mount::None, Arm::Sword, Shield::Square, Head::Bronze}},
    {"warband", {Mount::None, Arm::Sword, Shield::Oval, Head::Bare}},
    {"men_at_arms", {Mount::None, Arm::Axe, Shield::None, Head::Steel}},
    {"skirmishers", {Mount::None, Arm::Javelin, Shield::Small, Head::Cap}},
    {"slingers", {Mount::None, Arm::Sling, Shield::None, Head::Bare}},
    {"archers", {Mount::None, Arm::Bow, Shield::None, Head::Cap}},
    {"longbowmen", {Mount::None, Arm::Longbow, Shield::None, Head::Steel}},
    {"crossbowmen", {Mount::None, Arm::Crossbow, Shield::None, Head::Steel}},
    {"light_cavalry", {Mount::Horse, Arm::Sword, Shield::Small, Head::Cap}},
    {"heavy_cavalry", {Mount::Horse, Arm::Spear, Shield::Round, Head::Bronze}},
    {"knights", {Mount::Horse, Arm::Pike, Shield::Oval, Head::Steel}},
    {"cataphracts", {Mount::BardedHorse, Arm::Pike, Shield::None, Head::Steel}},
    {"horse_archers", {Mount::Horse, Arm::Bow, Shield::None, Head::Cap}},
    {"javelin_cavalry", {Mount::Horse, Arm::Javelin, Shield::Small, Head::Bare}},
    {"chariots", {Mount::Chariot, Arm::Javelin, Shield::None, Head::Bronze}},
    {"elephants", {Mount::Elephant, Arm::Javelin, Shield::None, Head::Cap}},
    {"ballistae", {Mount::Engine, Arm::Crossbow, Shield::None, Head::Cap}},
    {"catapults", {Mount::Engine, Arm::Sling, Shield::None, Head::Cap}},
});

constexpr QRgb wood = 0x5E4323;
constexpr QRgb steel = 0xDDE2E6;
constexpr QRgb bronze = 0xE2B95C;
constexpr QRgb ivory = 0xF6EED6;
constexpr std::array<QRgb, horseCoats> coats{0x74481F, 0x33281F, 0x9A6A35, 0xD9D3C4};

struct FigurePainter {
    QPainter &painter;
    const Figure &figure;

    void blob(QPointF center, double across, double along, const QColor &colour) const
    {
        painter.setPen(QPen(faded(colour.darker(230), 0.75), 0.2));
        painter.setBrush(colour);
        painter.drawEllipse(center, across, along);
    }

    void rod(QPointF from, QPointF to, double width, const QColor &colour) const
    {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(from, to);
    }

    /// The sun stays in the north-west however the figure is turned.
    void shadow(double across, double along) const
    {
        const QTransform &placed = painter.transform();
        const QPointF offset = QPointF(placed.m11() + placed.m12(), placed.m21() + placed.m22()) * 0.45
            / std::hypot(placed.m11(), placed.m12());
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(Qt::black, 0.24));
        painter.drawEllipse(offset, across, along);
    }

    void bow(double half, double forward) const
    {
        QPainterPath limb({-half, forward + 0.9});
        limb.quadTo(0, forward - 1.3, half, forward + 0.9);
        painter.strokePath(limb, QPen(QColor(wood), 0.42));
        rod({-half, forward + 0.9}, {half, forward + 0.9}, 0.12, ivory);
    }

    void weapon() const
    {
        const double thrust = figure.pose == Pose::Striking ? -1.2 : 0;
        const auto shaft = [&](double length) {
            rod({1.35, 1.6 + thrust}, {1.15, thrust - length}, 0.34, wood);
            rod({1.15, thrust - length}, {1.13, thrust - length - 0.8}, 0.42, steel);
        };
        switch (figure.kit.arm) {
        case Arm::Sword: return rod({1.4, -0.4}, {1.8 + thrust / 2, thrust - 2.7}, 0.42, steel);
        case Arm::Axe: shaft(2.6); return blob({1.65, thrust - 2.5}, 0.6, 0.45, steel);
        case Arm::Spear: return shaft(4.2);
        case Arm::Pike: return shaft(7.5);
        case Arm::Javelin: return shaft(2.2);
        case Arm::Sling:
            rod({1.3, -0.2}, {2.3, 2 * thrust + 0.6}, 0.2, wood);
            return blob({2.3, 2 * thrust + 0.6}, 0.35, 0.35, ivory);
        case Arm::Bow: return bow(1.5, -2);
        case Arm::Longbow: return bow(2.2, -2);
        case Arm::Gun: rod({0.7, 0.2}, {0.5, -2}, 0.6, wood); return rod({0.5, -2}, {0.4, -4.4}, 0.34, 0x3A3D42);
        case Arm::Crossbow: rod({0, -0.5}, {0, -3.2}, 0.5, wood); return bow(1.2, -2.9);
        }
    }

    void shield() const
    {
        const QColor face = figure.colour.lighter(118);
        const QPointF center(-0.55, -1.35);
        switch (figure.kit.shield) {
        case Shield::None: return;
        case Shield::Small: blob(center, 0.8, 0.55, face); break;
        case Shield::Round: blob(center, 1.25, 0.85, figure.kit.head == Head::Crested ? QColor(bronze) : face); break;
        case Shield::Oval: blob(center, 1.45, 0.55, face); break;
        case Shield::Square:
            painter.setPen(QPen(QColor(bronze), 0.2));
            painter.setBrush(face);
            painter.drawRoundedRect(QRectF(center - QPointF(1.35, 0.55), QSizeF(2.7, 1.1)), 0.3, 0.3);
            break;
        }
        rod(center - QPointF(0.35, 0), center + QPointF(0.35, 0), 0.5, figure.hasDarkMarks ? 0x2A1A12 : ivory);
    }

    void soldier() const
    {
        if (!figure.kit.picture.isEmpty())
            return IconPainter().paint(painter, figure.kit.picture, {-2.5, -5, 5, 7.4}, figure.colour);
        constexpr std::array<QRgb, 5> heads{0xB9823F, 0x8C6D47, bronze, steel, bronze};
        if (figure.pose != Pose::Fleeing)
            weapon();
        blob({0, 0.1}, 1.7, 1.2, figure.colour);
        if (figure.pose != Pose::Fleeing)
            shield();
        blob({0, -0.05}, 0.68, 0.72, heads[static_cast<int>(figure.kit.head)]);
        if (figure.kit.head == Head::Crested)
            rod({0, -0.7}, {0, 0.9}, 0.4, figure.colour.darker(150));
    }

    void horse(QPointF at, const QColor &coat) const
    {
        const double stride = figure.pose == Pose::Standing ? 0 : 0.5;
        rod(at + QPointF(0, 3), at + QPointF(stride, 4.5), 0.55, coat.darker(170));
        blob(at + QPointF(0, 0.3), 1.25, 3.1, coat);
        blob(at + QPointF(0, -3.5 - stride), 0.6, 1.5, coat);
        rod(at + QPointF(0, -1.8), at + QPointF(0, -3.4), 0.32, coat.darker(190));
    }

    void elephant() const
    {
        const QColor hide(0x8D8A86);
        rod({0, -5}, {figure.pose == Pose::Standing ? 0.3 : 1.2, -8}, 1, hide.darker(112));
        for (const double aside : {-1, 1}) {
            rod({aside * 0.9, -5}, {aside * 1.4, -7.2}, 0.45, ivory);
            blob({aside * 2.3, -3.3}, 1.5, 1, hide.darker(112));
        }
        blob({0, 1}, 3, 4.6, hide);
        blob({0, -4}, 1.7, 1.7, hide);
        painter.fillRect(QRectF(-2.8, -1.6, 5.6, 4), figure.colour.darker(125));
    }

    void chariot() const
    {
        horse({-1.3, -4.6}, coats[figure.coat]);
        horse({1.3, -4.6}, coats[figure.coat]);
        rod({-4, 0.8}, {4, 0.8}, 0.35, steel);
        for (const double aside : {-2.5, 2.5})
            rod({aside, -0.9}, {aside, 2.5}, 0.6, wood);
        blob({0, 0}, 2.1, 1.9, QColor(wood).lighter(170));
    }

    void engine() const
    {
        for (const double aside : {-1.4, 1.4})
            rod({aside, -7}, {aside, -2}, 0.8, QColor(wood).lighter(150));
        rod({-2, -3}, {2, -3}, 0.8, wood);
        rod({0, -8}, {0, -2}, 0.7, wood);
        if (figure.kit.arm == Arm::Crossbow)
            bow(3.4, -7);
        else
            blob({0, figure.pose == Pose::Striking ? -7.5 : -2.4}, 0.9, 0.9, 0x9B978F);
    }

    void fallen() const
    {
        const QColor cloth = faded(mixed(figure.colour, 0x4A4032, 0.5), 0.8);
        if (figure.kit.mount == Mount::Horse || figure.kit.mount == Mount::BardedHorse)
            rod({1.2, -2}, {1.6, 1.8}, 1.9, faded(coats[figure.coat], 0.7));
        rod({-0.2, 0}, {-0.6, 1.9}, 0.45, faded(wood, 0.7));
        rod({0.2, 0}, {0.5, 1.8}, 0.45, faded(wood, 0.7));
        rod({0, -0.9}, {0, 0.3}, 1.3, cloth);
        rod({0, -1.8}, {0, -1.9}, 0.85, faded(0xC9A57C, 0.85));
    }
};

} // namespace

Kit kitOf(const GameConfig &config, const ContingentType &type)
{
    constexpr std::size_t variants = 1 << 25;
    const std::string icon = shippedIconOf(config, type);
    const Kit &usual = std::ranges::find_if(kits, [&](const auto &kit) { return icon == kit.first; })->second;
    const FigureLook &own = type.figure;
    Kit kit{own.mount.value_or(usual.mount), own.arm.value_or(usual.arm), own.shield.value_or(usual.shield),
            own.head.value_or(usual.head), pictureOf(config, own.picture)};
    kit.variant = static_cast<int>(qHashMulti(0,
                                              static_cast<int>(kit.mount) * 4096 + static_cast<int>(kit.arm) * 256
                                                  + static_cast<int>(kit.shield) * 16 + static_cast<int>(kit.head),
                                              kit.picture)
                                   % variants);
    return kit;
}

QRectF boundsOf(const Kit &kit, Pose pose)
{
    if (pose == Pose::Fallen)
        return {-1.2, -3.2, 4, 6.2};
    const double reach = kit.arm == Arm::Pike ? 10 : kit.arm == Arm::Spear ? 6.6 : 5;
    switch (kit.mount) {
    case Mount::None: return {QPointF(-2.6, -reach), QPointF(2.9, 2.4)};
    case Mount::Horse:
    case Mount::BardedHorse: return {QPointF(-2.6, -std::max(6.0, reach)), QPointF(2.9, 5)};
    case Mount::Chariot:
    case Mount::Elephant:
    case Mount::Engine: break;
    }
    return {-4.4, -10.5, 8.8, 17};
}

void paintFigure(QPainter &painter, const Figure &figure)
{
    const FigurePainter parts{painter, figure};
    if (figure.pose == Pose::Fallen)
        return parts.fallen();
    const Mount mount = figure.kit.mount;
    const bool isRider = mount == Mount::Horse || mount == Mount::BardedHorse;
    parts.shadow(mount == Mount::Elephant ? 3.4 : 1.8, mount == Mount::Elephant ? 5.4 : isRider ? 3.8 : 1.5);
    switch (mount) {
    case Mount::None: break;
    case Mount::Horse: parts.horse({}, coats[figure.coat]); break;
    case Mount::BardedHorse: parts.horse({}, QColor(steel).darker(125)); break;
    case Mount::Chariot: parts.chariot(); break;
    case Mount::Elephant: parts.elephant(); break;
    case Mount::Engine: parts.engine(); break;
    }
    parts.soldier();
}

void paintBanner(QPainter &painter, const QColor &colour, bool isSwallowTailed, bool isCommanders, int flutter)
{
    const double wave = (flutter - 1) * 0.7;
    const double length = isCommanders ? 11 : 8.5;
    QPainterPath cloth({0, -16.5});
    cloth.cubicTo(3, -17.3 - wave / 2, 5, -15.7 + wave, length, -16.3);
    if (isSwallowTailed)
        cloth.lineTo(length - 2.6, -13.5);
    cloth.lineTo(length, -10.7);
    cloth.cubicTo(5, -10.1 + wave, 3, -11.7 - wave / 2, 0, -10.9);
    painter.setPen(QPen(QColor(wood).darker(130), 0.6));
    painter.drawLine(QPointF(0, 0), QPointF(0, -17.3));
    painter.setPen(QPen(QColor(isCommanders ? bronze : ivory), isCommanders ? 0.8 : 0.45));
    painter.setBrush(colour);
    painter.drawPath(cloth);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(isCommanders ? bronze : ivory));
    painter.drawEllipse(QPointF(3.5, -13.7), 1.2, 1.2);
}

} // namespace acies::viewer
