#include "sim/io/interrupts.h"

#include <atomic>
#include <csignal>
#include <ctime>
#include <string_view>

#include <poll.h>
#include <unistd.h>

namespace acies {
namespace {

// These are globals because a signal handler has no other way to keep state.
std::atomic<bool> deferred = false;
std::atomic<long long> interruptedAt = 0; ///< In milliseconds since the system started, or 0 for never.

extern "C" void noteInterrupt(int /*signal*/)
{
    constexpr unsigned secondsToStop = 5;
    constexpr int duplicateSignalMs = 300; // timeout(1) signals twice: once to the program, and once to its group.
    timespec clock{};
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const long long now = clock.tv_sec * 1000LL + clock.tv_nsec / 1'000'000;
    if (long long first = 0; deferred && interruptedAt.compare_exchange_strong(first, now)) {
        alarm(secondsToStop);
        return;
    }
    if (deferred && now - interruptedAt < duplicateSignalMs)
        return;
    constexpr std::string_view message = "Stopped by a signal.\n";
    // Standard error may be a full pipe, and the write must not block.
    if (pollfd errors{STDERR_FILENO, POLLOUT, 0}; poll(&errors, 1, 0) > 0)
        static_cast<void>(!write(STDERR_FILENO, message.data(), message.size()));
    _exit(1);
}

} // namespace

void handleSignals()
{
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGALRM})
        if (std::signal(signal, noteInterrupt) == SIG_IGN && signal != SIGALRM)
            static_cast<void>(std::signal(signal, SIG_IGN));
}

void deferInterrupts() { deferred = true; }
bool wasInterrupted() { return interruptedAt != 0; }

} // namespace acies
