// Checks that a screen reader can name every control.
#pragma once

#include <QAccessible>
#include <QTest>
#include <QWidget>

namespace acies::scenes {

/// Lists the controls that are shown, enabled and meant for the Tab key.
inline QWidgetList controlsOf(const QWidget &window)
{
    QWidgetList controls = window.findChildren<QWidget *>();
    controls.removeIf([](const QWidget *widget) {
        const bool isPartOfAnother = widget->focusProxy() != nullptr || widget->objectName().startsWith("qt_")
            || widget->inherits("QComboBoxListView");
        return !widget->isVisible() || !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0
            || isPartOfAnother;
    });
    return controls;
}

inline QString describeControl(const QWidget &widget)
{
    return QString("%1 '%2' in %3")
        .arg(widget.metaObject()->className(), widget.objectName(), widget.parent()->metaObject()->className());
}

/// The tests' user calls this at each click and in each dialog, so it covers every screen that a test visits.
inline void verifyNamesIn(const QWidget &window)
{
    QStringList nameless;
    for (QWidget *control : controlsOf(window))
        if (QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty())
            nameless << describeControl(*control);
    QVERIFY2(nameless.isEmpty(), qPrintable("No accessible name: " + nameless.join("; ")));
}

} // namespace acies::scenes
