// The syntax tree of a rules file, before any name or type is checked.
#pragma once

#include "tabletop/board/language/rules_error.h"

#include <optional>

namespace acies::tabletop::board {

/// The kind of a syntax node. Each comment lists the node's children; those in brackets are optional.
enum class Part : std::uint8_t {
    File, ///< declarations
    Title, ///< Text
    About, ///< Text...
    Show, ///< Path or Name, [Look], [Text]
    Look, ///< Name
    Map, ///< Name, then Shape, Coordinates, Terrain and Cells
    Shape, ///< Name and Number...
    Coordinates, ///< Name
    Terrain, ///< Name, [Look]
    Cells, ///< Name, Place...
    Place, ///< Name or Number, [Text]
    Enumeration, ///< Name, Name...
    Define, ///< Name, Field...
    Field, ///< Name, type
    Relation, ///< Name, type, type
    Unit, ///< Name, Name, Setting...
    Setting, ///< Name, value
    Fact, ///< Name, Pair
    Variable, ///< Name, type, [value]
    Table, ///< Name, Axes, type, Row...
    Axes, ///< type...
    Row, ///< value...
    Sequence, ///< Block
    Action, ///< Name, Parameters, Block
    Procedure, ///< Name, Parameters, Block
    Function, ///< Name, Parameters, type, Block
    Parameters, ///< Parameter...
    Parameter, ///< type, Name, [Domain]
    Domain, ///< value
    TypeName, ///< Name, [Number, Number]
    SetType, ///< TypeName
    Block, ///< statements
    If, ///< value, Block, [Block]
    Case, ///< value, Arm..., [Block]
    Arm, ///< value..., Block
    For, ///< Name, type, value, value, Block
    Foreach, ///< Parameter, Block
    Findall, ///< Parameter, Name, Block
    While, ///< value, Block
    Parallel, ///< Block
    Many, ///< Offers, [Until], [Text]
    May, ///< Offers, [Text]
    Must, ///< Offers, [Text]
    Offers, ///< value...
    Until, ///< value
    Select, ///< value, Name, [By], [Text]
    Optional, ///< as Select
    By, ///< value
    Return, ///< [value]
    Stop,
    Prefer, ///< value
    Simple, ///< value, then Operator and value, or [Text]
    Pair, ///< value, value
    Chain, ///< value, then repeated pairs of Operator and value
    Not, ///< value
    Negate, ///< value
    Path, ///< value, Name or Number...
    Call, ///< Name, value...
    Lookup, ///< Name, value...
    SetOf, ///< value...
    Name,
    Number,
    Text, ///< No children. The node's text excludes the quotes.
    Operator,
};

struct Syntax {
    Part part = Part::File;
    std::string_view text; ///< A view into the source, which must outlive the tree.
    std::vector<Syntax> children;

    const Syntax &operator[](std::size_t index) const { return children[index]; }
    const Syntax *find(Part wanted) const
    {
        for (const Syntax &child : children)
            if (child.part == wanted)
                return &child;
        return nullptr;
    }
};

/// Parses a rules file. If it has syntax errors, it adds them to `errors` and returns nothing.
std::optional<Syntax> parseRules(std::string_view source, RulesErrors &errors);

} // namespace acies::tabletop::board
