#include "planner/setup/army_editor.h"

#include "sim/base/limits.h"
#include "sim/model/rating.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/icons.h"
#include "viewer/widgets/theme.h"

#include <QHeaderView>
#include <QHelpEvent>

namespace acies::planner {

using namespace viewer;

ArmyEditor::ArmyEditor(BattleDocument &document, Side us, ImportMenu &importMenu, BattleFile &battleFile,
                       UnitCards &cards)
    : m_document(document), m_cards(cards), m_us(us),
      m_side(
          document, "Side", [this] { return &general(); },
          [this](const auto &change, const QString &gesture) {
              m_document.edit(tr("Change a side"), [&](Battle &battle) { change(battle.sides[m_us]); }, gesture);
          }),
      m_army(
          document, "Army", [this] { return &general().army; },
          [this](const auto &change, const QString &gesture) { editArmy(tr("Rename an army"), change, gesture); }),
      m_contingent(
          document, "Contingent", [this] { return &general().army.contingents[m_index]; },
          [this](const auto &change, const QString &gesture) { editContingent(change, gesture); })
{
    setObjectName(QString("side%1").arg(us + 1));
    QPushButton *other = menuButton("otherArmy");
    other->setText(tr("Another army"));
    QPushButton *save = button("saveArmy", tr("Save the army as…"));
    importMenu.offerIn(m_plan->menu(), [us] { return planOf(us); });
    importMenu.offerIn(other->menu(), [us] { return armyOf(us); });
    QVBoxLayout *layout = column({m_plan}, 6);
    layout->addLayout(row({other, save, nullptr}, 6));
    layout->addLayout(makeList(), 1);
    layout->addWidget(makeContingentKeys());
    layout->addWidget(collapsible(
        "sideKeys", tr("Names and position"),
        captioned({m_side.line("name", tr("The side's name"), m_side[&General::name]),
                   m_army.line("name", tr("The army's name"), m_army[&Army::name]),
                   m_side.number("offset_m", tr("Offset to its right"), m_side[&General::offsetMetres], tr(" m"))})));
    setLayout(layout);
    connect(save, &QPushButton::clicked, this, [&battleFile, us] { battleFile.saveAs(armyOf(us)); });
    document.follow(&BattleDocument::changed, this, &ArmyEditor::refresh);
}

bool ArmyEditor::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto *help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent *>(event) : nullptr;
    const QModelIndex row = help != nullptr ? m_list->indexAt(help->pos()) : QModelIndex();
    if (row.isValid())
        m_cards.show(help->globalPos(), m_list->viewport(), m_list->visualRect(row),
                     general().army.contingents[row.row()]);
    return row.isValid();
}

QLayout *ArmyEditor::makeList()
{
    m_list->viewport()->installEventFilter(this);
    named("contingents", tr("Contingents"), m_list)
        ->setHeaderLabels({tr("Troops"), tr("Soldiers"), tr("Experience"), tr("Points")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setIconSize({20, 20});
    m_list->setMinimumHeight(140);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_total->setObjectName("armyCost");
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        m_index = std::max(0, m_list->indexOfTopLevelItem(item));
        m_document.endGesture();
        m_contingent.refresh();
    });
    connect(m_add, &QPushButton::clicked, this, [this] {
        const ContingentType &type = entry(m_document.config()->types, general().army.contingents[m_index].type);
        Contingent fresh;
        fresh.type = type.id;
        fresh.soldiers = type.blockSize;
        m_index = static_cast<int>(general().army.contingents.size());
        editArmy(tr("Add troops"), [&](Army &army) { army.contingents.push_back(fresh); });
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        editArmy(tr("Remove troops"),
                 [this](Army &army) { army.contingents.erase(army.contingents.begin() + m_index); });
    });
    QVBoxLayout *layout = column({m_list, m_total, m_spent}, 6);
    QHBoxLayout *buttons = row({m_add, m_remove}, 6);
    buttons->setStretch(0, 1);
    layout->setStretch(0, 1);
    layout->addLayout(buttons);
    return layout;
}

