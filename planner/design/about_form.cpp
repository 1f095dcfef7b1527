#include "planner/design/about_form.h"

#include "planner/controls/form.h"
#include "viewer/text/problems.h"

namespace acies::planner {

using namespace viewer;

AboutForm::AboutForm(ConfigDocument &configDocument)
{
    const auto set = [this, &configDocument](const KeyPath &path, const std::string &text) {
        if (Diagnostics diagnostics; !configDocument.setValue(path, text, diagnostics))
            Q_EMIT refused(firstErrorSentence(diagnostics));
    };
    const auto box = [&](const char *name, const QString &title, const char *key, std::string AboutMod::*member) {
        auto *line = named(name, title, new QLineEdit(toQt(configDocument.config()->about.*member)));
        line->setMaxLength(200);
        connect(line, &QLineEdit::editingFinished, this, [=] {
            if (line->isModified())
                set({"about", key}, line->text().trimmed().toStdString());
            line->setModified(false);
        });
        connect(&configDocument, &ConfigDocument::configChanged, line,
                [line, member, &configDocument] { line->setText(toQt(configDocument.config()->about.*member)); });
        return line;
    };
    QFormLayout *lines = captioned({box("modName", tr("Name"), "name", &AboutMod::name),
                                    box("modAuthor", tr("Author"), "author", &AboutMod::author),
                                    box("modVersion", tr("Version"), "version", &AboutMod::version)});

    auto *fromNothing = named("fromNothing", tr("Start from nothing"), new QCheckBox(tr("Start from nothing")));
    fromNothing->setToolTip(tr("Leaves only the troops that this mod adds or changes, and what they need"));
    const auto showFlag = [fromNothing, &configDocument] { fromNothing->setChecked(configDocument.isFromNothing()); };
    connect(fromNothing, &QCheckBox::clicked, this, [=](bool isChecked) {
        set({"from_nothing"}, isChecked ? "true" : "false");
        showFlag();
    });
    connect(&configDocument, &ConfigDocument::changed, this, showFlag);
    showFlag();

    QVBoxLayout *layout = column({fromNothing}, 6);
    layout->insertLayout(0, lines);
    setLayout(layout);
}

} // namespace acies::planner
