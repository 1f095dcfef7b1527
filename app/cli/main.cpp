// acies-cli: parses the command line and calls one command.
#include "app/cli/commands.h"
#include "sim/model/limits.h"
#include "sim/study/runs.h"
#include "viewer/text/language.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#include <charconv>
#include <iostream>

namespace acies {
namespace {

/// CLI11 on its own reads 010 as 8, lets NaN through a range, and wraps negative numbers round.
template <class Number, class Target>
CLI::Option *addNumber(CLI::App *command, const std::string &name, Target &target, Number least, Number most,
                       const std::string &help)
{
    const auto read = [=, &target](const std::string &text) {
        Number value{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error == std::errc() && end == text.data() + text.size() && value >= least && value <= most) {
            target = value;
            return;
        }
        std::ostringstream message;
        message << "needs a " << (std::is_integral_v<Number> ? "whole " : "") << "number from " << least << " to "
                << most << ", not '" << text << "'";
        throw CLI::ValidationError(name, message.str());
    };
    return command->add_option_function<std::string>(name, read, help)
        ->type_name(std::is_integral_v<Number> ? "N" : "S");
}

template <class Enum, class Take>
CLI::Option *addChoice(CLI::App *command, const std::string &name, Take take, const std::string &help)
{
    return command
        ->add_option_function<std::string>(
            name, [take](const std::string &id) { take(fromId<Enum>(id).value()); }, help)
        ->check(CLI::IsMember(std::vector<std::string>(idsOf<Enum>.begin(), idsOf<Enum>.end())));
}

class CommandLine {
public:
    CommandLine()
    {
        m_options.jobs = defaultJobs();
        m_options.version = ACIES_VERSION;
        m_app.set_version_flag("--version", "Acies " ACIES_VERSION);
        m_app.footer("Exit status: 0 done, 2 bad input or usage, 1 anything else.\nTry: acies-cli simulate "
                     "shipped:/battles/first.battle.yaml");
        m_app.require_subcommand(0, 1);
        addShared(&m_app);
        addFileCommands();
        addBattleCommands();
        addReplayCommands();
        addDesignCommands();
    }

    int run(int argc, char **argv)
    {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError &error) {
            return m_app.exit(error) == 0 ? Done : BadInput;
        }
        if (m_command == nullptr) {
            std::cerr << m_app.help();
            return BadInput;
        }
        return m_command(m_options);
    }

private:
    using Command = ExitStatus (*)(const Options &);

    void speakIn(Language language)
    {
        if (!m_translatorsOwner)
            m_translatorsOwner.emplace(m_noArguments, nullptr);
        speak(language);
    }

    void addShared(CLI::App *command)
    {
        command->add_flag_callback(
            "--json", [this] { m_options.json = true; }, "Print one JSON value a line");
        const auto addMods = [this](const std::vector<std::string> &mods) {
            m_options.mods.insert(m_options.mods.end(), mods.begin(), mods.end());
        };
        command
            ->add_option_function<std::vector<std::string>>("--config", addMods,
                                                            "Lay a mod over the shipped config; may be repeated")
            ->allow_extra_args(false)
            ->type_name("DIR");
        addChoice<Language>(
            command, "--language", [this](Language language) { speakIn(language); }, "Of results and errors in words");
    }

    CLI::App *add(const std::string &name, Command command, const std::string &help)
    {
        CLI::App *parser = m_app.add_subcommand(name, help);
        parser->callback([this, command] { m_command = command; });
        addShared(parser);
        return parser;
    }

    CLI::Option *addFiles(CLI::App *command, const std::string &name, const std::string &help, int least, int most)
    {
        const auto take = [this](const std::vector<std::string> &files) {
            m_options.files.insert(m_options.files.end(), files.begin(), files.end());
        };
        return command->add_option_function<std::vector<std::string>>(name, take, help)
            ->type_name("FILE")
            ->expected(least, most)
            ->allow_extra_args(most < 0);
    }

    void addFileCommands()
    {
        addFiles(add("check", checkCommand, "Report every fault in tactics, armies, battles, mods and replays"),
                 "files", "Files, or folders of mods", 1, -1)
            ->required();
        CLI::App *place = add("place", placeCommand, "Show where a tactic puts an army's blocks");
        addFiles(place, "army", "An army", 1, 1)->required();
        addFiles(place, "tactic", "A tactic", 1, 1)->required();
        addNumber(place, "--block-size", m_options.blockSize, 1, limits::soldiersPerSide,
                  "The most foot or horse in a block");
        addFiles(add("shipped", shippedCommand, "List the files that come with Acies, or print one to start from"),
                 "file", "The one to print", 1, 1);
        add("reference", referenceCommand, "Describe every key of the YAML files");
    }

    void addOutput(CLI::App *command, const std::string &help)
    {
        command
            ->add_option_function<std::string>(
                "-o,--output", [this](const std::string &path) { m_options.output = path; }, help)
            ->type_name("FILE");
    }

