#include "sim/files/interrupts.h"

#include <atomic>
#include <csignal>
#include <string_view>

#include <poll.h>
#include <unistd.h>

namespace acies {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<bool> deferred = false;
std::atomic<bool> interrupted = false;

extern "C" void noteInterrupt(int /*signal*/)
{
    constexpr unsigned secondsToStop = 5;
    if (deferred && !interrupted.exchange(true)) {
        alarm(secondsToStop);
        return;
    }
    constexpr std::string_view message = "Stopped by a signal.\n";
    if (pollfd errors{STDERR_FILENO, POLLOUT, 0}; poll(&errors, 1, 0) > 0) // It may be a pipe that is full.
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
bool wasInterrupted() { return interrupted; }

} // namespace acies
