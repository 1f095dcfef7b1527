// A user of the Playtest view, who has to wait for what the host sends.
#pragma once

#include "playtest/ui/lobby/client_session.h"
#include "playtest/ui/rooms/remote_replay_viewer.h"
#include "tests/playtest/playtests.h"
#include "tests/support/await.h"
#include "tests/support/user.h"

namespace acies::scenes {

class PlaytestUser : public User {
public:
    explicit PlaytestUser(const std::optional<Path> &home = {}) : User({1280, 720}, home)
    {
        workspace.show("playtest");
    }

    void awaitVisible(const QString &name)
    {
        await([&] { return sees(name); }, name);
        wait();
    }
    void awaitText(const QString &path, const QString &part)
    {
        await([&] { return sees(path.section('/', -1)) && text(path).contains(part); });
    }
    playtest::Client &client() { return window.findChild<playtest::ClientSession *>()->client(); }
    void awaitIdle()
    {
        await([this] { return client().isIdle(); });
        wait();
    }

    void write(const QString &path, const QString &words)
    {
        wait();
        find(path).setFocus();
        type(words);
        press(Qt::Key_Return);
    }

    void agree(const QString &name)
    {
        awaitVisible("pseudonym");
        write("pseudonym", name);
        awaitVisible("leave");
    }

    void join(const QString &invitation, const QString &name)
    {
        write("invitation", invitation);
        agree(name);
    }

    viewer::Clock &clock()
    {
        awaitVisible("timeline");
        for (playtest::RemoteReplayViewer *viewer : window.findChildren<playtest::RemoteReplayViewer *>())
            if (viewer->isVisible())
                return viewer->page().clock();
        throw std::runtime_error("no battle is on show");
    }

    void checkFit()
    {
        QCOMPARE(window.size(), QSize(1280, 720));
        for (const QScrollArea *area : window.findChildren<QScrollArea *>())
            QVERIFY2(!area->isVisible() || area->widget()->width() <= area->viewport()->width(),
                     area->parent()->metaObject()->className());
        for (const QLabel *label : window.findChildren<QLabel *>())
            QVERIFY2(label->textFormat() == Qt::PlainText || label->text().isEmpty(), qPrintable(label->text()));
    }
};

} // namespace acies::scenes
