// A server on a thread of its own, so that nothing the window does can hold the players up.
#pragma once

#include "app/network/server.h"

#include <QThread>

namespace acies {

class ServerThread : public QThread {
public:
    explicit ServerThread(std::unique_ptr<Server> server)
    {
        server->moveToThread(this);
        connect(this, &QThread::finished, server.release(), &QObject::deleteLater);
        start();
    }
    ServerThread(const ServerThread &) = delete;
    ServerThread &operator=(const ServerThread &) = delete;
    ~ServerThread() override
    {
        quit();
        wait();
    }
};

} // namespace acies
