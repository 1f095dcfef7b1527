#include "planner/text/rulebook/rulebook.h"

#include "planner/text/balance.h"
#include "planner/text/rulebook/formulas.h"
#include "planner/text/rulebook/nomogram.h"
#include "planner/text/rulebook/state_chart.h"
#include "sim/model/rating.h"
#include "viewer/text/rule_text.h"

#include "viewer/explain/config_changes.h"
#include <QRegularExpression>

namespace acies::planner {

using namespace viewer;

namespace {

using Values = std::vector<ConfigValue>;

QString readable(const ConfigValue &value, const Values &values)
{
    if (value.text.empty())
        return "–";
    switch (value.schema->kind) {
    case Schema::Kind::Number:
    case Schema::Kind::Whole: return decimalText(toQt(value.text).toDouble());
    case Schema::Kind::Flag: return value.text == "true" ? "✓" : "–";
    case Schema::Kind::Reference:
        return translatedText(valueAt(values, {value.schema->words.front(), value.text, "name"})->text);
    case Schema::Kind::Text:
    case Schema::Kind::Choice:
    case Schema::Kind::List:
    case Schema::Kind::Struct:
    case Schema::Kind::Table: break;
    }
    return toQt(value.text);
}

QString helpOf(const Schema &schema) { return translatedText(schema.help).remove('`'); }

/// Replaces each {key} in `text` with its value. A key that the config lacks is left in its braces.
void fillIn(QString &text, const Values &values)
{
    static const QRegularExpression braced("\\{([a-z_0-9.]+)\\}");
    for (const QRegularExpressionMatch &match : braced.globalMatch(QString(text)))
        if (const ConfigValue *value = valueAt(values, keyPathOf("combat." + match.captured(1).toStdString())))
            text.replace(match.captured(), readable(*value, values));
}

void fillIn(Chapter &chapter, const Values &values)
{
    for (auto &part : chapter.parts) {
        if (auto *prose = std::get_if<Prose>(&part))
            fillIn(prose->text, values);
        else if (auto *formula = std::get_if<Formula>(&part))
            fillIn(formula->text, values);
        else if (auto *table = std::get_if<BookTable>(&part))
            for (QStringList &row : *table)
                fillIn(row.last(), values);
    }
}

Chapter tickChapter(const GameConfig &config)
{
    BookTable steps{{"", Words::tr("Step")}};
    for (const QString &step :
         {Words::tr("Late troops arrive, and each line takes the order of its highest rule that applies."),
          Words::tr("At the start of a round, and when something happens to it, a block picks a target. Each line then "
                    "decides what it does as a body, and each block picks an action."),
          Words::tr("Every block moves. Formed friends keep apart, and loose troops pass through them."),
          Words::tr("Enemies that now touch join in melee, with a shock."),
          Words::tr("At the end of a round: hidden troops are seen; then shooting, melee, pursuit, fear, tiredness and "
                    "rallying."),
          Words::tr("All losses are taken together, and each block's state is updated."),
          Words::tr("The triggers that rules wait for are noted, and the battle may end.")})
        steps.push_back({QString::number(steps.size()), step});
    return {Words::tr("The order of a tick"),
            {Prose{Words::tr(
                       "A tick is %1 s, and %2 make a round. In each step every block sees the result of the previous "
                       "step, so neither side moves first.")
                       .arg(tickSeconds)
                       .arg(ticksPerRound)},
             steps,
             Prose{Words::tr("A block is in one of these states. If the conditions of two arrows are met, breaking and "
                             "retreating come first.")},
             stateChart(), stateConditionTable(config.combat)}};
}

} // namespace

Chapter ordersChapter()
{
    BookTable triggers{{Words::tr("When"), ""}};
    for (const Trigger trigger : valuesOf<Trigger>())
        triggers.push_back({phraseOf(trigger), descriptionOf(trigger)});
    BookTable orders{{Words::tr("Order"), ""}};
    for (const Order order : valuesOf<Order>())
        orders.push_back({nameOf(order), descriptionOf(order)});
    BookTable clauses{{Words::tr("A rule may also say"), ""}};
    for (const Clause clause : valuesOf<Clause>())
        clauses.push_back({nameOf(clause), descriptionOf(clause)});
    BookTable formations{{Words::tr("Formation"), ""}};
    for (const Formation formation : valuesOf<Formation>())
        formations.push_back({nameOf(formation), descriptionOf(formation)});
    return {Words::tr("Events and orders"),
            {Prose{Words::tr(
                 "A rule applies once its event has happened, and the highest rule that applies gives the order. "
                 "If none applies, the line defends.")},
             triggers, orders, clauses, formations}};
}

namespace {

/// Builds a chapter with a row for each entry of a config table, followed by the columns' meanings. The columns are
/// split over as many tables as are needed to fit the page.
Chapter tableChapter(const QString &title, const std::string &key, const Values &values)
{
    constexpr qsizetype widest = 88; // Table width, in characters.
    std::vector<QStringList> columns;
    std::vector<KeyPath> paths;
    BookTable meanings{{Words::tr("Key"), Words::tr("Meaning")}};
    QStringList entryNames{""};
    for (const ConfigValue &value : values) {
        const KeyPath rest(value.path.begin() + 2, value.path.end());
        if (value.path[0] != key || rest[0] == "icon" || rest[0] == "look" || rest[0] == "figure"
            || rest[0] == "picture" || rest[0] == "colour")
            continue;
        if (rest[0] == "name") {
            entryNames << translatedText(value.text);
            continue;
        }
        const std::size_t column = std::find(paths.begin(), paths.end(), rest) - paths.begin();
        if (column == paths.size()) {
            paths.push_back(rest);
            columns.push_back({toQt(dotted(rest))});
            const QStringList meaning{toQt(rest.back()), helpOf(*value.schema)};
            if (!meaning.last().isEmpty() && std::find(meanings.begin(), meanings.end(), meaning) == meanings.end())
                meanings.push_back(meaning);
        }
        columns[column] << readable(value, values);
    }
    Chapter chapter{title, {}};
    qsizetype used = widest;
    for (const QStringList &column : columns) {
        qsizetype width = 0;
        for (const QString &cell : column)
            width = std::max(width, cell.size() + 2);
        used += width;
        if (used > widest) {
            used = width;
            auto &fresh = std::get<BookTable>(chapter.parts.emplace_back(BookTable()));
            for (const QString &name : entryNames)
                fresh.push_back({name});
        }
        for (qsizetype row = 0; row < column.size(); ++row)
            std::get<BookTable>(chapter.parts.back())[row] << column[row];
    }
    chapter.parts.emplace_back(meanings);
    return chapter;
}

Chapter strengthChapter(const GameConfig &config)
{
    BookTable table{{""}};
    for (const Experience experience : valuesOf<Experience>())
        table.front() << nameOf(experience);
    for (const ContingentType &type : config.types) {
        table.push_back({translatedText(type.name)});
        for (const Experience experience : valuesOf<Experience>())
            table.back() << decimalText(rating(config, type, experience), 2);
    }
    return {
        Words::tr("Strength"),
        {Prose{Words::tr("The strongest troops of a category go to its highest ranks. A soldier's strength is √(damage "
                         "dealt × damage he can take), in a typical fight: one charge, 20 minutes of melee and 3 of "
                         "shooting at full range, against the average armour and damage type.")},
         table}};
}

Chapter constantsChapter(const Values &values)
{
    BookTable table{{Words::tr("Key"), Words::tr("Value"), Words::tr("Meaning")}};
    for (const ConfigValue &value : values)
        if (value.path[0] == "combat")
            table.push_back({toQt(dotted({value.path.begin() + 1, value.path.end()})), readable(value, values),
                             helpOf(*value.schema)});
    return {Words::tr("Every constant"), {table}};
}

Chapter nomogramChapter(const GameConfig &config)
{
    QStringList armours;
    for (const Armour &armour : config.armour)
        armours << QString::number(armours.size() + 1) + ' ' + translatedText(armour.name);
    return {Words::tr("Weapon against armour and range"),
            {Prose{Words::tr(
                 "Find the range in metres on the weapon's scale, and go level across to A. Find the armour's "
                 "number on the scale of the weapon's damage type, and go level across to B. A ruler from A to B "
                 "crosses the middle scale at the number of men killed by 1,000 shots, for fresh, trained shooters "
                 "and the front of a full block in the open.")},
             nomogramOf(config).drawing, Prose{armours.join(" · ")}},
            true};
}

} // namespace

Book rulebookOf(const GameConfig &config, const GameConfig &shipped)
{
    const Values values = valuesIn(config);
    learnTranslations(config);
    const QString credit = modCredit(config);
    Book book{credit.isEmpty() ? Words::tr("The rules of Acies") : Words::tr("The rules of Acies: %1").arg(credit),
              Words::tr("Made from the config with the fingerprint %1.").arg(toQt(fingerprint(config))),
              {}};
    BookTable changes{{Words::tr("Change")}};
    for (const ConfigChange &change : changesBetween(shipped, config))
        changes.push_back({changeText(change)});
    if (changes.size() > 1)
        book.chapters.push_back({Words::tr("How these differ from the shipped config"), {changes}});
    book.chapters.push_back(tickChapter(config));
    book.chapters.push_back(ordersChapter());
    for (Chapter &chapter : formulaChapters()) {
        fillIn(chapter, values);
        book.chapters.push_back(std::move(chapter));
    }
    for (const auto &[title, key] : {std::pair(Words::tr("Weapons"), "weapons"),
                                     {Words::tr("Damage types"), "damage_types"},
                                     {Words::tr("Armour"), "armour"},
                                     {Words::tr("Categories"), "categories"},
                                     {Words::tr("Troops"), "types"},
                                     {Words::tr("Terrain"), "terrain"}})
        book.chapters.push_back(tableChapter(title, key, values));
    book.chapters.push_back(strengthChapter(config));
    book.chapters.push_back(constantsChapter(values));
    book.chapters.push_back(nomogramChapter(config));
    return book;
}

} // namespace acies::planner
