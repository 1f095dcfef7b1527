#include "playtest/host/host.h"

#include "playtest/host/limits.h"

namespace acies::playtest {
namespace {

/// Compares in constant time, so that the timing does not reveal where the keys differ.
bool isSameKey(const std::string &given, const std::string &key)
{
    unsigned difference = given.size() == key.size() && !key.empty() ? 0 : 1;
    for (std::size_t i = 0; i < std::min(given.size(), key.size()); ++i)
        difference |= static_cast<std::uint8_t>(given[i] ^ key[i]);
    return difference == 0;
}

/// Only the staff see notes. A chat entry lists its recipients in "to", unless the staff sent it to everyone.
bool mayReceive(const Participant &person, const JournalEntry &entry)
{
    if (person.role != Role::Player)
        return true;
    const auto recipients = entry.details.find("to");
    return entry.type == "say"
        && (recipients == entry.details.end()
            || std::find(recipients->begin(), recipients->end(), person.id) != recipients->end());
}

std::string versioned(Json message)
{
    message["v"] = protocolVersion;
    return messageText(message);
}

} // namespace

std::uint64_t secretNumber()
{
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
}

Host::Host(std::unique_ptr<SessionStore> store, const GameMaker &makeGame, Path scratch, std::uint64_t randomSeed)
{
    m_context.people = store->all<Participant>("person");
    for (auto &[id, person] : m_context.people) {
        person.id = id;
        person.present = false;
    }
    m_credentials = store->all<Credential>("pass");
    m_address = store->single<std::string>("address");
    m_context.now = m_hostedBefore = m_clockSavedAt = store->single<Millis>("clock");
    m_stoppedAt = store->single<std::optional<Millis>>("last seen");
    for (const char *type : {"say", "note"})
        for (const JournalEntry &entry : store->journal(type))
            m_chatAndNotes[entry.id] = entry;
    m_context.store = std::move(store);
    m_context.scratchFolder = std::move(scratch);
    m_context.rng.seed(randomSeed);
    m_game = makeGame(m_context);
}

void Host::setTime(Millis elapsed, Millis unixTime)
{
    m_context.now = m_hostedBefore + elapsed;
    m_context.unixTime = unixTime;
    m_context.waited = 0;
    if (m_stoppedAt)
        m_context.log(nobody, "outage", {{"since", toJson(std::exchange(m_stoppedAt, std::nullopt))}});
    m_game->tick();
}

void Host::setAddress(const std::string &address)
{
    m_address = address;
    m_context.store->put("address", 0, address);
}

std::string Host::keyOf(PersonId person) const
{
    const auto credential = m_credentials.find(person);
    return credential != m_credentials.end() ? credential->second.key : std::string();
}

std::string Host::invitationOf(PersonId person) const
{
    return m_address + '/' + std::to_string(person) + '/' + keyOf(person);
}

void Host::receive(ConnectionId connection, std::string_view text)
{
    std::optional<std::int64_t> id;
    try {
        refuseUnless(text.size() <= limits::requestBytes, Refusal::Malformed);
        if (isAuthenticated(connection))
            refuseUnless(
                m_rateLimiters[m_connections[connection].person].spend(RateLimiter::costOf(text.size()), m_context.now),
                Refusal::TooFast);
        const Json message = parseMessage(text);
        refuseUnless(message.value("v", Json()) == protocolVersion, Refusal::OtherVersion,
                     std::to_string(protocolVersion));
        if (!isAuthenticated(connection))
            return handleHello(connection, message);
        id = fieldOf<std::int64_t>(message, "id");
        handleRequest(connection, message, *id);
    } catch (const Refused &refused) {
        refuse(connection, id || endsConnection(refused.reason) ? refused : Refused(Refusal::Malformed, refused.detail),
               id);
    }
}

void Host::handleHello(ConnectionId connection, const Json &hello)
{
    constexpr std::size_t longestToken = 64;
    refuseUnless(fieldOf<std::string>(hello, "type") == "hello", Refusal::Malformed, "type");
    const auto id = fieldOf<PersonId>(hello, "person");
    refuseUnless(isSameKey(fieldOf<std::string>(hello, "key"), keyOf(id)) && m_context.people.contains(id),
                 Refusal::BadKey);
    const Participant &person = m_context.people[id];
    refuseUnless(!person.revoked, Refusal::Revoked);
    Connection fresh;
    fresh.person = id;
    fresh.client = textIn(hello, "client", longestToken);
    fresh.scripted = fieldOf<std::optional<bool>>(hello, "scripted").value_or(false);
    refuseUnless(m_rateLimiters[id].spend(limits::pointsForAHello, m_context.now), Refusal::TooFast);

    disconnectPerson(id, Refusal::Replaced);
    m_connections[connection] = fresh;
    setPresent(id, true);
    const SessionStore &store = *m_context.store;
    Json welcome = toJson(
        Welcome{store.documents().at("game"), m_game->title(), m_game->consent(), store.path().has_value(), person});
    welcome["type"] = "welcome";
    answer(connection, std::move(welcome));
}

void Host::handleRequest(ConnectionId connection, const Json &request, std::int64_t id)
{
    const auto type = fieldOf<std::string>(request, "type");
    const Connection &from = m_connections[connection];
    Participant &who = m_context.people[from.person];
    Credential &credential = m_credentials[who.id];
    if (credential.client == from.client && id <= credential.lastRequestId)
        return answer(connection, {{"type", "done"}, {"id", id}, {"repeated", true}});
    refuseUnless(who.hasJoined() || type == "join", Refusal::NotJoined);
    refuseUnless(who.role == Role::Host || credential.journalBytes < limits::journalBytesEach, Refusal::Full);
    if (type == "fetch")
        return startFetch(connection, request, id);

    const std::int64_t written = m_context.store->journalBytesWritten();
    constexpr Millis longestWait = 24 * 3600 * 1000;
    m_context.waited =
        std::clamp<Millis>(fieldOf<std::optional<Millis>>(request, "waited_ms").value_or(0), 0, longestWait);
    dispatch(who, type, request);
    if (from.scripted && !std::exchange(who.scripted, true))
        savePerson(who);
    credential = {credential.key, from.client, id,
                  credential.journalBytes + m_context.store->journalBytesWritten() - written};
    m_context.store->put("pass", who.id, credential);
    answer(connection, {{"type", "done"}, {"id", id}});
}

/// Prepares the file in the background. On success it is sent as a binary message, and no "done" follows.
void Host::startFetch(ConnectionId connection, const Json &request, std::int64_t id)
{
    Connection &from = m_connections[connection];
    refuseUnless(!from.fetching, Refusal::Busy);
    const FileMaker make = m_game->fetch(m_context.people[from.person], request);
    from.fetching = true;
    m_context.jobs.emplace_back([=, this](const std::stop_token &stop) -> std::function<void()> {
        try {
            std::string bytes = make(stop);
            refuseUnless(bytes.size() <= limits::answerBytes, Refusal::Full);
            return [this, connection, made = std::move(bytes)] {
                if (isAuthenticated(connection))
                    m_connections[connection].file = made;
            };
        } catch (const Refused &refused) {
            return [=, this] {
                if (isAuthenticated(connection)) {
                    m_connections[connection].fetching = false;
                    refuse(connection, refused, id);
                }
            };
        }
    });
}

void Host::answer(ConnectionId connection, Json message)
{
    m_answers.push_back({connection, Outgoing::Kind::Text, versioned(std::move(message))});
}

void Host::refuse(ConnectionId connection, const Refused &refused, std::optional<std::int64_t> id)
{
    answer(connection,
           {{"type", "refused"}, {"id", toJson(id)}, {"reason", idOf(refused.reason)}, {"detail", refused.detail}});
    if (endsConnection(refused.reason)) {
        m_answers.push_back({connection, Outgoing::Kind::Close, {}});
        removeConnection(connection);
    }
}

void Host::disconnectPerson(PersonId person, Refusal reason)
{
    const auto found = std::find_if(m_connections.begin(), m_connections.end(),
                                    [person](const auto &each) { return each.second.person == person; });
    if (found != m_connections.end())
        refuse(found->first, Refused(reason));
}

void Host::removeConnection(ConnectionId connection)
{
    if (const auto gone = m_connections.extract(connection))
        setPresent(gone.mapped().person, false);
}

/// Connections are logged only for people who have consented to being recorded.
void Host::setPresent(PersonId person, bool present)
{
    m_context.people[person].present = present;
    if (m_context.people[person].hasJoined())
        m_context.log(person, present ? "connect" : "disconnect");
}

Json Host::staffView(Role role) const
{
    Json view = m_game->staffView();
    for (const auto &[id, person] : m_context.people) {
        Json &part = view[partName("person", id)] = toJson(person);
        if (role == Role::Host)
            part["invitation"] = invitationOf(id);
    }
    return view;
}

Json Host::changesFor(Connection &connection, const Json &view) const
{
    const Participant &person = m_context.people.at(connection.person);
    Json changes = Json::object();
    if (!connection.sentView) {
        changes["setting"] = m_game->setting(person);
        connection.sentView = Json::object();
        connection.lastTalkId = 0;
    }
    for (auto part = connection.sentView->begin(); part != connection.sentView->end();)
        if (view.contains(part.key())) {
            ++part;
        } else {
            changes[part.key()] = nullptr;
            part = connection.sentView->erase(part);
        }
    for (auto part = view.begin(); part != view.end(); ++part)
        if (Json &shown = (*connection.sentView)[part.key()]; shown != *part)
            changes[part.key()] = shown = *part;
    for (auto entry = m_chatAndNotes.upper_bound(connection.lastTalkId); entry != m_chatAndNotes.end(); ++entry) {
        connection.lastTalkId = entry->first;
        if (mayReceive(person, entry->second))
            changes[partName("talk", entry->first)] = toJson(entry->second);
    }
    return changes;
}

/// Views are sent before answers, so that a client that receives "done" can already see the request's effect.
std::vector<Outgoing> Host::commitAndCollect(const std::function<bool(ConnectionId)> &isBehind)
{
    constexpr Millis clockSaveInterval = 5000;
    if (m_context.store->hasChanges() || m_context.now - m_clockSavedAt >= clockSaveInterval) {
        m_context.store->put("clock", 0, m_clockSavedAt = m_context.now);
        if (m_context.unixTime > 0)
            m_context.store->put("last seen", 0, m_context.unixTime);
    }
    m_context.store->commit();

    std::vector<Outgoing> sent;
    std::map<Role, Json> staffViews;
    for (auto &[id, connection] : m_connections) {
        const Participant &person = m_context.people[connection.person];
        if (!person.hasJoined() || isBehind(id))
            continue;
        Json own;
        Json &view = person.role == Role::Player ? own : staffViews[person.role];
        if (person.role == Role::Player)
            (view = m_game->playerView(person.id))[partName("person", person.id)] = toJson(person);
        else if (view.is_null())
            view = staffView(person.role);
        if (const int number = m_game->settingNumberOf(person.id);
            std::exchange(connection.settingNumber, number) != number)
            connection.sentView.reset();
        const bool whole = !connection.sentView;
        if (Json changes = changesFor(connection, view); !changes.empty())
            sent.push_back(
                {id, Outgoing::Kind::Text,
                 versioned(
                     {{"type", "view"}, {"whole", whole}, {"now", m_context.now}, {"parts", std::move(changes)}})});
        if (connection.file) {
            sent.push_back({id, Outgoing::Kind::File, *std::exchange(connection.file, std::nullopt)});
            connection.fetching = false;
        }
    }
    std::move(m_answers.begin(), m_answers.end(), std::back_inserter(sent));
    m_answers.clear();
    return sent;
}

} // namespace acies::playtest