    void addShard(CLI::App *command)
    {
        const auto read = [this](const std::string &text) {
            Shard shard{0, 0};
            const char *end = text.data() + text.size();
            const char *slash = std::from_chars(text.data(), end, shard.index).ptr;
            if (slash == end || *slash != '/' || std::from_chars(slash + 1, end, shard.count).ptr != end
                || shard.index < 1 || shard.index > shard.count || shard.count > limits::shards)
                throw CLI::ValidationError("--shard",
                                           "needs I/N, with I from 1 to N and N up to " + std::to_string(limits::shards)
                                               + ", not '" + text + "'");
            m_options.shard = shard;
        };
        command
            ->add_option_function<std::string>("--shard", read,
                                               "Fight only part I of N, and write it as JSON for merge")
            ->type_name("I/N");
        addOutput(command, "Write the shard to this file, whole or not at all");
        command->get_option("--output")->needs("--shard");
    }

    CLI::App *addCompare()
    {
        CLI::App *compare = add("compare", compareCommand, "Fight two plans, or two configs, on the same seeds");
        for (const int which : {0, 1}) {
            const std::string letter = which == 0 ? "a" : "b";
            compare
                ->add_option("--plan-" + letter, m_options.comparedPlans[which],
                             "The side's plan in " + letter + "; the battle's own if left out")
                ->expected(1)
                ->allow_extra_args(false)
                ->type_name("FILE");
            compare->add_option("--config-" + letter, m_options.comparedMods[which], "A mod for " + letter + " alone")
                ->allow_extra_args(false)
                ->type_name("DIR");
        }
        return compare;
    }

    CLI::App *addTournament()
    {
        CLI::App *command = add("tournament", tournamentCommand,
                                "Fight plans against each other with several armies on several fields");
        command->add_option("--plans", m_options.plans, "Tactics; the shipped ones if left out")->type_name("FILE");
        command->add_option("--armies", m_options.armies, "Armies, each fought against itself; likewise")
            ->type_name("FILE");
        command->add_option("--fields", m_options.fields, "Battles whose fields to use; likewise")->type_name("FILE");
        addNumber(command, "--runs", m_options.runs, 1, limits::runs,
                  "How many seeds for each pairing, from each end (4)");
        return command;
    }

    void addBattleCommands()
    {
        CLI::App *simulate = add("simulate", simulateCommand, "Fight one battle");
        addOutput(simulate, "Record it in this replay");
        CLI::App *odds = add("odds", oddsCommand, "Fight a battle over many seeds, and give the first side's chances");
        CLI::App *compare = addCompare();
        CLI::App *tournament = addTournament();
        CLI::App *merge = add("merge", mergeCommand, "Put the shards of a study together");
        addFiles(merge, "shards", "Every shard's file", 1, -1)->required();
        CLI::App *suggest = add("suggest", suggestCommand, "Search for the few edits that most improve a side's plan");
        CLI::Option *seconds = addNumber(suggest, "--seconds", m_options.seconds, 0.1, 1e6, "How long to search (30)");
        addNumber(suggest, "--battles", m_options.battles, 1, limits::runs,
                  "Search for this many battles instead, which is repeatable")
            ->excludes(seconds);
        CLI::App *draft = add("draft", draftCommand, "Let the computer general draft a side's plan");
        addChoice<Strength>(
            draft, "--strength", [this](Strength strength) { m_options.strength = strength; },
            "How hard it thinks (competent)");
        CLI::App *scorecard = add("scorecard", scorecardCommand, "Compare historical battles with their history");
        addFiles(scorecard, "battles", "Battles that have a history; the shipped ones if left out", 1, -1);
        addNumber(scorecard, "--runs", m_options.runs, 1, 1'000'000,
                  "How many seeds, each fought from both ends of the field (100)");

        for (CLI::App *command : {simulate, odds, compare, suggest, draft}) {
            addFiles(command, "battle", "A battle", 1, 1)->required();
            addFiles(command, "tactics", "Two tactics, in place of the battle's own", 2, 2);
        }
        for (CLI::App *command : {odds, compare})
            addNumber(command, "--runs", m_options.runs, 1, limits::runs, "How many seeds (1000)");
        for (CLI::App *command : {compare, suggest, draft})
            addNumber(command, "--side", m_options.side, 0, 1, "Whose plan and chances (0)");
        for (CLI::App *command : {suggest, draft})
            addOutput(command, "Write the plan to this tactic file");
        for (CLI::App *command : {odds, compare, tournament})
            addShard(command);
        for (CLI::App *command : {odds, compare, tournament, merge, suggest, draft})
            addCsv(command);
        odds->add_flag("--each", m_options.each, "Print every battle's result, in seed order")->excludes("--shard");
        addSeed(simulate, "The seed (1)");
        for (CLI::App *command : {odds, compare, tournament, suggest, draft, scorecard})
            addSeedAndJobs(command);
    }

