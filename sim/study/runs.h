// Runs many battles on several threads. Outcomes are delivered in order, so no result depends on the threads.
#pragma once

#include "sim/battle/result.h"
#include "sim/battle/scenario.h"

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace acies {

class Simulation;

/// Fights one scenario any number of times, for callers that need not know the simulator. What it returns is
/// meaningless if `stop` was requested.
class Fighter {
public:
    explicit Fighter(const ScenarioPtr &scenario);

    Run fight(Seed seed, const std::stop_token &stop);
    /// Stops as soon as the winner is settled, which saves the pursuit.
    Outcome decide(Seed seed, const std::stop_token &stop);
    /// Returns the last battle's result as far as it was fought.
    Result resultSoFar() const;

private:
    std::shared_ptr<Simulation> m_simulation;
};

/// Counts the processors that this program may run on, which `taskset` or a cluster's scheduler may have restricted.
int defaultJobs();

/// Each thread calls `makeWorker()` once, and then calls the worker with `(index, stop token)` for its share of the
/// indices below `count`. The calling thread gets each value in order through `take`, which returns false to cancel.
/// Returns false if it was cancelled. Memory use does not grow with `count`.
template <class MakeWorker, class Take>
bool runInOrder(std::int64_t count, int jobs, MakeWorker makeWorker, const Take &take)
{
    using Value = decltype(makeWorker()(0, std::stop_token()));
    std::vector<std::optional<Value>> ring(static_cast<std::size_t>(jobs) * 64);
    std::mutex mutex;
    std::condition_variable_any changed;
    std::exception_ptr failure;
    std::int64_t started = 0;
    std::int64_t taken = 0;

    const auto work = [&](const std::stop_token &stop) {
        try {
            auto worker = makeWorker();
            std::unique_lock lock(mutex);
            while (changed.wait(lock, stop, [&] { return started < taken + std::ssize(ring); }) && started < count
                   && !stop.stop_requested()) {
                const std::int64_t index = started++;
                lock.unlock();
                Value value = worker(index, stop);
                lock.lock();
                ring[index % ring.size()] = std::move(value);
                changed.notify_all();
            }
        } catch (...) {
            const std::scoped_lock lock(mutex);
            failure = std::current_exception();
            changed.notify_all();
        }
    };
    std::vector<std::jthread> threads;
    threads.reserve(jobs);
    for (int i = 0; i < std::min<std::int64_t>(jobs, count); ++i)
        threads.emplace_back(work);

    for (std::int64_t index = 0; index < count; ++index) {
        std::unique_lock lock(mutex);
        std::optional<Value> &slot = ring[index % ring.size()];
        changed.wait(lock, [&] { return slot || failure; });
        if (failure)
            std::rethrow_exception(failure);
        const Value value = *std::exchange(slot, std::nullopt);
        ++taken;
        changed.notify_all();
        lock.unlock();
        if (!take(value))
            return false;
    }
    return true;
}

} // namespace acies
