// The start of all text for users: its translation context, and numbers and times as people read them.
#pragma once

#include "sim/model/units.h"

#include <QCoreApplication>
#include <QStringList>
#include <optional>

#include <string>
#include <string_view>

namespace acies {

/// Text that holds a user's words is built with one `arg` call, so that a "%1" among them stays as it is.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(acies::Words)
};

inline QString toQt(std::string_view text) { return QString::fromUtf8(text.data(), std::ssize(text)); }

/// A name or a text from a file. Those of the shipped files have translations; any other stays as it is.
QString shown(const std::string &text);

/// "10,420", in the user's locale.
QString countText(std::int64_t count);
/// "24:36", or "1:24:36".
QString clockText(Seconds time);
/// With this many decimals, or with as few as it needs.
QString decimalText(double number, std::optional<int> decimals = {});
/// "35%" for 0.35.
QString percentText(double share, int decimals = 0);
/// The parts of one whole, rounded so that they add up to 100%. The first is rounded as `percentText` would.
QStringList percentTexts(const std::vector<int> &parts);
QString capitalised(QString text);
/// "Melee infantry" as it reads inside a sentence.
QString uncapitalised(QString text);
/// "river-ford": a title as the start of a file's name, on any system.
QString fileNameOf(const QString &title);
/// "a, b and c".
QString listText(const QStringList &items);

} // namespace acies
