#include "sim/files/saving.h"

#include "sim/files/edited_text.h"

namespace acies {
namespace {

/// As `file` would name it.
std::string seenFrom(const Path &file, const Path &path)
{
    if (isShipped(path))
        return path.generic_string();
    std::error_code error;
    const Path relative = std::filesystem::proximate(path, std::filesystem::absolute(file, error).parent_path(), error);
    return (error ? path : relative).generic_string();
}

} // namespace

std::string editedTacticText(const std::string &original, const Tactic &tactic)
{
    return editedText(tacticCodec(), original, tactic);
}

std::string editedArmyText(const std::string &original, const Army &army)
{
    return editedText(armyCodec(), original, army);
}

std::string editedBattleText(const std::string &original, const Path &destination, const Battle &battle,
                             const std::optional<Path> &mod)
{
    const auto treeOf = [](const Battle &value, const std::string &folder) {
        Node root = battleCodec().write(value);
        if (!folder.empty()) {
            root.keys.insert(root.keys.begin(), Node::string("config"));
            root.items.insert(root.items.begin(), Node::string(folder));
        }
        return withFormat(root);
    };
    return editedText(battleCodec(), original, destination.string(), battle,
                      treeOf(battle, mod ? seenFrom(destination, *mod) : std::string()),
                      [&](const Battle &before, const Node &root) {
                          const Node *stated = root.find("config");
                          return treeOf(before, stated != nullptr ? stated->text : std::string());
                      });
}

Battle movedBetween(Battle battle, const Path &from, const Path &to)
{
    for (std::string *written :
         {battle.history ? &battle.history->betterPlan : nullptr, battle.lesson ? &battle.lesson->solution : nullptr})
        if (written != nullptr && !written->empty() && from != to)
            *written = seenFrom(to, pathFrom(from, *written));
    return battle;
}

} // namespace acies
