// Turns the signals that would kill the program without a word into a request to stop.
#pragma once

namespace acies {

/// Call it first. A file that outgrows its size limit then gives an error to its writer. Ctrl+C, SIGTERM and SIGHUP end
/// the program with a message and status 1. A signal that the parent chose to ignore, as `nohup` does, stays ignored.
void handleSignals();

/// From here on those three signals only set `wasInterrupted`, so that work can stop in good order. A second signal
/// ends the program, and so does taking more than a few seconds over it.
void deferInterrupts();
bool wasInterrupted();

} // namespace acies
