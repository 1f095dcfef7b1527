// acies-cli: parses the command line and calls one command.
#include "app/cli/commands.h"
#include "sim/model/limits.h"
#include "sim/study/runs.h"

#include <CLI/CLI.hpp>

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

class CommandLine {
public:
    CommandLine()
    {
        m_options.jobs = defaultJobs();
        m_app.set_version_flag("--version", "Acies " ACIES_VERSION);
        m_app.footer("Exit status: 0 done, 2 bad input or usage, 1 anything else.\nTry: acies-cli simulate "
                     "shipped:/battles/first.battle.yaml");
        m_app.require_subcommand(0, 1);
        addShared(&m_app);
        addFileCommands();
        addBattleCommands();
        addReplayCommands();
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

    void addBattleCommands()
    {
        CLI::App *simulate = add("simulate", simulateCommand, "Fight one battle");
        simulate
            ->add_option_function<std::string>(
                "-o,--output", [this](const std::string &path) { m_options.output = path; }, "Record it in this replay")
            ->type_name("FILE");
        CLI::App *odds = add("odds", oddsCommand, "Fight a battle over many seeds, and give the first side's chances");
        addNumber(odds, "--runs", m_options.runs, 1, limits::runs, "How many battles (1000)");
        odds->add_flag("--each", m_options.each, "Print every battle's result, in seed order");
        CLI::App *scorecard = add("scorecard", scorecardCommand, "Compare historical battles with their history");
        addFiles(scorecard, "battles", "Battles that have a history; the shipped ones if left out", 1, -1);
        addNumber(scorecard, "--runs", m_options.runs, 1, 1'000'000,
                  "How many seeds, each fought from both ends of the field (100)");
        for (CLI::App *command : {simulate, odds}) {
            addFiles(command, "battle", "A battle", 1, 1)->required();
            addFiles(command, "tactics", "Two tactics, in place of the battle's own", 2, 2);
        }
        for (CLI::App *command : {simulate, odds, scorecard})
            addNumber<Seed>(command, "--seed", m_options.seed, 0, std::numeric_limits<Seed>::max(),
                            command == simulate ? "The seed (1)" : "The first seed (1)");
        for (CLI::App *command : {odds, scorecard})
            addNumber(command, "--jobs", m_options.jobs, 1, 1024, "How many threads (one for each processor)");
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
            command->add_flag("--csv", m_options.csv, "Print a table for spreadsheets")->excludes("--json");
        for (CLI::App *command :
             {frames, events, add("story", storyCommand, "Tell a replay's battle in a few paragraphs"),
              add("debrief", debriefCommand, "Say what came of each line and rule of a replay's plans")})
            addFiles(command, "replay", "A replay", 1, 1)->required();
    }

    CLI::App m_app{"Plans, fights and studies ancient and medieval battles.", "acies-cli"};
    Options m_options;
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
