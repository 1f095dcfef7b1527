#include "planner/design/tables_panel.h"

#include "planner/design/about_form.h"
#include "planner/design/config_table.h"
#include "planner/design/entry_bar.h"
#include "planner/text/balance.h"
#include "viewer/explain/config_changes.h"
#include "viewer/text/problems.h"
#include "viewer/widgets/controls.h"

#include "viewer/widgets/icons.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace acies::planner {

using namespace viewer;

TablesPanel::TablesPanel(ConfigDocument &configDocument)
{
    auto *tabs = named("tables", tr("Tables"), new QTabBar);
    for (const auto &[title, key] : {std::pair(tr("Weapons"), "weapons"),
                                     {tr("Damage types"), "damage_types"},
                                     {tr("Armour"), "armour"},
                                     {tr("Troops"), "types"},
                                     {tr("Categories"), "categories"},
                                     {tr("Terrain"), "terrain"},
                                     {tr("Constants"), "combat"},
                                     {tr("Pictures"), "pictures"},
                                     {tr("Translations"), "translations"}})
        tabs->setTabData(tabs->addTab(title), key);
    auto *model = new ConfigTable(configDocument, this);
    auto *sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(model);
    sorted->setSortRole(ConfigTable::sortRole);
    auto *view = named("configTable", tr("The table's values"), new QTableView);
    view->setModel(sorted);
    view->setItemDelegate(new ConfigDelegate(view));
    view->setSortingEnabled(true);
    view->setTabKeyNavigation(false);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->setDefaultSectionSize(28);
    QLabel *help = paragraph({}, "muted");
    QLabel *warning = paragraph({}, "warning");
    QLabel *changes = paragraph({}, "small");
    help->setObjectName("keyHelp");
    warning->setObjectName("tableWarning");
    changes->setObjectName("changes");
    auto *entries = new EntryBar(configDocument);
    auto *about = new AboutForm(configDocument);
    QVBoxLayout *left = column({view, warning}, 6);
    QHBoxLayout *footer = row({entries, help}, 14);
    footer->setStretch(1, 1);
    left->addLayout(footer);
    left->insertLayout(0, row({tabs, nullptr}));
    QFrame *right =
        panel("card",
              column({label(tr("THE MOD"), "heading"), about, label(tr("DIFFERS FROM THE SHIPPED CONFIG"), "heading"),
                      scrollAreaOf(column({changes, nullptr}))}),
              {12, 4, 12, 8});
    right->setFixedWidth(270);
    setLayout(row({panel("card", left, {10, 0, 10, 8}), right}, 10));
    warning->hide();

    const auto warn = [warning](const QString &text) { showIfAny(warning, text); };
    const auto noteEntry = [=] { entries->setEntry(model->entryAt(sorted->mapToSource(view->currentIndex()).row())); };
    const auto showTable = [=](int index) {
        view->sortByColumn(-1, Qt::AscendingOrder);
        model->showTable(tabs->tabData(index).toString().toStdString());
        view->resizeColumnsToContents();
        noteEntry();
        help->setText(tr("Type over a value to change it, and click a heading to sort."));
    };
    const auto showChanges = [changes, &configDocument] {
        QStringList lines;
        for (const ConfigChange &change : changesBetween(*configDocument.shipped(), *configDocument.config()))
            lines << changeText(change).replace(": ", ":\n    ");
        changes->setText(lines.isEmpty() ? tr("Nothing yet.") : lines.join('\n'));
    };
    connect(tabs, &QTabBar::currentChanged, this, showTable);
    connect(model, &ConfigTable::refused, this, warn);
    connect(about, &AboutForm::refused, this, warn);
    connect(entries, &EntryBar::refused, this, warn);
    connect(entries, &EntryBar::added, this, [=](const std::string &id) {
        view->resizeColumnsToContents();
        view->setCurrentIndex(sorted->mapFromSource(model->index(model->rowOf(id), 0)));
        view->setFocus();
    });
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, noteEntry);
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [help](const QModelIndex &index) { help->setText(index.data(Qt::AccessibleDescriptionRole).toString()); });
    connect(&configDocument, &ConfigDocument::configChanged, this, [=, &configDocument] {
        QStringList sentences{strengthOrderChangesText(*configDocument.before(), *configDocument.config())};
        for (const Diagnostic &each : configDocument.warnings().sorted())
            if (each.problem == Problem::NoSuchPicture)
                sentences << problemSentence(each);
        for (const Picture &picture : configDocument.config()->pictures)
            if (pictureOf(*configDocument.config(), picture.id).isEmpty())
                sentences << tr("The picture “%1” is damaged, so it is not drawn.").arg(toQt(picture.id));
        warn(sentences.join(' ').trimmed());
        noteEntry();
        showChanges();
    });
    showTable(0);
    showChanges();
}

} // namespace acies::planner
