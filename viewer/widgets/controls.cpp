#include "viewer/widgets/controls.h"

#include "viewer/widgets/icons.h"
#include "viewer/widgets/theme.h"

#include <QMenu>
#include <QPainter>

namespace acies::viewer {
namespace {

template <class Layout> Layout *boxOf(std::initializer_list<QWidget *> widgets, int spacing)
{
    auto *layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget *widget : widgets) {
        if (widget != nullptr)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel *label(const QString &text, const char *role)
{
    auto *made = withRole(role, new QLabel);
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    return made;
}

QLabel *paragraph(const QString &text, const char *role)
{
    QLabel *made = label(text, role);
    made->setWordWrap(true);
    made->setMinimumWidth(1);
    return made;
}

void showIfAny(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QPushButton *button(const char *objectName, const QString &text, const char *role)
{
    auto *made = withRole(role, new QPushButton(text));
    made->setObjectName(objectName);
    made->setFocusPolicy(Qt::TabFocus);
    made->setAutoDefault(true); // Enter then presses the button that has the focus, outside dialogs too.
    return made;
}

QToolButton *iconButton(const char *objectName, const QString &icon, const QString &help, const char *role)
{
    auto *made = named(objectName, help, withRole(role, new QToolButton));
    made->setIcon(iconNamed(icon));
    made->setToolTip(help);
    return made;
}

QPushButton *menuButton(const char *objectName)
{
    QPushButton *made = button(objectName, {}, "menu");
    made->setMenu(new QMenu(made));
    return made;
}

void setCaption(QPushButton *button, const QString &text, int maxPixels)
{
    button->ensurePolished();
    button->setText(asCaption(button->fontMetrics().elidedText(text.simplified(), Qt::ElideRight, maxPixels)));
    button->setAccessibleName(text);
    button->setToolTip(asToolTip(text));
}

QScrollArea *scrollAreaOf(QLayout *layout)
{
    auto *sheet = withRole("sheet", new QWidget);
    sheet->setLayout(layout);
    auto *area = new QScrollArea;
    area->setWidget(sheet);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QString asToolTip(const QString &text) { return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>"; }
QString asWrappingToolTip(const QString &text) { return "<p>" + text.toHtmlEscaped() + "</p>"; }

QString asCaption(QString text) { return text.replace('&', "&&"); }

QHBoxLayout *row(std::initializer_list<QWidget *> widgets, int spacing) { return boxOf<QHBoxLayout>(widgets, spacing); }
QVBoxLayout *column(std::initializer_list<QWidget *> widgets, int spacing)
{
    return boxOf<QVBoxLayout>(widgets, spacing);
}

QFrame *panel(const char *role, QLayout *layout, const QMargins &margins)
{
    auto *frame = withRole(role, new QFrame);
    layout->setContentsMargins(margins);
    frame->setLayout(layout);
    return frame;
}

void clearLayout(QLayout &layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->setObjectName({});
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(*item->layout());
        }
    }
}

ElidedLabel::ElidedLabel() { setTextFormat(Qt::PlainText); }

void ElidedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

Meter::Meter()
{
    setFixedHeight(9);
    setMinimumWidth(30);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Meter::setShare(double share, const QColor &colour)
{
    m_share = std::clamp(share, 0.0, 1.0);
    m_colour = colour;
    update();
}

void Meter::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().inset);
    painter.drawRoundedRect(rect(), 4, 4);
    painter.setBrush(m_colour);
    painter.drawRoundedRect(QRectF(0, 0, width() * m_share, height()), 4, 4);
}

} // namespace acies::viewer
