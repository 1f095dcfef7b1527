#include "planner/setup/landmark_form.h"

#include "sim/base/limits.h"

namespace acies::planner {

using namespace viewer;

LandmarkForm::LandmarkForm(BattleDocument &document, const FieldEditor &editor)
    : m_document(document),
      m_form(
          document, "Landmark", [this] { return landmark(); },
          [this](const auto &change, const QString &gesture) {
              m_document.edit(
                  tr("Move a landmark"), [&](Battle &battle) { change(battle.field.landmarks[m_index]); }, gesture);
          })
{
    QPushButton *removing = button("removeLandmark", tr("Remove this landmark"), "chip");
    m_which->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // An optional number reads 0 as unset, so the choice counts the sides from 1.
    QComboBox *holder = m_form.choice("held_by", tr("An objective"),
                                      m_form.bound([](const Landmark &one) { return one.heldBy.value_or(-1) + 1; },
                                                   [](Landmark &one, const QVariant &value) {
                                                       one.heldBy = value.toInt() > 0
                                                           ? std::optional<Side>(value.toInt() - 1)
                                                           : std::nullopt;
                                                   }));
    for (const QString &text : {tr("No"), tr("Held by the south"), tr("Held by the north")})
        holder->addItem(text, holder->count());
    QFormLayout *keys =
        captioned({named("whichLandmark", tr("Landmark"), m_which), named("landmarkName", tr("Its name"), m_name),
                   m_form.number("x_m", tr("East of the middle"), m_form[&Landmark::xMetres], tr(" m")),
                   m_form.number("y_m", tr("North of the middle"), m_form[&Landmark::yMetres], tr(" m")), holder});
    keys->addRow(QString(), removing);
    m_keys = panel("", keys, {});
    setLayout(column({label(tr("LANDMARKS"), "heading"), m_keys, m_add}, 5));

    const auto choose = [this](int index) {
        m_index = index;
        m_document.endGesture();
        refresh();
    };
    document.follow(&BattleDocument::changed, this, &LandmarkForm::refresh);
    connect(m_which, &QComboBox::activated, this, choose);
    connect(&editor, &FieldEditor::landmarkChosen, this, [this, choose](int index, bool isNew) {
        choose(index);
        if (isNew) {
            m_name->setFocus();
            m_name->selectAll();
        }
    });
    connect(m_add, &QPushButton::clicked, this, [this] {
        m_index = static_cast<int>(m_document.battle().field.landmarks.size());
        m_document.edit(tr("Add a landmark"), [](Battle &battle) { addLandmark(battle.field, {}); });
    });
    connect(removing, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Remove a landmark"), [this](Battle &battle) {
            battle.field.landmarks.erase(battle.field.landmarks.begin() + m_index);
        });
    });
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (m_name->isModified() && landmark() != nullptr)
            m_document.edit(tr("Name a landmark"), [this](Battle &battle) {
                renameLandmark(battle, m_index, m_name->text().simplified().toStdString());
            });
        refresh();
    });
}

const Landmark *LandmarkForm::landmark() const
{
    const std::vector<Landmark> &all = m_document.battle().field.landmarks;
    return m_index < std::ssize(all) ? &all[m_index] : nullptr;
}

void LandmarkForm::refresh()
{
    const std::vector<Landmark> &all = m_document.battle().field.landmarks;
    m_index = std::max(0, std::min(m_index, static_cast<int>(all.size()) - 1));
    m_which->clear();
    for (const Landmark &each : all)
        m_which->addItem(translatedText(each.name));
    m_which->setCurrentIndex(m_index);
    m_name->setText(m_which->currentText());
    m_keys->setVisible(!all.empty());
    m_add->setEnabled(std::ssize(all) < limits::landmarks);
    m_form.refresh();
}

} // namespace acies::planner
