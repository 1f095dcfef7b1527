// The basics of all user-facing text: the shared translation context, and formatting for numbers, times and lists.
#pragma once

#include "sim/base/units.h"

#include <QCoreApplication>
#include <QStringList>
#include <optional>

#include <string>
#include <string_view>

namespace acies {
struct GameConfig;
}

namespace acies::viewer {

/// The translation context for free functions. Insert user-supplied text with a single `arg` call, so that a "%1"
/// inside that text is not substituted.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(acies::Words)
};

inline QString toQt(std::string_view text) { return QString::fromUtf8(text.data(), std::ssize(text)); }

/// Translates a name or text from a shipped file, or from a mod whose translations have been learnt. Any other text is
/// returned unchanged.
QString translatedText(const std::string &text);
/// They hold for the rest of the run, on every thread.
void learnTranslations(const GameConfig &config);
/// Returns the mod's name, version and author, or an empty string if it states none.
QString modCredit(const GameConfig &config);

/// Formats a whole number in the user's locale, such as "10,420".
QString countText(std::int64_t count);
/// Formats a time, such as "24:36" or "1:24:36".
QString clockText(Seconds time);
/// Formats a number with `decimals` decimal places, or by default with as few as it needs.
QString decimalText(double number, std::optional<int> decimals = {});
/// Formats a fraction as a percentage: 0.35 gives "35%".
QString percentText(double share, int decimals = 0);
/// Formats the parts of a whole as percentages that add up to 100%. The first is rounded as by `percentText`.
QStringList percentTexts(const std::vector<int> &parts);
QString capitalised(QString text);
/// Lowers the first letter, for use inside a sentence: "Melee infantry" gives "melee infantry".
QString uncapitalised(QString text);
/// Turns a title into a file name stem that is valid on any system, such as "river-ford".
QString fileNameOf(const QString &title);
/// Joins items as "a, b and c".
QString listText(const QStringList &items);

} // namespace acies::viewer
