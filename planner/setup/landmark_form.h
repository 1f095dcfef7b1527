// Adds, names, moves and removes the field's landmarks.
#pragma once

#include "planner/controls/form.h"
#include "planner/setup/field_editor.h"

namespace acies::planner {

class LandmarkForm : public QWidget {
    Q_OBJECT

public:
    LandmarkForm(BattleDocument &document, const FieldEditor &editor);

private:
    const Landmark *landmark() const;
    void refresh();

    BattleDocument &m_document;
    int m_index = 0;
    FormOf<Landmark> m_form;
    QComboBox *m_which = new QComboBox;
    QLineEdit *m_name = new QLineEdit;
    QWidget *m_keys = nullptr;
    QPushButton *m_add = viewer::button("addLandmark", acies::planner::LandmarkForm::tr("+ Add a landmark"), "add");
};

} // namespace acies::planner
