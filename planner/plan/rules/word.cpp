#include "planner/plan/rules/word.h"

#include "viewer/widgets/controls.h"
#include "viewer/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace acies::planner {

using namespace viewer;

namespace {

constexpr QMargins wordMargins(6, 3, 6, 3);
constexpr int wordFlags = Qt::TextWordWrap;

} // namespace

Word::Word(const char *objectName, const QString &title, const QString &words)
{
    constexpr int widestPixels = 600;
    named(objectName, title + ": " + words, this);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    setFont(bold);
    m_words = fontMetrics().elidedText(words.simplified(), Qt::ElideRight, widestPixels);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
}

QSize Word::sizeHint() const
{
    return QSize(fontMetrics().horizontalAdvance(m_words) + 2, fontMetrics().height()).grownBy(wordMargins);
}

int Word::heightForWidth(int width) const
{
    return fontMetrics()
        .boundingRect(QRect(0, 0, width, 1000).marginsRemoved(wordMargins), wordFlags, m_words)
        .marginsAdded(wordMargins)
        .height();
}

bool Word::event(QEvent *event)
{
    const auto *focus = dynamic_cast<QFocusEvent *>(event);
    const bool isTabbing =
        focus != nullptr && (focus->reason() == Qt::TabFocusReason || focus->reason() == Qt::BacktabFocusReason);
    if (event->type() == QEvent::Enter || (isTabbing && focus->gotFocus()))
        Q_EMIT pointedAt(true);
    else if (event->type() == QEvent::Leave
             || (focus != nullptr && focus->lostFocus() && focus->reason() != Qt::PopupFocusReason))
        Q_EMIT pointedAt(false);
    return QAbstractButton::event(event);
}

void Word::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(colours.accent, 1) : QPen(Qt::NoPen));
    painter.setBrush(mixed(colours.card, colours.accent, underMouse() && isEnabled() ? 0.24 : 0.14));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(isEnabled() ? colours.accent : colours.muted);
    painter.drawText(rect().marginsRemoved(wordMargins), wordFlags, m_words);
}

void Word::keyPressEvent(QKeyEvent *event)
{
    event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? click() : QAbstractButton::keyPressEvent(event);
}

} // namespace acies::planner
