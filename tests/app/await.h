// Waits for what another thread or process brings about.
#pragma once

#include <QTest>

#include <functional>
#include <stdexcept>

namespace acies::scenes {

/// Runs the event loop meanwhile, and throws if it takes far too long.
inline void await(const std::function<bool()> &holds, const QString &what = "it")
{
    if (!QTest::qWaitFor(holds, 120'000))
        throw std::runtime_error(what.toStdString() + " never came");
}

} // namespace acies::scenes
