#include "tabletop/board/core/interpreter.h"
#include "tabletop/board/core/search.h"
#include "tests/support/temp_folder.h"
#include "tests/support/test.h"
#include "tests/tabletop/board_games.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::tabletop;
using namespace acies::scenes;
using board::ErrorCode;

namespace {

/// Shared declarations. They fill one line, so the source that a test adds begins on line 2.
const std::string prelude =
    "begin map m type hexagonal vertical 4 4; terrain loc clear; terrain loc woods; woods: 0202; clear: rest; end map "
    "type player = Red | Blue; define unit { side: player, power: int }; relation at : unit <-> hex; "
    "unit A { side = Red, power = 2 }; unit B { side = Blue }; at : A <-> m.0101; at : B <-> 0102; "
    "variable n : int; variable k : int; variable cells : set(hex); variable flag : bool;\n";

std::string sop(const std::string &statements) { return "begin sop " + statements + " end sop "; }

std::string repeated(const std::string &text, int count)
{
    std::string all;
    for (int i = 0; i < count; ++i)
        all += text;
    return all;
}

board::RulesErrors errorsOf(const std::string &source)
{
    board::RulesErrors errors;
    board::compileRules(source, errors);
    return errors;
}

void addCase(const char *name, ErrorCode flaw, const std::string &source)
{
    QTest::newRow(name) << static_cast<int>(flaw) << toQt(source);
}

void addColumns()
{
    QTest::addColumn<int>("flaw");
    QTest::addColumn<QString>("source");
}

/// Checks the single error that `find` returns. A "$" in the test's source marks where the error must be reported.
void compareError(const std::function<board::RulesErrors(const std::string &)> &find)
{
    QFETCH(int, flaw);
    QFETCH(QString, source);
    const qsizetype column = source.indexOf('$') + 1;
    const board::RulesErrors errors = find(prelude + source.remove('$').toStdString());
    QVERIFY(!errors.empty());
    const QString text = rulesErrorText(errors.back(), "f");
    QVERIFY2(errors.size() == 1 && static_cast<int>(errors[0].code) == flaw, qPrintable(text));
    QVERIFY2(text.startsWith(QString("f:2:%1: error: ").arg(column)), qPrintable(text));
    QVERIFY2(text.size() > 40 && !text.contains('%'), qPrintable(text));
}

} // namespace

