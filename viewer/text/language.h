// The languages that Acies speaks.
#pragma once

#include "sim/model/names.h"

#include <QString>

namespace acies {

enum class Language : std::uint8_t { English, Portuguese };
constexpr auto namesOf(Language /*tag*/) { return names("en", "pt"); }

/// In that language itself.
QString nameOf(Language language);
/// The first of the desktop's languages that Acies speaks.
Language desktopLanguage();
Language spokenLanguage();
/// For all text and numbers that are made from now on. The application object must exist.
void speak(Language language);

} // namespace acies