QWidget *ArmyEditor::makeContingentKeys()
{
    FormOf<Contingent> &form = m_contingent;
    QComboBox *type = form.choice("type", tr("Troops"), form[&Contingent::type]);
    m_document.follow(&BattleDocument::opened, this, [this, type] {
        const GameConfig &config = *m_document.config();
        type->clear();
        for (const ContingentType &each : config.types)
            type->addItem(iconNamed(iconOf(config, each)),
                          tr("%1 (%2 points a hundred)").arg(translatedText(each.name), decimalText(each.cost)),
                          toQt(each.id));
    });
    QDoubleSpinBox *soldiers = form.number("soldiers", tr("Soldiers"), form[&Contingent::soldiers]);
    soldiers->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    QComboBox *experience = form.choice("experience", tr("Experience"), form[&Contingent::experience]);
    for (const Experience each : valuesOf<Experience>())
        experience->addItem(nameOf(each), toVariant(each));
    QVBoxLayout *layout = column({}, 2);
    layout->addLayout(captioned({type, soldiers, experience}));
    layout->addWidget(collapsible(
        "moreKeys", tr("More about these troops"),
        captioned({form.line("name", tr("Name"), form[&Contingent::name]),
                   form.number("tiredness", tr("Tiredness, 0 to 1"), form[&Contingent::tiredness], {}, 2),
                   form.number("ammunition", tr("Missiles carried"), form[&Contingent::ammunition], " ×", 1),
                   orNone(form.number("arrives_s", tr("They arrive after"), form[&Contingent::arrives], tr(" s")),
                          tr("at once")),
                   form.flag("commander", tr("The commander is with them"), form[&Contingent::commander]),
                   form.flag("hidden", tr("They lie hidden"), form[&Contingent::hidden]),
                   form.flag("stakes", tr("They plant stakes"), form[&Contingent::stakes])})));
    QFrame *keys = panel("inset", layout, {10, 10, 10, 4});
    keys->setObjectName("contingent");
    return keys;
}

void ArmyEditor::editArmy(const QString &description, const std::function<void(Army &)> &change, const QString &gesture)
{
    m_document.edit(description, [&](Battle &battle) { change(battle.sides[m_us].army); }, gesture);
}

void ArmyEditor::editContingent(const std::function<void(Contingent &)> &change, const QString &gesture)
{
    const auto keepingItValid = [&](Army &army) {
        Contingent &edited = army.contingents[m_index];
        change(edited);
        edited.soldiers -= static_cast<int>(std::max<std::int64_t>(0, army.soldiers() - limits::soldiersPerSide));
        for (Contingent &other : army.contingents)
            other.commander = other.commander && (&other == &edited || !edited.commander);
    };
    editArmy(tr("Change troops"), keepingItValid, gesture);
    m_contingent.refresh();
}

void ArmyEditor::refreshList()
{
    const GameConfig &config = *m_document.config();
    const std::vector<Contingent> &all = general().army.contingents;
    const QSignalBlocker quiet(m_list);
    m_index = std::min(m_index, static_cast<int>(all.size()) - 1);
    m_list->clear();
    QList<QTreeWidgetItem *> rows;
    for (const Contingent &contingent : all) {
        QTreeWidgetItem *item = rows.emplace_back(
            new QTreeWidgetItem({capitalised(troopsName(config, contingent)) + (contingent.commander ? " ★" : ""),
                                 countText(contingent.soldiers), nameOf(contingent.experience),
                                 countText(std::llround(cost(config, contingent)))}));
        item->setIcon(0, iconNamed(iconOf(config, entry(config.types, contingent.type))));
        for (const int figures : {1, 3})
            item->setTextAlignment(figures, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->addTopLevelItems(rows);
    m_list->setCurrentItem(rows[m_index]);
}

void ArmyEditor::refresh()
{
    refreshList();
    const Army &army = general().army;
    const std::int64_t price = std::llround(cost(*m_document.config(), army));
    const std::optional<int> &points = m_document.battle().points;
    const QString soldiers = countText(army.soldiers());
    if (!points)
        m_total->setText(tr("%1 soldiers cost %2 points").arg(soldiers, countText(price)));
    else if (price <= *points)
        m_total->setText(tr("%1 soldiers cost %2 of %3 points").arg(soldiers, countText(price), countText(*points)));
    else
        m_total->setText(
            tr("%1 soldiers cost %2 points: %3 too many").arg(soldiers, countText(price), countText(price - *points)));
    m_spent->setVisible(points.has_value());
    m_spent->setShare(1.0 * price / points.value_or(1), price > points ? theme().bad : theme().sides[m_us]);
    m_add->setEnabled(army.contingents.size() < limits::contingentsPerSide
                      && army.soldiers() + entry(m_document.config()->types, army.contingents[m_index].type).blockSize
                          <= limits::soldiersPerSide);
    m_remove->setEnabled(army.contingents.size() > 1);
    setCaption(m_plan, tr("Plan: %1").arg(nameOf(general().tactic)), 330);
    m_side.refresh();
    m_army.refresh();
    m_contingent.refresh();
}

} // namespace acies::planner
