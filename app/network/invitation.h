// An invitation as people pass it on: acies://127.0.0.1:4000/3/KEY, or acies+tls://… if the link is encrypted.
#pragma once

#include "sim/hosting/protocol.h"

#include <QSslConfiguration>
#include <QUrl>

namespace acies {

struct Invitation {
    QString host;
    int port = 0;
    bool encrypted = false;
    PersonId person = nobody;
    QString key;

    /// It may stand among other text, as in a line of a message. Nothing if there is none, or if it would send
    /// anything off this computer in the clear.
    static std::optional<Invitation> findIn(const QString &text);
    /// All before the person.
    QString address() const;
    QUrl socketUrl() const;
};

/// Each invitation's key is the pre-shared key of its link, so there are no certificates, and no invitation opens
/// another's traffic.
QSslConfiguration keyedTls();

} // namespace acies
