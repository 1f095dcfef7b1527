#include "sim/tabletop/go/go_game.h"
#include "sim/tabletop/go/setup_file.h"
#include "tests/fuzz/targets.h"
#include "tests/support/hosted.h"
#include "tests/support/playtests.h"

namespace acies::fuzz {
namespace {

template <class Game> std::unique_ptr<HostedGame> makeGame(Hall &hall) { return std::make_unique<Game>(hall); }

std::unique_ptr<scenes::Hosted> hostOf(const std::string &game)
{
    Diagnostics diagnostics;
    static const Documents go = documentsOf(loadGoSetup(ACIES_SOURCE "/tests/released/go-1.yaml", diagnostics).value());
    static const Documents playtest = scenes::playtestOf(ACIES_SOURCE "/tests/released/playtest-1.yaml");
    return game == goGameName ? std::make_unique<scenes::Hosted>(go, makeGame<GoGame>)
                              : std::make_unique<scenes::Hosted>(playtest, makeGame<PlaytestGame>);
}

/// An object gets the version and a fresh id, as a client would give it. Anything else goes as it is.
bool send(scenes::Hosted &hosted, scenes::Guest &guest, const std::string &text)
{
    const Json request = Json::parse(text, nullptr, false);
    const std::string answer =
        request.is_object() && !request.contains("v") ? hosted.ask(guest, request) : hosted.say(guest, text);
    return answer == "done" || answer == "file";
}

} // namespace

bool tryMessages(const std::string &bytes)
{
    std::istringstream lines(bytes);
    std::string line;
    std::getline(lines, line);
    const std::unique_ptr<scenes::Hosted> hosted = hostOf(line);
    const std::array guests{&hosted->boss(), &hosted->admit("Observer", Role::Observer), &hosted->admit("One"),
                            &hosted->admit("Two"), &hosted->invite(Role::Player)};
    const std::string hostsKey = hosted->host().keyOf(hosted->boss().id);
    bool tookAny = false;
    while (std::getline(lines, line)) {
        if (line == "wait") {
            hosted->wait(Millis{60'000});
        } else if (line == "restart") {
            hosted->restart();
        } else if (!line.empty()) {
            scenes::Guest &guest = *guests[static_cast<std::uint8_t>(line[0] - '1') % guests.size()];
            if (guest.hungUp)
                hosted->connect(guest.id);
            tookAny = send(*hosted, guest, line.substr(1)) || tookAny;
        }
    }
    for (const scenes::Guest *guest : std::span(guests).subspan(1))
        require(!scenes::has(guest->heard, hostsKey), "only the host is told the keys");
    hosted->restart();
    return tookAny;
}

} // namespace acies::fuzz
