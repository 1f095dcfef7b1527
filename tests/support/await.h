// Waits for a condition that another thread or process will make true.
#pragma once

#include <QTest>

#include <functional>
#include <source_location>
#include <stdexcept>

namespace acies::scenes {

/// Runs the event loop until the condition is true, and throws after two minutes.
inline void await(const std::function<bool()> &holds, const QString &what = "it",
                  std::source_location place = std::source_location::current())
{
    if (!QTest::qWaitFor(holds, 120'000))
        throw std::runtime_error(what.toStdString() + " never came, at " + place.file_name() + ':'
                                 + std::to_string(place.line()));
}

} // namespace acies::scenes
