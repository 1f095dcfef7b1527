#include "playtest/text/hosted_words.h"

#include "playtest/host/limits.h"
#include "sim/base/limits.h"

namespace acies::playtest {

using namespace viewer;

QString nameOf(Role role)
{
    switch (role) {
    case Role::Player: return Words::tr("Player", "a role");
    case Role::Observer: return Words::tr("Observer");
    case Role::Host: break;
    }
    return Words::tr("Host", "a role");
}

QString refusalText(const Refused &refusal)
{
    const QString detail = toQt(refusal.detail).left(limits::nameLetters);
    switch (refusal.reason) {
    case Refusal::Malformed: return Words::tr("The host and this program cannot understand each other.");
    case Refusal::OtherVersion:
        return Words::tr("The host speaks version %1 of the protocol, and this Acies version %2. Use the host's Acies.")
            .arg(detail, QString::number(protocolVersion));
    case Refusal::TooFast: return Words::tr("Too much was sent too fast.");
    case Refusal::BadKey: return Words::tr("The host does not know this invitation. Check it, or ask for a new one.");
    case Refusal::Revoked: return Words::tr("The host has withdrawn this invitation.");
    case Refusal::Replaced: return Words::tr("This invitation is now in use in another window or on another computer.");
    case Refusal::BadField:
        return Words::tr("The host cannot accept this '%1': it is empty, too long or invalid.").arg(detail);
    case Refusal::NotJoined: return Words::tr("Join first.");
    case Refusal::NameTaken: return Words::tr("Someone else has that name. Choose another.");
    case Refusal::NotAllowed: return Words::tr("You may not do that here.");
    case Refusal::NotYours: return Words::tr("That belongs to someone else.");
    case Refusal::NotNow: return Words::tr("That cannot be done at this point.");
    case Refusal::NotYet: return Words::tr("Not yet: your team has to wait.");
    case Refusal::NotYourTurn: return Words::tr("It is not your team's turn.");
    case Refusal::Paused: return Words::tr("The host has paused you.");
    case Refusal::NoSuchThing: return Words::tr("That does not exist, or has been removed.");
    case Refusal::BadPlan:
        return Words::tr("The host cannot take this plan: it has an error, or does not fit the field.");
    case Refusal::StillSecret: return Words::tr("That match is still being played, so its battles are secret.");
    case Refusal::Busy: return Words::tr("The host is still working on the previous request.");
    case Refusal::Full: return Words::tr("That exceeds the host's limits.");
    case Refusal::Failed: break;
    }
    return Words::tr("The host could not do that.");
}

QString windowText(const MoveWindow &window, int team, Millis now)
{
    const auto until = [now](Millis time) {
        constexpr Millis longest = Millis{1000} * limits::duration;
        return clockText(static_cast<Seconds>((std::clamp(time, now, now + longest) - now + 999) / 1000));
    };
    if (window.whose.value_or(team) != team)
        return Words::tr("It is another team's turn.");
    if (window.opens)
        return Words::tr("Your team may move in %1.").arg(until(*window.opens));
    if (window.closes)
        return Words::tr("It is your team's turn for another %1.").arg(until(*window.closes));
    return window.whose ? Words::tr("It is your team's turn.") : QString();
}

QString detailText(const Json &details, const char *key)
{
    const auto found = details.find(key);
    if (found == details.end() || found->is_null())
        return {};
    return toQt(found->is_string() ? found->get<std::string>() : messageText(*found));
}

static Seconds outageOf(const JournalEntry &entry)
{
    constexpr double longest = 1e9;
    const double since = entry.type == "outage" ? fieldOf<double>(entry.details, "since") : 0;
    return static_cast<Seconds>(std::clamp((static_cast<double>(entry.time) - since) / 1000, 0.0, longest));
}

std::optional<QString> hostEntryText(const JournalEntry &entry)
{
    const QString tag = detailText(entry.details, "tag");
    const QString text = detailText(entry.details, "text");
    const std::map<std::string, QString> texts{
        {"join", Words::tr("Agreed to take part")},
        {"connect", Words::tr("Connected")},
        {"disconnect", Words::tr("Disconnected")},
        {"outage", Words::tr("The host started again. It had last run %1 earlier").arg(clockText(outageOf(entry)))},
        {"invite", Words::tr("Invitations made: %1").arg(detailText(entry.details, "count"))},
        {"revoke", Words::tr("Revoked an invitation")},
        {"renew", Words::tr("Renewed an invitation")},
        {"erase", Words::tr("Deleted a participant's data")},
        {"pause", detailText(entry.details, "paused") == "true" ? Words::tr("Paused") : Words::tr("Resumed")},
        {"say", Words::tr("Said: %1").arg(text)},
        {"note", Words::tr("Noted: %1").arg(tag.isEmpty() ? text : '[' + tag + "] " + text)},
        {"remove_note", Words::tr("Removed a note")}};
    const auto found = texts.find(entry.type);
    return found != texts.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace acies::playtest
