// Work that runs off the window's thread, so that nothing freezes it.
#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <stop_token>

namespace acies {

/// One job at a time: starting another cancels the last, whose result is then never delivered.
class Task : public QObject {
    Q_OBJECT

public:
    /// What a job can do from its own thread.
    class Control {
    public:
        Control(Task &task, std::stop_token stop) : m_task(task), m_stop(std::move(stop)) { m_clock.start(); }

        bool isCancelled() const { return m_stop.stop_requested(); }
        const std::stop_token &stopToken() const { return m_stop; }
        /// True a few times a second: often enough to show progress.
        bool isDue();
        /// `share` is negative when the end is unknown.
        void report(const QString &text, double share = -1);
        /// Reports, if that is due. False once the job is cancelled.
        bool goesOn(const QString &text, double share);
        /// Calls `call` on the window's thread, unless the job has been cancelled by then.
        void post(std::function<void()> call);

    private:
        Task &m_task;
        std::stop_token m_stop;
        QElapsedTimer m_clock;
    };

    explicit Task(QObject *parent = nullptr) : QObject(parent) {}
    ~Task() override;

    /// `work(Control &)` runs in the background, and `done` gets its value on the window's thread.
    template <class Work, class Done> void start(Work work, Done done)
    {
        run([work = std::move(work), done = std::move(done)](Control &control) mutable -> std::function<void()> {
            return [done, value = work(control)]() mutable { done(value); };
        });
    }
    void cancel();
    bool isRunning() const { return m_running; }

Q_SIGNALS:
    void runningChanged(bool running);
    void progressed(const QString &text, double share);
    /// The job threw, as when memory runs out.
    void failed(const QString &reason);

private:
    void run(std::function<std::function<void()>(Control &)> job);
    void setRunning(bool running);

    QThreadPool m_pool;
    std::stop_source m_stop;
    bool m_running = false;
};

} // namespace acies
