// The Playtest view's page.
#include "planner/window/workspace.h"
#include "playtest/feature.h"
#include "playtest/ui/lobby/lobby_page.h"
#include "playtest/ui/rooms/player_room.h"
#include "playtest/ui/rooms/playtest_view.h"
#include "playtest/ui/rooms/staff_room.h"

namespace acies::playtest {
namespace {

class PlaytestPage : public LobbyPage {
public:
    explicit PlaytestPage(planner::Workspace &workspace) : LobbyPage(workspace, "playtest") {}

    planner::PageTraits traits() const override
    {
        return {.tab = acies::playtest::PlaytestView::tr("Playtest"),
                .menuItem = acies::playtest::PlaytestView::tr("Pla&ytest"),
                .buttons = {},
                .editsPlans = true};
    }

    bool opens(const FileKind &kind) const override { return &kind == &playtestFile || &kind == &recordFile; }

    void open(const FileKind &kind, const Path &path) override
    {
        auto &view = static_cast<PlaytestView &>(widget());
        &kind == &recordFile ? view.lobby().resumeFrom(path) : view.offer(path);
        workspace().userSettings.noteUsed(path);
    }

private:
    QWidget *buildView() override
    {
        auto *view = new PlaytestView(workspace(), roomMaker());
        attach(view->lobby());
        return view;
    }

    QWidget *makeRoom(ClientSession &session) override
    {
        const std::optional<PlaytestSetup> setup =
            session.client().welcome()->game == playtestGameName ? setupOf(session.client()) : std::nullopt;
        if (!setup)
            return nullptr;
        if (session.role() != Role::Player)
            return new StaffRoom(session, *setup);
        auto *room = new PlayerRoom(session, *setup);
        connect(room, &PlayerRoom::lessonWanted, &workspace(), &planner::Workspace::beginLesson);
        return room;
    }
};

} // namespace

std::unique_ptr<planner::Page> Feature::makePage(planner::Workspace &workspace)
{
    return std::make_unique<PlaytestPage>(workspace);
}

} // namespace acies::playtest
