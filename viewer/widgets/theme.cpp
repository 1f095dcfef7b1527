#include "viewer/widgets/theme.h"

#include <QApplication>
#include <QPalette>
#include <QResource>

namespace acies::viewer {
namespace {

/// Returns the colours that the light and dark themes share.
Theme makeCommon()
{
    Theme t;
    t.timber = 0x8A5A2B;
    t.shore = 0x28463C;
    t.barBack = 0x14181E;
    t.starRim = 0x3C2800;
    t.captionTitle = 0xF7E6B5;
    return t;
}

Theme makeLight()
{
    Theme t = makeCommon();
    t.window = 0xF3F2ED;
    t.card = 0xFFFFFF;
    t.inset = 0xF3F2ED;
    t.tint = 0xE8EFF8;
    t.border = 0xDEDCD3;
    t.text = 0x1F252D;
    t.muted = 0x636B76;
    t.faint = 0xB4B6B4;
    t.accent = 0x2D69B0;
    t.highlight = 0xCC9A24;
    t.warning = 0xFCEFD5;
    t.good = 0x4F9D5D;
    t.poor = 0xD9A425;
    t.bad = 0xD2382F;
    t.sides = {0x2D69B0, 0xC8552B};
    t.inks = {0x2860A4, 0xB8471F};
    t.ground = {{0xB2C284, 0x8AA668, 0xB3A67B, 0xC4BC8C, 0xBDBC88, 0x9FC4CB, 0xE2D2A4, 0x74A6BE, 0xAEA89B}};
    t.dryGrass = 0xD3CC92;
    t.highGround = 0xDDCF9F;
    t.outsideField = 0xE2E2D4;
    t.mapInk = 0x2E3626;
    t.foliage = 0x44702F;
    return t;
}

Theme makeDark()
{
    Theme t = makeCommon();
    t.dark = true;
    t.window = 0x171A1F;
    t.card = 0x22262D;
    t.inset = 0x2C3139;
    t.tint = 0x2A384B;
    t.border = 0x3A404A;
    t.text = 0xE8EAED;
    t.muted = 0xA3ABB6;
    t.faint = 0x5E6672;
    t.accent = 0x7DB2F0;
    t.highlight = 0xF0C04C;
    t.warning = 0x473B20;
    t.good = 0x68BD78;
    t.poor = 0xE8B73A;
    t.bad = 0xF0594F;
    t.sides = {0x3A7BC8, 0xD25F33};
    t.inks = {0x86B9F5, 0xF59468};
    t.ground = {{0x46583B, 0x32482F, 0x524B36, 0x55543A, 0x50553A, 0x426773, 0x776C50, 0x2D516B, 0x5C5B57}};
    t.dryGrass = 0x5F6040;
    t.highGround = 0x726B49;
    t.outsideField = 0x232A23;
    t.mapInk = 0xE4E9D6;
    t.foliage = 0x40663C;
    return t;
}

QString styleSheetOf(const Theme &t)
{
    QString sheet = QString::fromUtf8(QResource(":/style.qss").uncompressedData());
    const std::map<QString, QColor> colours{{"window", t.window},     {"card", t.card},
                                            {"inset", t.inset},       {"tint", t.tint},
                                            {"border", t.border},     {"text", t.text},
                                            {"muted", t.muted},       {"faint", t.faint},
                                            {"accent", t.accent},     {"highlight", t.highlight},
                                            {"warning", t.warning},   {"button", t.sides[0]},
                                            {"caution", t.caution()}, {"veil", faded(t.card, 0.92)}};
    for (const auto &[name, colour] : colours)
        sheet.replace('@' + name, colour.name(QColor::HexArgb));
    return sheet;
}

} // namespace

const Theme &lightTheme()
{
    static const Theme light = makeLight();
    return light;
}

const Theme &darkTheme()
{
    static const Theme dark = makeDark();
    return dark;
}

const Theme &theme()
{
    return QApplication::palette().color(QPalette::Window).lightness() < 128 ? darkTheme() : lightTheme();
}

void applyTheme(const Theme &chosen)
{
    QApplication::setStyle("Fusion");
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(13);
    QApplication::setFont(font);

    QPalette palette(chosen.text, chosen.card, chosen.card, chosen.faint, chosen.border, chosen.text, chosen.text,
                     chosen.card, chosen.window);
    palette.setColor(QPalette::AlternateBase, chosen.inset);
    palette.setColor(QPalette::Highlight, chosen.sides[0]);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, chosen.accent);
    palette.setColor(QPalette::PlaceholderText, chosen.muted);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, chosen.faint);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheetOf(chosen));
}

QFont displayFont(int pixels)
{
    QFont font(QStringList{"EB Garamond", "EB Garamond 12", "serif"});
    font.setPixelSize(pixels);
    return font;
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QColor mixed(const QColor &from, const QColor &to, double share)
{
    const auto between = [share](int a, int b) { return static_cast<int>(std::lround(a + (b - a) * share)); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

} // namespace acies::viewer
