#include "planner/plan/rules/explainer.h"

#include "viewer/render/insets.h"
#include "viewer/text/terms.h"

#include <QPainter>

namespace acies::planner {

using namespace viewer;

namespace {

constexpr int stepMs = 50;
constexpr int stepsMoving = 130;
constexpr int stepsPaused = 14; ///< The pause at each end of the loop.

void paintDemoGround(QPainter &painter, const ViewTransform &view, const FieldSnapshot &picture)
{
    const Terrain &terrain = picture.visuals->landscape->terrain();
    const QPointF half(view.blockPixels() / 2, view.blockPixels() / 2);
    for (Cell cell = 0; !terrain.isUniform() && cell < terrain.columns() * terrain.rows(); ++cell)
        painter.fillRect(
            QRectF(view(terrain.centerOf(cell)) - half, view(terrain.centerOf(cell)) + half).toAlignedRect(),
            theme().ofGround(terrain.ground(cell)));
    for (const Landmark &landmark : picture.visuals->orderOfBattle.battle.field.landmarks)
        paintCaption(painter, view(landmark.position()), translatedText(landmark.name), theme().mapInk, theme());
}

QString titleOf(Trigger trigger) { return Words::tr("When %1").arg(phraseOf(trigger)); }
QString titleOf(auto topic) { return nameOf(topic); }

} // namespace

DemoView::DemoView()
{
    setObjectName("demo");
    setFixedHeight(140);
    m_timer.setInterval(stepMs);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_step = (m_step + 1) % (stepsMoving + 2 * stepsPaused);
        update();
    });
}

void DemoView::play(const Topic &topic, Side us)
{
    if (std::exchange(m_side, us) != us)
        m_demos.clear();
    m_topic = topic;
    m_step = 0;
    if (!m_demos.contains(topic))
        m_task.start([topic, us](Task::Control &) { return demoOf(topic, us); },
                     [this, topic](const std::optional<Demo> &demo) {
                         if (demo)
                             m_demos[topic] = *demo;
                         update();
                     });
    update();
}

void DemoView::showEvent(QShowEvent * /*event*/) { m_timer.start(); }

void DemoView::hideEvent(QHideEvent * /*event*/) { m_timer.stop(); }

void DemoView::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &colours = theme();
    QPainter painter(this);
    painter.fillRect(rect(), colours.ground[GroundLook::Grass]);
    if (const auto found = m_demos.find(m_topic); found != m_demos.end()) {
        const Demo &demo = found->second;
        const double at = std::clamp(1.0 * (m_step - stepsPaused) / stepsMoving, 0.0, 1.0) * (demo.frames.size() - 1);
        const auto index = static_cast<std::size_t>(at);
        FieldSnapshot picture = demo.picture;
        picture.blocks =
            interpolateBlocks(demo.frames[index], demo.frames[std::min(index + 1, demo.frames.size() - 1)], at - index);
        picture.seconds = (demo.frames.front().tick + at) * tickSeconds;

        constexpr double closest = 0.6;
        ViewTransform lens = ViewTransform::fitting(demo.scene, rect());
        lens.scale = std::min(lens.scale, closest);
        lens.origin = QRectF(rect()).center() - demo.scene.center() * lens.scale;
        lens.pixelRatio = devicePixelRatioF();
        const Overlays overlays{.orders = false, .counters = true};
        paintDemoGround(painter, lens, picture);
        m_scene.paintField({painter, lens, picture, overlays, colours});
        if (const Trigger *trigger = std::get_if<Trigger>(&m_topic)) {
            const QString caption = index < demo.ruleStarts ? tr("Waiting…") : capitalised(phraseOf(*trigger)) + '!';
            painter.setRenderHint(QPainter::Antialiasing);
            paintCaption(painter, {fontMetrics().horizontalAdvance(caption) / 2.0 + 14, 15}, caption,
                         index < demo.ruleStarts ? colours.muted : colours.inks[m_side], colours);
        }
    }
    paintRoundCorners(painter, rect(), colours.card);
}

Explainer::Explainer()
{
    m_name->setObjectName("topic");
    m_help->setObjectName("topicHelp");
    withRole("card", this)->setProperty("passing", true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFixedWidth(300);
    setLayout(column({m_name, m_view, m_help}, 5));
    layout()->setContentsMargins(10, 8, 10, 8);
    hide();
}

void Explainer::explain(const std::optional<Topic> &topic, Side us)
{
    setVisible(topic.has_value());
    if (std::exchange(m_topic, topic) == topic || !topic)
        return;
    m_name->setText(std::visit([](auto value) { return titleOf(value); }, *topic));
    m_help->setText(std::visit([](auto value) { return descriptionOf(value); }, *topic));
    m_view->play(*topic, us);
}

} // namespace acies::planner
