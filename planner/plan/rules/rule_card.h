// One rule of the selected line, as a sentence whose words are the controls.
#pragma once

#include "planner/plan/rules/rule_menus.h"
#include "planner/plan/rules/word.h"
#include "viewer/widgets/controls.h"

namespace acies::planner {

class RuleCard : public QFrame {
    Q_OBJECT

public:
    RuleCard(BattleDocument &document, RuleMenus::Explain explain);

    /// Shows rule `index` of the selected line.
    void showRule(int index);
    int index() const { return m_index; }
    /// An empty text is hidden.
    void showRemarks(const QString &warning, const QString &forecast, const QString &lastBattle);
    void setLit(bool isLit);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    using Fill = std::function<void(const RuleMenus &, QMenu &)>;

    RuleMenus menus() const;
    void openMenu(QWidget &under, const Fill &fill);
    Word *word(const char *objectName, const QString &title, const QString &words, const Fill &fill,
               const std::optional<Topic> &topic = {});
    void newRow();
    /// Adds the words of a translated pattern to the current row, with a control in place of each of %1 and %2.
    void say(const QString &pattern, const std::vector<Word *> &controls = {});
    void sayCondition(const QString &pattern, RuleMenus::Event event, Word *first = nullptr);
    void sayJourney(const Rule &rule);
    void sayOrder(const Rule &rule);
    void sayEnding(const Rule &rule);

    BattleDocument &m_document;
    RuleMenus::Explain m_explain;
    int m_index = 0;
    bool m_isLit = false;
    QString m_shown; ///< Identifies the sentence that is shown, which is rebuilt only when this changes.
    QVBoxLayout *m_sentence = viewer::column({}, 3);
    QLayout *m_row = nullptr;
    QLabel *m_number = viewer::label({}, "number");
    QLabel *m_warning = viewer::paragraph({}, "caution");
    QLabel *m_forecast = viewer::paragraph({}, "small");
    QLabel *m_lastBattle = viewer::paragraph({}, "accent");
};

} // namespace acies::planner
