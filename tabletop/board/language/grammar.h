// The grammar of the rules language. Once a construct's first token has matched, a mismatch in the rest is an error, so
// the parser never reads a construct twice.
#pragma once

#include "tabletop/board/language/tree_rules.h"

namespace acies::tabletop::board::grammar {

using peg::at;
using peg::not_at;
using peg::opt;
using peg::seq;
using peg::sor;
using peg::star;

template <class Item> struct Commas : seq<Item, star<Symbol<",">, Item>> {};
template <FixedString Open, class Item, FixedString Close>
struct Bracketed : seq<Symbol<Open>, sor<Symbol<Close>, seq<Commas<Item>, NeedSymbol<Close>>>> {};
struct Semicolon : NeedSymbol<";"> {};

// Words and numbers

struct Reserved
    : sor<Word<"begin">, Word<"end">, Word<"then">, Word<"else">, Word<"not">, Word<"in">, Word<"by">, Word<"variable">,
          Word<"dialogue">, Word<"may">, Word<"must">, Word<"return">, Word<"stop">, Word<"prefer">> {};
struct Name : Tree<Part::Name, not_at<peg::digit>, at<Letter>, not_at<Reserved>, peg::plus<Letter>> {};
struct Number : Tree<Part::Number, peg::plus<peg::digit>, not_at<Letter>> {};
struct SignedNumber : Tree<Part::Number, opt<peg::one<'-'>>, peg::plus<peg::digit>, not_at<Letter>> {};
struct Text : Tree<Part::Text, peg::one<'"'>, star<peg::not_one<'"', '\n'>>,
                   sor<peg::one<'"'>, Fail<ErrorCode::UnclosedQuote>>> {};
struct NeedName : sor<Name, Fail<ErrorCode::ExpectedName>> {};
struct NeedNumber : sor<SignedNumber, Fail<ErrorCode::ExpectedNumber>> {};
struct NeedText : sor<Text, Fail<ErrorCode::ExpectedText>> {};

// Types

struct Range : seq<Symbol<"[">, NeedNumber, NeedSymbol<"-">, NeedNumber, NeedSymbol<"]">> {};
struct TypeName : sor<Tree<Part::TypeName, Name, opt<Range>>, Fail<ErrorCode::ExpectedType>> {};
struct AnyType : sor<Tree<Part::SetType, Word<"set">, NeedSymbol<"(">, TypeName, NeedSymbol<")">>, TypeName> {};

// Values, from the tightest binding to the loosest

struct Value;
template <class Rule> struct Needed : sor<Rule, Fail<ErrorCode::ExpectedValue>> {};
struct NeedValue : Needed<Value> {};
struct Argument : TreeIfSeveral<Part::Pair, NeedValue, opt<Symbol<"<->">, NeedValue>> {};
struct Primary : sor<Tree<Part::Call, Name, Bracketed<"(", Argument, ")">>,
                     Tree<Part::Lookup, Name, Bracketed<"[", NeedValue, "]">>, Name, Number,
                     Tree<Part::SetOf, Bracketed<"{", NeedValue, "}">>, seq<Symbol<"(">, NeedValue, NeedSymbol<")">>> {
};
struct Dotted : TreeIfSeveral<Part::Path, Primary, star<peg::one<'.'>, not_at<peg::one<'.'>>, sor<Number, NeedName>>> {
};
struct Signed : sor<Tree<Part::Negate, Symbol<"-">, Needed<Signed>>, Dotted> {};
template <class Operand, class... Sign>
struct Chain : TreeIfSeveral<Part::Chain, Operand, star<Tree<Part::Operator, Sign...>, Needed<Operand>>> {};
struct Product : Chain<Signed, peg::one<'*', '/', '%'>> {};
struct Sum : Chain<Product, peg::one<'+', '-'>, not_at<peg::one<'='>>> {};
struct Comparison
    : Chain<Sum, not_at<Symbol<"<->">>, sor<Symbol<"<=">, Symbol<">=">, Symbol<"!=">, peg::one<'<', '>', '='>>> {};
struct Negation : sor<Tree<Part::Not, Word<"not">, Needed<Negation>>, Comparison> {};
struct Conjunction : Chain<Negation, peg::one<'&'>> {};
struct Value : Chain<Conjunction, peg::one<'|'>> {};

// Statements

struct Statement;
struct AtLabel : at<Commas<seq<Space, opt<peg::one<'-'>>, peg::plus<Letter>>>, Symbol<":">, not_at<peg::one<'='>>> {};
struct Block : Tree<Part::Block, star<Statement>> {};
struct Parameter : Tree<Part::Parameter, AnyType, NeedName, opt<Tree<Part::Domain, Word<"in">, Needed<Sum>>>> {};

struct If : Tree<Part::If, Word<"if">, NeedValue, NeedWord<"then">, Block, opt<Word<"else">, Block>, End<"if">> {};
struct Arm : Tree<Part::Arm, not_at<Reserved>, AtLabel, Commas<sor<SignedNumber, NeedName>>, NeedSymbol<":">, Block> {};
struct Case : Tree<Part::Case, Word<"case">, Needed<Dotted>, star<Arm>, opt<Word<"else">, Block>, End<"case">> {};
struct For : Tree<Part::For, Word<"for">, NeedSymbol<"[">, NeedName, NeedSymbol<":">, AnyType, NeedSymbol<",">,
                  NeedValue, NeedSymbol<"..">, NeedValue, NeedSymbol<"]">, Block, End<"for">> {};
struct Foreach : Tree<Part::Foreach, Word<"foreach">, Parameter, NeedSymbol<":">, Block, End<"foreach">> {};
struct Findall : Tree<Part::Findall, Word<"findall">, Parameter, NeedSymbol<"=">, NeedName, NeedSymbol<":">, Block,
                      End<"findall">> {};
struct While : Tree<Part::While, Word<"while">, NeedValue, NeedSymbol<":">, Block, End<"while">> {};
struct Parallel : Tree<Part::Parallel, Word<"parallel">, Block, End<"parallel">> {};
struct Compound : seq<Word<"begin">,
                      sor<If, Case, Foreach, For, Findall, While, Parallel,
                          Fail<ErrorCode::ExpectedOneOf, "if, case, for, foreach, findall, while, parallel">>> {};

struct Offers : Tree<Part::Offers, NeedSymbol<"{">, Commas<NeedValue>, NeedSymbol<"}">> {};
struct Many : Tree<Part::Many, Word<"many">, Offers, opt<Tree<Part::Until, Symbol<"{">, NeedValue, NeedSymbol<"}">>>,
                   opt<Text>> {};
struct Picking : seq<NeedValue, NeedName, opt<Tree<Part::By, Word<"by">, NeedValue>>, opt<Text>> {};
struct Dialogue
    : seq<Word<"dialogue">,
          sor<Many, Tree<Part::Select, Word<"select">, Picking>, Tree<Part::Optional, Word<"optional">, Picking>,
              Fail<ErrorCode::ExpectedOneOf, "many, select, optional">>> {};
struct Variable
    : Tree<Part::Variable, Word<"variable">, NeedName, NeedSymbol<":">, AnyType, opt<Symbol<":=">, NeedValue>> {};
struct Assigning : Tree<Part::Operator, peg::one<':', '+', '-'>, peg::one<'='>> {};
struct Simple
    : Tree<Part::Simple, not_at<AtLabel>, Value, opt<sor<seq<Assigning, NeedValue>, seq<Word<"else">, NeedText>>>> {};
struct OneStatement
    : sor<Compound,
          seq<sor<Variable, Dialogue, Tree<Part::May, Word<"may">, Offers, opt<Text>>,
                  Tree<Part::Must, Word<"must">, Offers, opt<Text>>, Tree<Part::Return, Word<"return">, opt<Value>>,
                  Tree<Part::Stop, Word<"stop">>, Tree<Part::Prefer, Word<"prefer">, NeedValue>, Simple>,
              Semicolon>> {};

struct AtSection
    : at<Word<"begin">,
         sor<Word<"map">, Word<"table">, Word<"sop">, Word<"action">, Word<"procedure">, Word<"function">>> {};
struct Statement : seq<not_at<AtSection>, Recovering<OneStatement, Statement>> {};

// Maps and tables

struct Look : Tree<Part::Look, Word<"as">, NeedName> {};
struct PlaceName : Tree<Part::Text, peg::one<'('>, star<peg::not_one<')', '\n'>>, NeedSymbol<")">> {};
struct MapPlace : Tree<Part::Place, sor<Number, NeedName>, opt<PlaceName>> {};
struct MapLine : seq<sor<Tree<Part::Shape, Word<"type">, NeedName, star<sor<Name, Number>>>,
                         Tree<Part::Coordinates, Word<"coordinates">, NeedName>,
                         Tree<Part::Terrain, Word<"terrain">, opt<Word<"loc">>, NeedName, opt<Look>>,
                         Tree<Part::Cells, Name, NeedSymbol<":">, Commas<MapPlace>>>,
                     Semicolon> {};
struct Map : Tree<Part::Map, Word<"map">, NeedName, star<Recovering<MapLine, MapLine>>, End<"map">> {};

struct Entry : sor<SignedNumber, Name> {};
struct Row : Tree<Part::Row, Entry, star<peg::plus<peg::blank>, not_at<peg::one<'\r', '\n', '#'>>, Entry>> {};
struct Table
    : Tree<Part::Table, Word<"table">, NeedName, NeedSymbol<"[">, Tree<Part::Axes, AnyType, opt<Word<"x">, AnyType>>,
           NeedWord<"is">, AnyType, NeedSymbol<"]">, star<Row>, End<"table">> {};

// Declarations

struct Parameters : Tree<Part::Parameters, opt<Bracketed<"(", Parameter, ")">>> {};
struct Section : seq<Word<"begin">,
                     sor<Map, Table, Tree<Part::Sequence, Word<"sop">, Block, End<"sop">>,
                         Tree<Part::Action, Word<"action">, NeedName, Parameters, Block, End<"action">>,
                         Tree<Part::Procedure, Word<"procedure">, NeedName, Parameters, Block, End<"procedure">>,
                         Tree<Part::Function, Word<"function">, NeedName, Parameters, NeedSymbol<"=">, AnyType, Block,
                              End<"function">>,
                         Fail<ErrorCode::ExpectedOneOf, "map, table, sop, action, procedure, function">>> {};
struct Field : Tree<Part::Field, NeedName, NeedSymbol<":">, AnyType> {};
struct Setting : Tree<Part::Setting, NeedName, NeedSymbol<"=">, NeedValue> {};
struct Declaration
    : seq<sor<Tree<Part::Title, Word<"game">, NeedText>, Tree<Part::About, Word<"about">, NeedText, star<Text>>,
              Tree<Part::Show, Word<"show">, TreeIfSeveral<Part::Path, NeedName, opt<peg::one<'.'>, NeedName>>,
                   opt<Look>, opt<Text>>,
              Tree<Part::Enumeration, Word<"type">, NeedName, NeedSymbol<"=">, NeedName, star<Symbol<"|">, NeedName>>,
              Tree<Part::Define, Word<"define">, NeedName, sor<Bracketed<"{", Field, "}">, NeedSymbol<"{">>>,
              Tree<Part::Relation, Word<"relation">, NeedName, NeedSymbol<":">, AnyType, NeedSymbol<"<->">, AnyType>,
              Variable,
              Tree<Part::Fact, Name, Symbol<":">, not_at<peg::one<'='>>,
                   Tree<Part::Pair, NeedValue, NeedSymbol<"<->">, NeedValue>>,
              Tree<Part::Unit, Name, Name, Bracketed<"{", Setting, "}">>>,
          Semicolon> {};
struct TopLevel : sor<Section, Declaration, seq<not_at<Space, peg::eof>, Fail<ErrorCode::ExpectedDeclaration>>> {};
struct File : Tree<Part::File, star<Recovering<TopLevel, Statement>>> {};

} // namespace acies::tabletop::board::grammar
