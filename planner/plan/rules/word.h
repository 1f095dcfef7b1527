// A word of a sentence that is also a control: a click, Space or Enter opens its menu.
#pragma once

#include <QAbstractButton>

namespace acies::planner {

class Word : public QAbstractButton {
    Q_OBJECT

public:
    /// `title` says what the word is, for screen readers.
    Word(const char *objectName, const QString &title, const QString &words);

    /// The text as it is shown. Unlike `text`, it has no shortcut marks.
    const QString &words() const { return m_words; }
    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

Q_SIGNALS:
    /// Emitted when the pointer or the keyboard focus comes to the word or leaves it.
    void pointedAt(bool isPointedAt);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString m_words;
};

} // namespace acies::planner