class TestBoardLanguage : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySyntaxErrorIsReportedOnce()
    {
        std::string rules = shippedRules("strike_force_one");
        std::set<int> lines;
        for (const auto &[good, bad] : {std::pair("terrain loc town;", "terrain loc;"),
                                        {"variable turn : int;", "variable turn : int"},
                                        {"show AE \"Attackers eliminated\";", "show AE 7 8;"},
                                        {"[t: int, 1..4]", "[t: int 1..4]"},
                                        {"turn := t;", "turn := ;"},
                                        {"u.moves -= 1;", "u.moves -= (1;"},
                                        {"begin if meets then", "begin if meets than"},
                                        {"DR : retreat(target);", "DR : retreat(target;"},
                                        {"end findall", "end findal"}}) {
            lines.insert(board::lineAt(rules, rules.find(good)));
            rules = replaced(rules, good, bad);
        }
        std::set<int> found;
        for (const board::RulesError &error : errorsOf(rules))
            QVERIFY(found.insert(error.line).second);
        QCOMPARE(found, lines);
        QCOMPARE(errorsOf(prelude + "begin procedure a begin if flag then end procedure begin procedure b n := 1;"
                          + sop("n := ;"))
                     .size(),
                 3U);
    }
    void eachCompileErrorIsReportedAtItsLocation_data()
    {
        addColumns();
        const std::string idle = sop("");
        const std::string go = "begin action go(player p) n += 1; end action ";
        addCase("semicolon", ErrorCode::ExpectedSymbol, sop("n := 1$ k := 2;"));
        addCase("quote", ErrorCode::UnclosedQuote, idle + "game \"Chess;$");
        addCase("keyword", ErrorCode::ExpectedName, "variable $stop : int;");
        addCase("number", ErrorCode::ExpectedNumber, "variable v : int[$a-3];");
        addCase("text", ErrorCode::ExpectedText, "game $Chess;");
        addCase("type", ErrorCode::ExpectedType, "variable v : $3;");
        addCase("value", ErrorCode::ExpectedValue, sop("n := 1 + $;"));
        addCase("declaration", ErrorCode::ExpectedDeclaration, idle + "$n := 1;");
        addCase("end", ErrorCode::ExpectedEnd, sop("begin if flag then n := 1; $end for"));
        addCase("block", ErrorCode::ExpectedOneOf, sop("begin $loop end loop"));
        addCase("long name", ErrorCode::WordTooLong, "variable $" + repeated("a", 65) + " : int;");
        addCase("name", ErrorCode::UnknownName, sop("n := $nn + 1;"));
        addCase("name after letters of two bytes", ErrorCode::UnknownName, "game \"ação\"; " + sop("$é := none;"));
        addCase("name bound and never used", ErrorCode::UnknownName, sop("flag := at(A <-> $cels);"));
        addCase("name out of scope", ErrorCode::UnknownName, sop("begin for [i: int, 1..2] end for n := $i;"));
        addCase("type name", ErrorCode::UnknownType, idle + "variable v : $unti;");
        addCase("attribute", ErrorCode::UnknownAttribute, sop("A.$pwer := 1;"));
        addCase("colour", ErrorCode::UnknownWord, idle + "show Red as $pink;");
        addCase("cell", ErrorCode::UnknownCell, sop("insert($0909, cells);"));
        addCase("global twice", ErrorCode::DuplicateName, idle + "type side = Left | $Red;");
        addCase("local hides global", ErrorCode::DuplicateName, sop("variable $n : int;"));
        addCase("built in", ErrorCode::BuiltInName, idle + "variable $north : int;");
        addCase("second sop", ErrorCode::Repeated, idle + "begin $sop end sop");
        addCase("label twice", ErrorCode::Repeated, sop("begin case n 1: k := 1; $1: k := 2; end case"));
        addCase("assignment", ErrorCode::WrongType, sop("n := $Red;"));
        addCase("comparison", ErrorCode::WrongType, sop("flag := A.side = $woods;"));
        addCase("condition", ErrorCode::WrongType, sop("begin if $n then end if"));
        addCase("sides of a relation", ErrorCode::WrongType, sop("assert(at(A <-> $B));"));
        addCase("argument", ErrorCode::WrongType, go + sop("must {go($A)};"));
        addCase("table entry", ErrorCode::WrongType, idle + "begin table t [int is bool] 1 $Red end table");
        addCase("set", ErrorCode::NotASet, sop("n := count($n);"));
        addCase("every int", ErrorCode::NotListable, idle + "begin action bid(player p, $int amount) end action");
        addCase("set attribute", ErrorCode::SetNotAllowed, idle + "define hex { near: $set(hex) };");
        addCase("range", ErrorCode::RangeNotAllowed, idle + "variable v : int[$1-6];");
        addCase("none", ErrorCode::UnclearType, sop("flag := $none = A;"));
        addCase("relation as value", ErrorCode::NotAValue, sop("flag := $at;"));
        addCase("action called", ErrorCode::NotCallable, go + sop("$go(Red);"));
        addCase("table", ErrorCode::NotATable, sop("n := $k[1];"));
        addCase("relation", ErrorCode::NotARelation, sop("assert($flag);"));
        addCase("action", ErrorCode::NotAnAction, sop("may {$n};"));
        addCase("constant assigned", ErrorCode::NotAssignable, sop("$Red := Blue;"));
        addCase("variable label", ErrorCode::NotConstant, sop("begin case n $k: end case"));
        addCase("no place", ErrorCode::NotPlaced, "define card {}; card Ace {}; " + sop("cells := neighbours($Ace);"));
        addCase("arguments", ErrorCode::WrongCount, sop("n := $min(1);"));
        addCase("huge number", ErrorCode::OutOfRange, sop("n := $99999999999;"));
        addCase("row", ErrorCode::RowLength, idle + "begin table t [int is int] $1 2 3 end table");
        addCase("key", ErrorCode::MissingKey, idle + "begin table t [$int[1-2] is int] 1 2 end table");
        addCase("player", ErrorCode::NeedsPlayer, idle + "begin action $go(unit u) end action");
        addCase("chooser", ErrorCode::NeedsChooser, sop("variable x : hex; dialogue $select cells x;"));
        addCase("function assigns", ErrorCode::NotPure,
                idle + "begin function f = int $n := 1; return 1; end function");
        addCase("function rolls", ErrorCode::NotPure,
                idle + "begin function f = int return $random(1, 2); end function");
        addCase("late condition", ErrorCode::LateCondition,
                idle + "begin action go(player p) n := 1; $k = 2; end action");
        addCase("preference", ErrorCode::MisplacedPreference, sop("$prefer 1;"));
        addCase("no result", ErrorCode::MissingReturn,
                idle + "begin function f = int begin if flag then return 1; end if $end function");
        addCase("result", ErrorCode::WrongReturn, sop("$return 1;"));
        addCase("leaving parallel", ErrorCode::ReturnInParallel, sop("begin parallel $stop; end parallel"));
    }

    void eachCompileErrorIsReportedAtItsLocation() { compareError(errorsOf); }

    void allNameAndTypeErrorsAreReportedInOnePass()
    {
        QStringList texts;
        for (const board::RulesError &error : errorsOf("begin sop\n  winer := 1;\n  variable v : bool := 3;\nend sop"))
            texts << rulesErrorText(error, "a.rules");
        QCOMPARE(
            texts,
            QStringList({"a.rules:1:1: error: the game has no players; name them, as in “type player = Red | Blue;”",
                         "a.rules:2:3: error: nothing is called “winer”; did you mean “winner”?",
                         "a.rules:3:24: error: this is of type int; write something of type bool"}));
        QCOMPARE(errorsOf("type player = P;").at(0).code, ErrorCode::NoSequence);
        QCOMPARE(errorsOf("type player = P; begin map m end map begin sop end sop").at(0).code, ErrorCode::NoMap);
    }

    void hugeFilesAreRefusedWithoutHarm()
    {
        QCOMPARE(errorsOf(repeated("# padding\n", 30'000)).at(0).code, ErrorCode::TooLong);
        for (const char *opening : {"(", "-", "not ", "{", "abs("})
            QCOMPARE(errorsOf(prelude + sop("n := " + repeated(opening, 20'000))).at(0).code, ErrorCode::TooDeep);
        QCOMPARE(errorsOf(prelude + sop(repeated("begin parallel ", 10'000))).at(0).code, ErrorCode::TooDeep);
        QCOMPARE(errorsOf(prelude + sop("n := 1" + repeated("+1", 20'000) + ';')).at(0).code, ErrorCode::TooDeep);
        QCOMPARE(errorsOf(prelude + sop(repeated("n := random(1, 2);", 300))).at(0).code, ErrorCode::TooMany);
        QCOMPARE(errorsOf(prelude + sop(repeated("q := 1;", 5000))).size(), 100U);
    }

    void aRunTimeErrorEndsTheGame_data()
    {
        addColumns();
        addCase("endless dice", ErrorCode::TooManyRolls, sop("begin while true : n := $random(1, 6); end while"));
        addCase("endless function", ErrorCode::CallsTooDeep,
                "begin function f = int $return f + 1; end function " + sop("n := f;"));
        addCase("endless procedure", ErrorCode::CallsTooDeep,
                "begin procedure again $again; end procedure " + sop("again;"));
        addCase("endless updates", ErrorCode::TooManyItems,
                sop("begin parallel begin while true : $n := 1; end while end parallel"));
        addCase("overflow", ErrorCode::Overflow, sop("n := 2; begin while true : $n := n * n; end while"));
        addCase("zero", ErrorCode::DivisionByZero, sop("$n := 1 / k;"));
        addCase("none", ErrorCode::NoneUsed, sop("variable u : unit; $u.power := 1;"));
        addCase("table", ErrorCode::NotInTable, "begin table t [int is int] 1 2 end table " + sop("$n := t[5];"));
        addCase("die", ErrorCode::BadDie, sop("n := $random(6, 1);"));
        addCase("condition", ErrorCode::ConditionFailed, sop("$n = 1;"));
        addCase("no options", ErrorCode::NothingToSelect, sop("variable x : hex; dialogue $select cells x by Red;"));
        addCase("dead end", ErrorCode::NoLegalAction,
                "begin action go(player p) false; end action " + sop("dialogue $many {go(Red)} {false};"));
        addCase("choices", ErrorCode::TooManyChoices,
                "begin $action go(player p, set(hex) s) end action " + sop("must {go(Red)};"));
        addCase("values", ErrorCode::Conflict, sop("begin parallel A.power := 1; $A.power := 2; end parallel"));
        addCase("links", ErrorCode::Conflict,
                sop("begin parallel retract(at(_ <-> _)); $assert(at(A <-> 0101)); end parallel"));
    }

    void aRunTimeErrorEndsTheGame()
    {
        compareError(
            [](const std::string &source) { return board::RulesErrors{gameOf(source).position().error.value()}; });
    }

    void rulesThatNeverStopAreCutOffWithAMessage()
    {
        const board::Game game = gameOf(prelude + sop("begin while true : flag := not flag; end while"));
        QVERIFY(game.position().isOver());
        VERIFY_CONTAINS(rulesErrorText(game.position().error.value(), "f"), "steps without asking a player anything");
    }

    void simultaneousUpdatesReadTheOldValuesAndMayAgree()
    {
        const board::Game game =
            gameOf(prelude
                   + sop("n := 1; k := 2; begin parallel n := k; k := n; k := 1; "
                         "retract(at(_ <-> _)); assert(at(A <-> place(B))); assert(at(B <-> place(A))); end parallel"));
        QCOMPARE(variableOf(game, "n") + variableOf(game, "k"), "21");
        QCOMPARE(eventsOf(game), QStringList({"A 0101 → 0102", "B 0102 → 0101"}));
        const board::Game clash = gameOf(prelude + sop("begin parallel\nA.side := Red;\nA.side := Blue; end parallel"));
        VERIFY_CONTAINS(rulesErrorText(*clash.position().error), "A.side becomes Blue here and Red on line 3");
    }

    void mayCanBeDeclinedAndMustCannot()
    {
        board::Game game = gameOf(
            prelude
            + "begin action add(player p, int[1-3] amount) amount != 2; n += amount; end action "
              "begin action wait(player p) end action begin action never(player p) false; end action "
            + sop(
                "must {add(Red), wait(Red)}; may {add(Blue, 3)}; must {never(Red)}; may {add(Red)}; winner := Blue;"));
        QCOMPARE(legalMoves(game), QStringList({"add 1", "add 3", "wait"}));
        QCOMPARE(game.play("done")->code, ErrorCode::NotOffered);
        QCOMPARE(game.play("add 4")->code, ErrorCode::NotOffered);
        QCOMPARE(game.play("add two")->code, ErrorCode::UnknownMove);
        QCOMPARE(rulesErrorText(*game.play("add 2")),
                 "“add 2” is refused by line 2 of the rules, which needs amount != 2");
        play(game, "add 1");
        QCOMPARE(legalMoves(game), QStringList({"add 3", "done"}));
        play(game, "add 3; done");
        QCOMPARE(variableOf(game, "n"), "4");
        QCOMPARE(statusText(game.rules(), game.position()), "Blue wins");
    }

    void theSyntaxUsedInThePaperIsAccepted()
    {
        board::Game game = gameOf(prelude + R"(
            begin action strike ( player p, set(unit) us, unit t )
                at ( t <-> x );
                subset( us, neighbours(t) );
                begin foreach unit u in us : u.side = p; end foreach
                variable from : hex;
                at ( A <-> from );
                distance(m, from, x) = 1;
                follow(us, x);
            end action
            begin procedure follow ( set(unit) us, hex to )
                variable u : unit;
                dialogue optional us u;
                retract ( at ( u <-> _ ) ); assert ( at ( u <-> to ) );
            end procedure
            begin function apart = bool return (place(A) != place(B)); end function
            begin sop
                variable winner : player;
                variable found : set(unit);
                dialogue many {strike(Red)} {apart | true};
                begin findall unit y = found : variable x : hex; at(y <-> x); member(x, {0102, 0404}); end findall
                begin if ( found > 1 ) then winner := Red; else winner := Blue; end if
            end sop)");
        QCOMPARE(legalMoves(game), QStringList({"strike {A} B", "done"}));
        play(game, "strike {A} B; done; strike { A } B");
        QCOMPARE(legalMoves(game), QStringList({"pick A", "done"}));
        play(game, "pick A");
        QCOMPARE(statusText(game.rules(), game.position()), "Red wins");
    }

    void expressionsHaveTheirUsualValues()
    {
        const auto valueOf = [](const std::string &name, const std::string &expression) {
            return variableOf(gameOf(prelude + sop(name + " := " + expression + ';')), name);
        };
        QCOMPARE(valueOf("n", "2 + 3 * -4 - 7 / 2 % 2 + abs(-1) + max(1, min(5, A.power))"), "-8");
        QCOMPARE(valueOf("flag", "1 < 2 & 2 <= 2 & 3 > 2 & 2 >= 2 & not 2 > 2 & not 1 >= 2 & (true | 1 / 0 = 1)"),
                 "true");
        QCOMPARE(valueOf("flag", "terrain(0202) = woods & link(north, 0101) = none & cell(2, 3) = 0203 & row(B) = 2"),
                 "true");
        QCOMPARE(valueOf("flag", "(false & at(A <-> x)) | x = none"), "true");
        QCOMPARE(valueOf("cells", "neighbours(A) + {0404} - {0102}"), "{0201,0404}");
    }

    void neighboursFollowTheMapShape_data()
    {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QString>("around");
        QTest::newRow("vertical") << "hexagonal vertical 5 5"
                                  << "{0102,0103,0201,0203,0302,0303}";
        QTest::newRow("vertical odd") << "hexagonal vertical 5 5 odd"
                                      << "{0101,0102,0201,0203,0301,0302}";
        QTest::newRow("horizontal") << "hexagonal horizontal 5 5"
                                    << "{0102,0201,0203,0301,0302,0303}";
        QTest::newRow("horizontal odd") << "hexagonal horizontal 5 5 odd"
                                        << "{0101,0102,0103,0201,0203,0302}";
        QTest::newRow("square") << "square 5 5"
                                << "{0102,0201,0203,0302}";
        QTest::newRow("diagonal") << "square 5 5 diagonal"
                                  << "{0101,0102,0103,0201,0203,0301,0302,0303}";
    }

    void neighboursFollowTheMapShape()
    {
        QFETCH(QString, shape);
        QFETCH(QString, around);
        const board::Game game =
            gameOf("type player = P; begin map m type " + shape.toStdString() + "; end map begin sop end sop");
        const board::Grid &grid = game.rules().grid;
        QCOMPARE(toQt(game.rules().nameOf(board::cellSort, grid.neighbours[grid.cellAt(1, 1)])), around);
        for (int from = 0; from < 25; ++from)
            for (int to = 0; to < 25; ++to) {
                int nearest = from == to ? -1 : 99;
                for (const int next : grid.neighbours[from])
                    nearest = std::min(nearest, grid.distance(next, to));
                QCOMPARE(grid.distance(from, to), nearest + 1);
            }
    }

    void oddsAreExactOverDiceThatDependOnDice()
    {
        board::Game game = gameOf(prelude
                                  + "show n; begin action toss(player p) n := random(1, random(1, 3)); end action "
                                    "begin action more(player p) begin while random(1, 2) = 1 : end while end action "
                                  + sop("dialogue many {toss(Red), more(Red)};"));
        QStringList odds;
        for (const board::Outcome &outcome : oddsOf(game.rules(), game.position(), game.choices()[0]).outcomes)
            odds << fractionText(outcome.chance) + ' ' + outcomeText(game.rules(), game.position(), outcome);
        QCOMPARE(odds, QStringList({"11/18 n 1", "5/18 n 2", "1/9 n 3"}));
        QCOMPARE(oddsOf(game.rules(), game.position(), game.choices()[1]).error->code, ErrorCode::TooManyOutcomes);
    }

    void theComputerSolvesAGameThatGivesItNoAdvice()
    {
        // Whoever takes the last of the sticks wins, so the one winning move leaves a multiple of four.
        const std::string nim = prelude
            + "begin action take(player p, int[1-3] sticks) sticks <= n; n -= sticks; "
              "begin if n = 0 then winner := p; stop; end if end action ";
        for (const int sticks : {5, 6, 7, 9, 10}) {
            const board::Game game =
                gameOf(nim
                       + sop("n := " + std::to_string(sticks)
                             + "; begin while true : must {take(Red)}; must {take(Blue)}; end while"));
            QCOMPARE(searchBestChoice(game.rules(), game.position(), board::Effort::Normal, 1)->arguments[1][0],
                     sticks % 4);
            QVERIFY(
                !searchBestChoice(game.rules(), game.position(), board::Effort::Deep, 1, [](double) { return false; }));
        }
        const board::Game bet = gameOf(prelude
                                       + "begin action bet(player p, int[1-5] faces) winner := Blue; begin if "
                                         "random(1, 6) <= 5 - abs(faces - 4) * 2 then winner := p; end if end action "
                                       + sop("must {bet(Red)};"));
        QCOMPARE(searchBestChoice(bet.rules(), bet.position(), board::Effort::Normal, 1)->arguments[1][0], 4);
    }

    void theGameInTheManualCanBePlayed()
    {
        const QString manual = toQt(bytesOf(ACIES_SOURCE "/docs/tabletop-language.md"));
        board::Game game = gameOf(manual.section("```", 1, 1).toStdString());
        play(game, "put a1; put a2; put b2; put b3; put c3");
        QCOMPARE(statusText(game.rules(), game.position()), "Crosses wins");
        for (game.takeBackTo(0); !game.position().isOver();)
            game.play(*searchBestChoice(game.rules(), game.position(), board::Effort::Normal, 1));
        QCOMPARE(statusText(game.rules(), game.position()), "The game is drawn");
    }

    void mutatedRulesNeverBreakTheCompilerOrTheInterpreter()
    {
        board::SeededRandom rng(7);
        int played = 0;
        for (const char *name : {"strike_force_one", "pente"}) {
            const std::string whole = shippedRules(name);
            const std::vector<std::string_view> words = board::wordsOf(whole, " \n(),;.[]");
            for (int i = 0; i < 400; ++i) {
                const auto any = [&] { return words[rng.below(static_cast<int>(words.size()))]; };
                const std::string_view dropped = any();
                board::RulesErrors errors;
                auto loaded = board::readGameOrRules(
                    std::string(whole).replace(dropped.data() - whole.data(), dropped.size(), any()), 1, errors);
                QCOMPARE(loaded.has_value(), errors.empty());
                for (int move = 0; loaded && move < 10; ++move)
                    if (const std::vector<board::Choice> choices = loaded->game.choices(); !choices.empty())
                        played += loaded->game.play(choices[rng.below(static_cast<int>(choices.size()))]) ? -1000 : 1;
            }
        }
        QCOMPARE_GT(played, 500);
    }
};

ACIES_TEST(TestBoardLanguage)
#include "test_board_language.moc"
