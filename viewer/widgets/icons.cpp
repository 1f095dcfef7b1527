#include "viewer/widgets/icons.h"

#include "viewer/widgets/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace acies::viewer {
namespace {

QString fileOf(const QString &name) { return ":/icons/" + name + ".svg"; }

QString firstThatExists(const GameConfig &config, std::initializer_list<std::string> ids)
{
    for (const std::string &id : ids) {
        if (QString picture = pictureOf(config, normalId(id)); !picture.isEmpty())
            return picture;
        if (QString name = "troops/" + QString::fromStdString(normalId(id));
            name.count('/') == 1 && QFile::exists(fileOf(name)))
            return name;
    }
    return "troops/swordsmen";
}

/// Copies the attributes that only describe a shape, with black written in the one way that `IconPainter` replaces.
void copyPlainAttributes(const QXmlStreamReader &in, QXmlStreamWriter &out)
{
    static const QRegularExpression plain("^(viewBox|d|points|[cr]?[xy][12]?|r|width|height|transform|style|opacity|"
                                          "fill(-rule|-opacity)?|stroke(-width|-linecap|-linejoin|-opacity)?)$");
    static const QRegularExpression black("#000000\\b|\\bblack\\b");
    for (const QXmlStreamAttribute &attribute : in.attributes())
        if (const QString name = attribute.qualifiedName().toString();
            plain.match(name).hasMatch() && !attribute.value().contains(u"dash"))
            out.writeAttribute(name, attribute.value().toString().replace(black, "#000"));
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor &colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine *clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter *painter, const QRect &box, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor usual = m_colour.isValid() ? m_colour : theme().text;
        m_painter.paint(*painter, m_name, box, mode == QIcon::Disabled ? theme().faint : usual);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        if (size.isEmpty()) // A list that has been squeezed asks for an empty size.
            return {};
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QString m_name;
    QColor m_colour;
    IconPainter m_painter;
};

} // namespace

QString pictureOf(const GameConfig &config, const std::string &id)
{
    constexpr int deepest = 30;
    const Picture *picture = findEntry(config.pictures, id);
    if (picture == nullptr)
        return {};
    const QStringList shapes{"g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"};
    QXmlStreamReader in(QString::fromStdString(picture->svg));
    QString plain;
    QXmlStreamWriter out(&plain);
    for (int depth = 0; !in.atEnd();) {
        in.readNext();
        if (in.isEndElement()) {
            out.writeEndElement();
            --depth;
        } else if (in.isStartElement()
                   && (depth == 0 ? in.name() == u"svg" : depth < deepest && shapes.contains(in.name()))) {
            out.writeStartElement(in.name().toString());
            copyPlainAttributes(in, out);
            if (depth++ == 0 && !in.attributes().hasAttribute("fill"))
                out.writeAttribute("fill", "#000");
        } else if (in.isStartElement()) {
            in.skipCurrentElement();
        }
    }
    return in.hasError() ? QString() : plain;
}

QString iconOf(const GameConfig &config, const Category &category) { return firstThatExists(config, {category.icon}); }

std::string shippedIconOf(const GameConfig &config, const ContingentType &type)
{
    return firstThatExists({}, {type.icon, type.id, entry(config.categories, type.category).icon})
        .section('/', -1)
        .toStdString();
}

QString iconOf(const GameConfig &config, const ContingentType &type)
{
    return firstThatExists(config, {type.icon, type.id, entry(config.categories, type.category).icon});
}

void IconPainter::paint(QPainter &painter, const QString &name, const QRectF &box, const QColor &colour)
{
    std::unique_ptr<QSvgRenderer> &renderer = m_renderers[{name, colour.rgb()}];
    if (!renderer) {
        static const QRegularExpression black("#000\\b");
        QString svg = name;
        if (QFile file(fileOf(name)); !name.startsWith('<') && file.open(QIODevice::ReadOnly))
            svg = file.readAll();
        renderer = std::make_unique<QSvgRenderer>(svg.replace(black, colour.name()).toUtf8());
    }
    renderer->render(&painter, box);
}

QIcon iconNamed(const QString &name, const QColor &colour) { return QIcon(new TintedIcon(name, colour)); }

} // namespace acies::viewer
