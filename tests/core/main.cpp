// Checks what differs between processors and operating systems: arithmetic, text, and files. It uses no Qt.
#include "sim/battle/simulation.h"
#include "sim/io/output.h"
#include "sim/io/system.h"
#include "sim/replay/recorder.h"
#include "sim/replay/replay.h"
#include "tests/support/scenes.h"

#include <fstream>
#include <iostream>
#include <source_location>

acies::scenes::Text acies::scenes::messages(const Diagnostics &diagnostics)
{
    Text all;
    for (const Diagnostic &each : diagnostics.sorted())
        all += each.location.file + ':' + std::to_string(each.location.line) + ": problem "
            + std::to_string(static_cast<int>(each.problem.core)) + ' ' + joined(each.details) + '\n';
    return all;
}

namespace acies::scenes {
namespace {

namespace fs = std::filesystem;

constexpr const char *foreignName = "Плани 战 é";

/// What each check starts with.
struct Bench {
    Path released; ///< The folder of files that released versions wrote.
    ScratchFolder scratch;
    Path folder = scratch.path() / foreignName;
    Diagnostics diagnostics;

    explicit Bench(Path releasedFolder) : released(std::move(releasedFolder)) { fs::create_directory(folder); }
    std::ptrdiff_t fileCount() const { return std::distance(fs::directory_iterator(folder), {}); }
    Text bytesOf(const Text &name) const { return firstBytesOf(folder / name, 1 << 20); }
};

void expect(bool holds, const Text &found = {}, std::source_location place = std::source_location::current())
{
    if (!holds)
        throw std::runtime_error("line " + std::to_string(place.line()) + ' ' + found);
}

/// A commit that changes these hashes must say why.
void battlesKeepTheirHashes(Bench & /*bench*/)
{
    std::vector<Text> hashes;
    for (const Battle &each : {mirrorMatch(), onHardGround(broadBattle(96)), shipped("battles/first.battle.yaml")})
        hashes.push_back(Simulation(scenarioOf(each)).fight(1).hash);
    expect(joined(hashes) == "47e0ff88d6858122, 469b493070b3f2c4, c680ee40f29b9505", joined(hashes));
}

void manySeedsOnTwoThreadsKeepTheirHashes(Bench & /*bench*/)
{
    std::uint64_t sum = 0;
    fightMany(scenarioOf(onHardGround(mirrorMatch())), {1, 100}, 2, [&](const Result &result) {
        sum += std::stoull(result.hash, nullptr, 16);
        return true;
    });
    expect(sum == 13081303642042420792ULL, std::to_string(sum));
}

void aBattleWithForeignLettersIsSavedAndReadBack(Bench &bench)
{
    Battle battle = mirrorMatch();
    battle.name = foreignName;
    const Text text = battleText(battle);
    expect(text.find(Text("name: ") + foreignName + '\n') != Text::npos, text);
    expect(saveBytes(bench.folder / "é.battle.yaml", text, bench.diagnostics));
    const std::optional<LoadedBattle> loaded = loadBattle(bench.folder / "é.battle.yaml", {}, bench.diagnostics);
    expect(loaded && loaded->battle.name == foreignName);
}

void textIsReadAsEditorsSaveIt(Bench &bench)
{
    using namespace std::string_literals;
    for (const Text &bytes : {"é\n"s, "\xEF\xBB\xBFé\r\n"s, "\xFF\xFE\xE9\0\r\0\n\0"s, "\xFE\xFF\0\xE9\0\n"s}) {
        expect(saveBytes(bench.folder / "text", bytes, bench.diagnostics) && bench.bytesOf("text") == bytes);
        expect(readText(bench.folder / "text", bench.diagnostics) == "é\n", bytes);
    }
    expect(saveBytes(bench.folder / "text", "caf\xE9 au lait", bench.diagnostics));
    expect(!readText(bench.folder / "text", bench.diagnostics));
}

void aSaveAppearsWholeOrNotAtAll(Bench &bench)
{
    expect(saveBytes(bench.folder / "plan", "old", bench.diagnostics));
    {
        PendingFile dropped(bench.folder / "plan");
        expect(dropped.write("new", bench.diagnostics) && bench.fileCount() == 2);
    }
    expect(bench.bytesOf("plan") == "old" && bench.fileCount() == 1);

    FileBatch batch;
    expect(batch.addText(bench.folder / "plan", "new", bench.diagnostics));
    expect(batch.addText(bench.folder / "army", "too", bench.diagnostics) && batch.commit(bench.diagnostics));
    expect(bench.bytesOf("plan") == "new" && bench.bytesOf("army") == "too" && bench.fileCount() == 2);
    expect(!saveBytes(bench.folder / "missing" / "plan", "new", bench.diagnostics));
}

void onlyAbandonedFilesAreSweptAway(Bench &bench)
{
    PendingFile inUse(bench.folder / "first");
    expect(inUse.write("first", bench.diagnostics));
    std::ofstream(bench.folder / ".acies-1.part") << "left by a crash";
    expect(saveBytes(bench.folder / "second", "second", bench.diagnostics));
    expect(!fs::exists(bench.folder / ".acies-1.part") && inUse.commit(bench.diagnostics));

    Path gone;
    {
        const ScratchFolder other;
        gone = other.path();
        expect(fs::exists(gone) && fs::exists(bench.folder));
    }
    expect(!fs::exists(gone));
}

void aLockHasOneHolder(Bench &bench)
{
    FileHandle first(bench.folder / "lock", FileHandle::Use::UpdateOrCreate);
    const FileHandle second(bench.folder / "lock", FileHandle::Use::Update);
    expect(first && second && first.tryLock() && !second.tryLock());
    first = FileHandle();
    expect(second.tryLock());
}

void aReplayCanBeSavedOverWhileItIsWatched(Bench &bench)
{
    const Path path = bench.folder / "战.replay";
    const ScenarioPtr scenario = scenarioOf(mirrorMatch());
    const std::optional<Result> first = recordBattle(scenario, 1, path, bench.diagnostics);
    const std::shared_ptr<Replay> watched = Replay::open(path, bench.diagnostics);
    expect(watched && watched->moveToCopy(bench.scratch.path() / "copy", bench.diagnostics));

    const std::optional<Result> second = recordBattle(scenario, 2, path, bench.diagnostics);
    const std::shared_ptr<Replay> reopened = Replay::open(path, bench.diagnostics);
    expect(reopened && reopened->summary().result == second && second != first);
    expect(watched->summary().result == first && watched->frame(watched->lastTick(), bench.diagnostics));
}

void releasedFilesOpen(Bench &bench)
{
    expect(loadBattle(bench.released / "battle-1.yaml", {}, bench.diagnostics).has_value());
    for (const char *name : {"replay-1.replay", "replay-2.replay"}) {
        const std::shared_ptr<Replay> replay = Replay::open(bench.released / name, bench.diagnostics);
        expect(replay && replay->frame(replay->lastTick(), bench.diagnostics), name);
    }
}

int runChecks(const Path &released, const Text &argument)
{
    int failures = 0;
    const auto run = [&](const char *name, const std::function<void(Bench &)> &check) {
        Bench bench(released);
        try {
            check(bench);
            std::cout << "PASS " << name << '\n';
        } catch (const std::exception &fault) {
            std::cout << "FAIL " << name << ": " << fault.what() << '\n' << messages(bench.diagnostics);
            ++failures;
        }
    };
    run("pinned hashes", battlesKeepTheirHashes);
    run("a hundred seeds", manySeedsOnTwoThreadsKeepTheirHashes);
    run("arguments in UTF-8", [&](Bench &) { expect(argument == foreignName, argument); });
    run("foreign letters", aBattleWithForeignLettersIsSavedAndReadBack);
    run("encodings", textIsReadAsEditorsSaveIt);
    run("atomic saves", aSaveAppearsWholeOrNotAtAll);
    run("abandoned files", onlyAbandonedFilesAreSweptAway);
    run("locks", aLockHasOneHolder);
    run("saving over a replay", aReplayCanBeSavedOverWhileItIsWatched);
    run("released files", releasedFilesOpen);
    return failures == 0 ? 0 : 1;
}

} // namespace
} // namespace acies::scenes

/// The arguments are the folder of released files, and `foreignName`.
int main(int argc, char **argv)
{
    try {
        acies::keepStandardStreamsExact();
        return argc == 3 ? acies::scenes::runChecks(argv[1], argv[2]) : 2;
    } catch (const std::exception &fault) {
        std::cerr << fault.what() << '\n';
        return 1;
    }
}
