#include "planner/setup/brush_bar.h"

#include "viewer/text/words.h"
#include "viewer/widgets/icons.h"

#include <QEvent>
#include <QPainter>

namespace acies::planner {

using namespace viewer;

namespace {

QIcon swatchOf(const QColor &colour)
{
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().faint, 2));
    painter.setBrush(colour);
    painter.drawRoundedRect(pixmap.rect().adjusted(2, 2, -2, -2), 10, 10);
    painter.end();
    return pixmap;
}

} // namespace

BrushBar::BrushBar(BattleDocument &document, FieldEditor &editor) : m_document(document), m_editor(editor)
{
    withRole("card", this);
    setFixedWidth(190);
    named("brushSize", tr("The brush's width"), m_size)->setRange(1, 15);
    m_size->setSingleStep(2);
    m_size->setValue(editor.brush().cellsAcross);
    m_size->setSuffix(tr(" × 50 m"));
    QVBoxLayout *sheet = column({label(tr("BRUSHES"), "heading"), m_size, nullptr}, 5);
    sheet->insertLayout(2, m_list);
    sheet->setContentsMargins(10, 2, 10, 10);
    setLayout(column({scrollAreaOf(sheet)}));
    document.follow(&BattleDocument::opened, this, &BrushBar::rebuild);
    connect(m_size, &QSpinBox::valueChanged, this,
            [this](int cells) { m_editor.setBrush({m_editor.brush().kind, m_editor.brush().letter, cells | 1}); });
}

void BrushBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange && m_document.config())
        rebuild();
    QFrame::changeEvent(event);
}

void BrushBar::add(const QString &name, const QString &title, const QIcon &icon, Brush brush)
{
    QPushButton *choice = button(qPrintable(name), {}, "tool");
    setCaption(choice, title, 130);
    choice->setIcon(icon);
    choice->setCheckable(true);
    m_list->addWidget(choice);
    m_group.addButton(choice);
    connect(choice, &QPushButton::toggled, this, [this, brush](bool on) {
        if (on)
            m_editor.setBrush({brush.kind, brush.letter, m_size->value() | 1});
    });
}

void BrushBar::rebuild()
{
    using Kind = Brush::Kind;
    clearLayout(*m_list);
    add("pan", tr("Move things"), iconNamed("pan"), {});
    add("placeLandmark", tr("Name a place"), iconNamed("follow"), {Kind::Landmark});
    for (const GroundKind &kind : m_document.config()->terrain)
        add("brush_" + toQt(kind.id), translatedText(kind.name), swatchOf(theme().ofGround(kind)),
            {Kind::Ground, kind.letter});
    add("raiseGround", tr("Raise"), iconNamed("raise"), {Kind::Raise});
    add("lowerGround", tr("Lower"), iconNamed("lower"), {Kind::Lower});
    add("levelGround", tr("Level"), iconNamed("level"), {Kind::Level});
    static_cast<QPushButton *>(m_list->itemAt(0)->widget())->setChecked(true);
}

} // namespace acies::planner
