// A page stands for one view in the main window. It tells the window what to call the view, what Undo and Save act on
// there, and which files it opens. Its widget is built only when it is first needed.
#pragma once

#include "planner/saving/document.h"
#include "sim/formats/file_kind.h"

#include <QPointer>
#include <QUndoStack>
#include <QWidget>

namespace acies::planner {

class Workspace;

struct PageTraits {
    QString tab;
    QString menuItem;
    QStringList buttons; ///< The object names of the menus' actions that get a button in the top bar.
    bool editsPlans = false; ///< Such a view takes Ctrl+D, to duplicate a line.
    bool isPartOfLessons = false; ///< Such a view is open to a playtest's player during a lesson.
    QString keys = {}; ///< The shortcut that shows the view, in place of Ctrl and its number.
};

/// What Undo, Save and Save As act on. Each pointer may be null, which hides or disables its command.
struct Editing {
    QUndoStack *undoStack = nullptr;
    Document *save = nullptr;
    QString saveText = {};
    Document *saveAs = nullptr;
    QString saveAsText = {};
};

/// How the user takes part in a hosted game through a page.
enum class Participation : std::uint8_t { None, NotAsPlayer, AsPlayer };

class Page : public QObject {
    Q_OBJECT

public:
    /// `id` names the view on the command line.
    Page(Workspace &workspace, QString id) : m_workspace(workspace), m_id(std::move(id)) {}

    const QString &id() const { return m_id; }
    bool isBuilt() const { return m_widget != nullptr; }
    /// Returns the view, after building it if need be. The window deletes it when the language changes.
    QWidget &widget();

    virtual PageTraits traits() const = 0;
    virtual bool isAvailable() const { return true; }
    /// The parts of the title, while this page is the current one.
    virtual QStringList title() const { return {}; }
    /// Advice to show above the view.
    virtual QString guidance() const { return {}; }
    virtual Editing editing() { return {}; }

    /// Fights the page's own battle and returns true, or returns false if Fight means the workspace's battle here.
    virtual bool fight() { return false; }

    /// True for the kinds of file that this page reads itself, in `open`.
    virtual bool opens(const FileKind & /*kind*/) const { return false; }
    virtual void open(const FileKind & /*kind*/, const Path & /*path*/) {}
    /// Called for each document that is recovered after a crash. The page that edits it should show itself.
    virtual void showRecovered(const Document & /*document*/) {}
    /// Asks about the unsaved work in this page's own documents. Returns false if the user cancels.
    virtual bool confirmDiscard() { return true; }

    virtual Participation participation() const { return Participation::None; }
    /// Asks before the window closes during a hosted game. Returns false if the user chooses to stay.
    virtual bool confirmLeave() { return true; }

Q_SIGNALS:
    /// Emitted when the view has been created, and before it is filled. The receiver takes ownership of it.
    void built(QWidget *widget);
    /// Emitted when the result of any of the functions above may have changed.
    void changed();

protected:
    Workspace &workspace() const { return m_workspace; }

private:
    virtual QWidget *buildView() = 0;

    Workspace &m_workspace;
    QString m_id;
    QPointer<QWidget> m_widget;
};

/// A page that knows the class of its view.
template <class View> class PageOf : public Page {
public:
    using Page::Page;

    View &view() { return static_cast<View &>(widget()); }
};

/// These serve the views that are about the player's plan. The title is the plan's name and then the battle's.
Editing planEditing(Workspace &workspace);
QStringList planTitle(Workspace &workspace);

} // namespace acies::planner
