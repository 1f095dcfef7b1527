// The page of the games against the computer. It starts, resumes and exports them.
#pragma once

#include "planner/play/play_view.h"
#include "planner/window/page.h"

namespace acies::planner {

class PlayPage : public PageOf<PlayView> {
    Q_OBJECT

public:
    explicit PlayPage(Workspace &workspace);

    PageTraits traits() const override;
    QStringList title() const override;
    Editing editing() override { return {&m_document.undoStack()}; }
    bool fight() override;
    bool opens(const FileKind &kind) const override;
    void open(const FileKind &kind, const Path &path) override;

    GameSession &session() { return m_session; }

    /// With no `seed`, the game is one that nobody has played. `source` is a period or a campaign to use in place of
    /// the shipped ones.
    void start(SoloGame::Mode mode, std::optional<int> seed = {}, const std::optional<Path> &source = {});
    void resume(const LoadedGame &loaded);
    void exportChallenge(const ConfigPtr &config, const Battle &battle, Side author);

private:
    PlayView *buildView() override;
    /// Asks first if that would replace a game that is under way.
    void begin(const LoadedGame &loaded);
    void openGameFile(const Path &path);
    void exportGame(const LoadedGame &loaded, const QString &caption, const QString &extension);
    void watchLastBattle();

    GameSession m_session;
    BattleDocument m_document; ///< Holds only what the player may know.
};

} // namespace acies::planner