    void addSeed(CLI::App *command, const std::string &help)
    {
        addNumber<Seed>(command, "--seed", m_options.seed, 0, std::numeric_limits<Seed>::max(), help);
    }

    void addSeedAndJobs(CLI::App *command)
    {
        addSeed(command, "The first seed (1)");
        addNumber(command, "--jobs", m_options.jobs, 1, 1024, "How many threads (one for each processor)");
    }

    void addCsv(CLI::App *command)
    {
        command->add_flag("--csv", m_options.csv, "Print a table for spreadsheets")->excludes("--json");
    }

    void addReplayCommands()
    {
        CLI::App *frames =
            add("frames", framesCommand, "Print the blocks of a replay at one moment, or at regular ones");
        CLI::App *when = frames->add_option_group("When")->require_option(1);
        addNumber(when, "--at", m_options.atSeconds, 0.0, 1e9, "The first tick at or after this many seconds");
        addNumber(when, "--every", m_options.everySeconds, 0.001, 1e9, "From the start, at this period in seconds");
        CLI::App *events = add("events", eventsCommand, "Print what happened in a replay, in time order");
        for (CLI::App *command : {frames, events})
            addCsv(command);
        for (CLI::App *command :
             {frames, events, add("story", storyCommand, "Tell a replay's battle in a few paragraphs"),
              add("debrief", debriefCommand, "Say what came of each line and rule of a replay's plans")})
            addFiles(command, "replay", "A replay", 1, 1)->required();
    }

    CLI::App *addBalance()
    {
        DesignOptions &design = m_options.design;
        CLI::App *command = add("balance", balanceCommand, "Fight every type against every other at equal cost");
        CLI::Option *pair =
            command->add_option("--pair", design.types, "Only these two types")->expected(2)->type_name("TYPE");
        CLI::Option *sweep =
            command->add_option("--sweep", design.sweep, "Vary this number, as in weapons.longbow.range_m")
                ->type_name("KEY")
                ->needs(pair);
        sweep->needs(
            addNumber(command, "--from", design.from, 0.0, 1e9, "Its first value")->type_name("X")->needs(sweep));
        sweep->needs(addNumber(command, "--to", design.to, 0.0, 1e9, "Its last value")->type_name("X")->needs(sweep));
        addNumber(command, "--steps", design.steps, 2, 1000, "How many values (9)")->needs(sweep);
        addCsv(command);
        command
            ->add_option_function<std::string>(
                "--expect", [&design](const std::string &path) { design.expectations = path; },
                "Check the expectations in this file; the exit status is 1 if any is missed")
            ->type_name("FILE")
            ->excludes(pair)
            ->excludes("--csv");
        addNumber(command, "--runs", m_options.runs, 1, 100'000, "How many seeds for each matchup (40)");
        addSeedAndJobs(command);
        return command;
    }

    void addDesignCommands()
    {
        DesignOptions &design = m_options.design;
        addFiles(add("new-mod", newModCommand, "Start a mod: a folder for what should differ from the shipped config"),
                 "folder", "Where", 1, 1)
            ->required();
        addFiles(add("changes", changesCommand, "List how a mod, or a replay's rules, differ from the shipped config"),
                 "source", "A mod or a replay", 1, 1);
        addChoice<FileKind>(
            add("schema", schemaCommand, "Print the JSON Schema of a kind of file, for editors"), "kind",
            [&design](FileKind kind) { design.kind = kind; }, "Of file")
            ->required();
        addOutput(add("rulebook", rulebookCommand, "Write every rule and number as a book"),
                  "An .html or .pdf file; HTML is printed if left out");
        CLI::App *losses = add("losses", lossesCommand, "Give the losses that a full block can expect from another");
        losses->add_option("types", design.types, "The attacker and the defender")
            ->expected(2)
            ->type_name("TYPE")
            ->required();
        addNumber(losses, "--range", design.rangeMetres, 0.0, 1e5, "For missiles, in metres (100)")->type_name("M");
        addChoice<Face>(
            losses, "--face", [&design](Face face) { design.face = face; }, "The defender's that is struck (front)");
        for (CLI::App *command : {losses, addBalance()})
            command->add_option("--ground", design.ground, "A kind of terrain; open ground if left out")
                ->type_name("ID");
    }

    CLI::App m_app{"Plans, fights and studies ancient and medieval battles.", "acies-cli"};
    Options m_options;
    int m_noArguments = 0;
    std::optional<QCoreApplication> m_translatorsOwner;
    Command m_command = nullptr;
};

} // namespace
} // namespace acies

int main(int argc, char **argv)
{
    try {
        std::ios::sync_with_stdio(false);
        const int status = acies::CommandLine().run(argc, argv);
        if (!std::cout.flush())
            throw std::runtime_error("cannot write the results");
        return status;
    } catch (const std::exception &fault) {
        std::cerr << "acies-cli: error: " << fault.what() << '\n';
        return acies::Failed;
    }
}
