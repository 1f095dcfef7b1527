// Small widgets in the program's style. A role is one of those in resources/style.qss.
#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace acies {

template <class Widget> Widget *withRole(const char *role, Widget *widget)
{
    widget->setProperty("role", role);
    return widget;
}

/// For tests and for screen readers.
template <class Widget> Widget *named(const char *objectName, const QString &accessibleName, Widget *widget)
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// Labels show their text as it is, never as markup.
QLabel *label(const QString &text = {}, const char *role = "");
/// A label that wraps. A word without spaces does not make it wider.
QLabel *paragraph(const QString &text = {}, const char *role = "");
/// Sets a label's text, and hides the label if that is empty.
void showIfAny(QLabel *label, const QString &text);
QPushButton *button(const char *objectName, const QString &text, const char *role = "");
QToolButton *iconButton(const char *objectName, const QString &icon, const QString &help, const char *role = "");
/// A small button with an empty menu.
QPushButton *menuButton(const char *objectName);
/// Users' text on a button, cut short at about this width.
void setCaption(QPushButton *button, const QString &text, int mostPixels);
/// Scrolls up and down over `layout`.
QScrollArea *scrolling(QLayout *layout);

/// Users' text for a tooltip, which would read it as markup, and for a menu or button, which would eat its "&".
QString asToolTip(const QString &text);
QString asCaption(QString text);
/// For whole sentences, which the tooltip may break where it likes.
QString asWrappingToolTip(const QString &text);

/// Both of the usual keys, on every desktop.
inline QList<QKeySequence> redoKeys() { return {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}; }

/// A null widget stands for a stretch.
QHBoxLayout *row(std::initializer_list<QWidget *> widgets, int spacing = 8);
QVBoxLayout *column(std::initializer_list<QWidget *> widgets, int spacing = 8);
QFrame *panel(const char *role, QLayout *layout, const QMargins &margins);
/// Deletes the widgets of a layout, once control is back in the event loop.
void emptyOut(QLayout &layout);

/// One line that ends in an ellipsis, and never makes its window wider.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// A share of something, as a bar.
class Meter : public QWidget {
public:
    Meter();
    void setShare(double share, const QColor &colour);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    double m_share = 0;
    QColor m_colour;
};

} // namespace acies
