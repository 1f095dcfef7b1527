#include "planner/design/config_table.h"

#include "sim/model/rating.h"
#include "viewer/text/problems.h"
#include "viewer/widgets/controls.h"
#include "viewer/widgets/icons.h"
#include "viewer/widgets/theme.h"

#include <QComboBox>

namespace acies::planner {

using namespace viewer;

namespace {

std::optional<double> numberIn(const QString &text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

QVariant alignmentOf(bool isNumber)
{
    return QVariant::fromValue((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

ConfigTable::ConfigTable(ConfigDocument &configDocument, QObject *parent)
    : QAbstractTableModel(parent), m_configDocument(configDocument)
{
    connect(&configDocument, &ConfigDocument::configChanged, this, [this] { showTable(m_key); });
}

ConfigTable::Grid ConfigTable::gridOf(const std::string &key) const
{
    const GameConfig &config = *m_configDocument.config();
    const std::vector<ConfigValue> shipped = valuesIn(*m_configDocument.shipped());
    const bool isCombat = key == "combat";
    Grid grid;
    for (const ConfigValue &value : valuesIn(config)) {
        if (value.path[0] != key || value.path.back() == "svg")
            continue;
        const auto split = isCombat ? value.path.end() : value.path.begin() + 2;
        if (const QString name = toQt(dotted({value.path.begin() + 1, split}));
            grid.rows.isEmpty() || grid.rows.last() != name) {
            grid.rows << name;
            grid.cells.emplace_back();
        }
        if (grid.rows.size() == 1)
            grid.columns << (isCombat ? tr("Value") : toQt(dotted({split, value.path.end()})));
        const ConfigValue *usual = valueAt(shipped, value.path);
        const std::string was = usual != nullptr ? usual->text : "";
        grid.cells.back().push_back({value, was != value.text ? std::optional(was) : std::nullopt});
    }
    if (isCombat || (key == "types" && !config.types.empty())) {
        grid.columns.insert(1, isCombat ? tr("Meaning") : tr("Strength"));
        for (std::size_t index = 0; std::vector<Cell> &cells : grid.cells) {
            const QString text = isCombat
                ? translatedText(cells[0].value.schema->help)
                : QString::number(rating(config, config.types[index++], Experience::Trained), 'f', 3);
            cells.insert(cells.begin() + 1, Cell{{{}, text.toStdString()}, {}});
        }
    }
    return grid;
}

/// If only values have changed, the model is not reset, so the view keeps its selection and sort order.
void ConfigTable::showTable(const std::string &key)
{
    m_key = key;
    Grid grid = gridOf(key);
    const bool sameShape = grid.rows == m_grid.rows && grid.columns == m_grid.columns;
    if (!sameShape)
        beginResetModel();
    m_grid = std::move(grid);
    if (!sameShape)
        endResetModel();
    else if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int ConfigTable::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_grid.rows.size());
}
int ConfigTable::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_grid.columns.size());
}

QString ConfigTable::toolTipOf(const Cell &cell) const
{
    const Schema *shape = cell.value.schema;
    if (shape == nullptr)
        return m_key == "types"
            ? tr("Worked out from the other values. The strongest of a category go to its highest ranks.")
            : QString();
    QStringList parts{translatedText(shape->help)};
    if (shape->least < shape->most)
        parts << tr("From %1 to %2.").arg(decimalText(shape->least), decimalText(shape->most));
    if (cell.shipped && !cell.shipped->empty())
        parts << tr("Shipped: %1.").arg(toQt(*cell.shipped));
    return parts.join(' ').trimmed();
}

/// A mod that starts from nothing may still call on a shipped entry, which then comes back.
QStringList ConfigTable::choicesOf(const Schema &key) const
{
    std::vector<std::string> ids = key.kind == Schema::Kind::Choice ? key.words : std::vector<std::string>();
    const auto addIds = [&](const GameConfig &config, const std::string &table) {
        std::ranges::copy(knownIdsOf(config).ids.at(table), std::back_inserter(ids));
    };
    if (key.kind == Schema::Kind::Reference) {
        addIds(*m_configDocument.config(), key.words.front());
        if (m_configDocument.isFromNothing())
            addIds(*m_configDocument.shipped(), key.words.front());
    } else if (key.key == "icon") {
        addIds(*m_configDocument.config(), "pictures");
        addIds(*m_configDocument.shipped(), "types");
    } else if (ids.empty()) {
        return {};
    }
    QStringList choices;
    if (!key.required && key.defaultText.empty()) // The blank choice removes the key.
        choices << QString();
    std::ranges::transform(ids, std::back_inserter(choices), toQt);
    choices.removeDuplicates();
    return choices;
}

QVariant ConfigTable::decorationOf(const ConfigValue &value) const
{
    const GameConfig &config = *m_configDocument.config();
    const std::string &id = value.path[1];
    if (value.path.back() != "name")
        return {};
    if (const ContingentType *type = m_key == "types" ? findEntry(config.types, id) : nullptr)
        return iconNamed(iconOf(config, *type));
    if (const GroundKind *kind = m_key == "terrain" ? findEntry(config.terrain, id) : nullptr)
        return theme().ofGround(*kind);
    const QString picture = m_key == "pictures" ? pictureOf(config, id) : QString();
    return picture.isEmpty() ? QVariant() : iconNamed(picture);
}

QVariant ConfigTable::data(const QModelIndex &index, int role) const
{
    const Cell &cell = m_grid.cells[index.row()][index.column()];
    const Schema *shape = cell.value.schema;
    const QString text = toQt(cell.value.text);
    const bool isFlag = shape != nullptr && shape->kind == Schema::Kind::Flag;
    const std::optional<double> number = numberIn(text);
    switch (role) {
    case Qt::DisplayRole:
        return isFlag                                                             ? QString()
            : shape != nullptr && shape->key == "name" && m_key != "translations" ? translatedText(cell.value.text)
                                                                                  : text;
    case Qt::EditRole: return text;
    case sortRole: return number ? QVariant(*number) : text.isEmpty() ? QVariant() : QVariant(text);
    case Qt::CheckStateRole: return isFlag ? QVariant(text == "true" ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::TextAlignmentRole: return alignmentOf(number.has_value());
    case Qt::BackgroundRole: return cell.shipped ? QVariant(theme().warning) : QVariant();
    case Qt::ForegroundRole: return shape == nullptr ? QVariant(theme().muted) : QVariant();
    case Qt::ToolTipRole: return asWrappingToolTip(toolTipOf(cell));
    case Qt::AccessibleDescriptionRole: return toolTipOf(cell);
    case Qt::DecorationRole: return shape != nullptr ? decorationOf(cell.value) : QVariant();
    case choicesRole: return shape != nullptr ? choicesOf(*shape) : QStringList();
    default: return {};
    }
}

QVariant ConfigTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole && orientation == Qt::Horizontal) {
        const auto holdsNumber = [section](const std::vector<Cell> &cells) {
            return section < std::ssize(cells) && numberIn(toQt(cells[section].value.text));
        };
        return alignmentOf(std::ranges::any_of(m_grid.cells, holdsNumber));
    }
    return role == Qt::DisplayRole ? (orientation == Qt::Horizontal ? m_grid.columns : m_grid.rows).value(section)
                                   : QVariant();
}

Qt::ItemFlags ConfigTable::flags(const QModelIndex &index) const
{
    const Schema *shape = index.isValid() ? m_grid.cells[index.row()][index.column()].value.schema : nullptr;
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    return shape == nullptr
        ? usual
        : usual | (shape->kind == Schema::Kind::Flag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool ConfigTable::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const ConfigValue old = m_grid.cells[index.row()][index.column()].value;
    const std::string text = role == Qt::CheckStateRole ? (value.toInt() == Qt::Checked ? "true" : "false")
                                                        : value.toString().trimmed().toStdString();
    Diagnostics diagnostics;
    const bool taken = old.text == text || m_configDocument.setValue(old.path, text, diagnostics);
    if (!taken)
        Q_EMIT refused(firstErrorSentence(diagnostics));
    return taken;
}

QWidget *ConfigDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                                      const QModelIndex &index) const
{
    const QStringList choices = index.data(ConfigTable::choicesRole).toStringList();
    if (choices.isEmpty())
        return QStyledItemDelegate::createEditor(parent, option, index);
    auto *box = new QComboBox(parent);
    box->addItems(choices);
    box->setCurrentIndex(-1);
    box->setMinimumWidth(box->sizeHint().width());
    return box;
}

} // namespace acies::planner
